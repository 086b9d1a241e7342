//! Macros, conditions and includes. tests/browser/glsl.test.js asks Chromium too.

mod support;

use std::fs;

use badge_presets::{Outcome, Project, Request};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use support::{color_of, pasted, rendered};

fn showing(directives: &str, value: &str) -> Outcome {
    pasted(&format!("{directives}\nvoid main() {{ gl_FragColor = vec4({value}); }}"), "")
}

#[test]
fn macros_expand_as_in_c() {
    for (directives, value, wanted) in [
        ("#define M(a, b) max(a, b)", "M(M(1., 5.), 3.)", 5.0),
        ("#define F(x) x + 1.\n#define G F", "G(2.)", 3.0),
        ("const float x = 2.;\n#define x (x + 1.)", "x", 3.0),
        ("const float f = 4.;\n#define f(a) a", "f + f (1.)", 5.0),
        ("#define A (1.)\n#undef A\n#define A 2.", "A", 2.0),
        ("#define SUM 1. + \\\r\n 2. /* a\nb **/ + 3. // c", "SUM", 6.0),
        ("#define NONE()\n#define OPEN max(", "NONE() OPEN 1., 5e2-.5)", 499.5),
        ("#define JOIN(a, b) a ## b", "JOIN(1, 2)", 12.0),
        ("\n\n#define HERE __LINE__", "HERE", 3.0),
        ("#if 0\n#error ' \"\n#elif defined GL_ES && (1 << 2) % 3 == 1\n#define A 1\n#else\n#endif", "A", 1.0),
        ("#ifdef NO\n#if 1\n#define A 1\n#endif\n#else\n#define A 2\n#endif", "A", 2.0),
    ] {
        assert_eq!(color_of(&showing(directives, value), 0.0, 0.0)[0], wanted, "{directives}");
    }
}

#[test]
fn expansion_past_a_limit_is_refused() {
    let chain = |body: &str| {
        let link = |index: usize| format!("#define M{} {}\n", index + 1, body.replace('@', &format!("M{index}")));
        (0..100).map(link).collect::<String>()
    };
    let nested = format!("{}1{}", "TWO(".repeat(60), ")".repeat(60));
    for (directives, value, message) in [
        (chain("@ @"), "M60", "grows too large"),
        (format!("#define M0\n{}", chain("@ @")), "M60", "grows too large"),
        (chain("@"), "M100", "nest too deeply"),
        ("#define TWO(x) x + x".into(), &nested, "grows too large"),
        (format!("#if {}", "(".repeat(9999)), "1", "cannot be worked out"),
    ] {
        assert!(rendered(&showing(&directives, value)).contains(message), "{message}");
    }
}

#[test]
fn includes_are_relative_and_are_among_the_files_read() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("lib/math")).unwrap();
    let files = [
        ("presets.toml", "[presets.a]\nshader = { file = 'lib/a.frag' }"),
        ("lib/a.frag", "#include \"math/b.glsl\"\n#include <c.glsl>\nvoid main() { gl_FragColor = vec4(B); }"),
        ("lib/math/b.glsl", "\u{feff}#include \"../c.glsl\"\r\n#define B (C * 2.0)"),
        ("lib/c.glsl", "#pragma once\n#include \"math/b.glsl\"\nconst float C = 4.0;\n#if 0\n#include \"no\"\n#endif"),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let compile = || Project::read(&folder.path().join("presets.toml")).compile(&Request::default());
    assert_eq!(color_of(&compile(), 0.0, 0.0), [8.0; 3]);
    assert!(files.iter().all(|(name, _)| compile().files.contains(&folder.path().join(name))));
    fs::write(folder.path().join("lib/c.glsl"), "#include \"math/b.glsl\"").unwrap();
    assert!(rendered(&compile()).contains("includes nest too deeply"));
}

const WORDS: &[&str] = &[
    "\n#define ",
    "\n#define A(x, y) ",
    "\n#define B ",
    "\n#undef ",
    "\n#if ",
    "\n#ifdef ",
    "\n#elif ",
    "\n#else\n",
    "\n#endif\n",
    "\n#",
    "\n",
    "\r",
    "\\\n",
    "A",
    "A(",
    "B",
    "x",
    "y",
    "(",
    ")",
    ",",
    "##",
    "defined",
    "1",
    "0",
    "/",
    "-",
    "<<",
    " ",
    "/*",
    "*/",
    "//",
    "é",
    "__LINE__",
    "mainImage",
    ";",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_directives_give_a_preset_or_a_placed_fault(words in prop::collection::vec(prop::sample::select(WORDS), 0..24)) {
        let outcome = showing(&words.concat(), "1");
        prop_assert_eq!(outcome.presets.is_empty(), rendered(&outcome).contains("-->"));
    }
}
