//! The check of hooks, where no browser is needed to know the answer. tests/browser/glsl.test.js asks Chromium.

mod support;

use support::{hooked, preset, rendered};

#[test]
fn users_names_and_ours_never_meet() {
    let functions =
        "float fbm(vec2 p) { return 7.0; } float warp = 2.0; float pixel, raw, chipCoord, bodyHook, u_size, a, b;";
    let code = "col += fbm(uv) + warp + pixel + raw + chipCoord + bodyHook + u_size + size + a + b + gl_FragCoord.x;";
    let lines = format!(
        "extends = 'smoke'\nparams.size = {{ type = 'float', default = 1 }}\nhooks.functions = '{functions}'\nhooks.final = '{code}'"
    );
    let glsl = preset(&lines).glsl();
    assert!(glsl.contains("vec2(fbm(p + "), "the stages keep our fbm");
    assert!(glsl.contains("col += fbm_") && glsl.contains("uniform float u_size;") && glsl.contains("float u_size_"));
}

#[test]
fn the_library_compiles_and_costs_nothing_unless_called() {
    for call in [
        "rotate(uv, t).x",
        "sdCircle(uv, t)",
        "sdBox(uv, o)",
        "sdSegment(uv, o, -o)",
        "smin(t, f, 0.1)",
        "edge(t)",
        "cosinePalette(t, col, col, col, col).x",
        "toLinear(col).x",
        "toSrgb(col).x",
        "luminance(col)",
    ] {
        let name = call.split('(').next().unwrap();
        assert!(preset(&format!("hooks.body = 'col += {call};'")).glsl().contains(&format!(" {name}(")));
        assert!(!preset("hooks.body = 'col += t;'").glsl().contains(name));
    }
}

#[test]
fn a_hook_may_move_uv_for_the_sake_of_alpha_or_discard() {
    for code in ["uv -= 0.5; alpha = length(uv);", "uv -= 0.5; if (length(uv) > 0.5) discard;"] {
        assert!(preset(&format!("extends = 'smoke'\nhooks.final = '{code}'")).glsl().contains("length(uv)"));
    }
}

#[test]
fn a_hook_cannot_leave_its_scope() {
    for body in ["}", "} {", "/*", "col = vec3(", "if (true)", "#define END }\nEND", "#if 1", "// \\"] {
        assert!(!hooked("", body).diagnostics.is_empty(), "{body}");
    }
    for functions in ["const", "void f() {", "void main() {}", "uniform float x;"] {
        assert!(!hooked(functions, "").diagnostics.is_empty(), "{functions}");
    }
}

/// On a small stack, in a debug build.
#[test]
fn input_past_a_limit_is_refused_and_input_below_it_fits_the_stack() {
    let nested = |open: &str, close: &str, depth| format!("f = {}t{};", open.repeat(depth), close.repeat(depth));
    let chain = |length: usize, calls: usize| {
        let link =
            |index| format!("float f{}(float x) {{ return {}x; }}", index + 1, format!("f{index}(x) + ").repeat(calls));
        format!("float f0(float x) {{ return x; }}{}", (0..length).map(link).collect::<String>())
    };
    let with_parameters = |count: usize| format!("void many(float last{});", ", float".repeat(count - 1));
    let arrays = |count| (0..count).map(|index| format!("float list{index}[4096];")).collect::<String>();
    let refused = [
        (String::new(), nested("(", ")", 5000), "nest too deeply"),
        (String::new(), nested("- ", "", 1900), "nests too deeply"),
        (String::new(), nested("t + ", "", 900), "nests too deeply"),
        (String::new(), nested("t + ", "", 9000), "too long"),
        (String::new(), "if (t > 0.0) f = t; else ".repeat(999) + ";", "nests too deeply"),
        (String::new(), "if(true);else ".repeat(4000) + ";", "too many branches"),
        (String::new(), " ".repeat(70_000), "64 KiB"),
        (String::new(), "for (int i = 0; i < 1; i--) {}".into(), "never ends"),
        (String::new(), "for (float x = 1e9; x < 2e9; x++) {}".into(), "never ends"),
        (String::new(), "for (float x = 0.0; x != 1.0; x += 0.1) {}".into(), "step over"),
        (String::new(), "mat4 big[2000000000];".into(), "too much memory"),
        (with_parameters(65), String::new(), "too many parameters"),
        (arrays(16) + "float one;", String::new(), "too much memory"),
        (arrays(17), String::new(), "too much memory"),
        (String::new(), "if (t > 0.0) ".repeat(64) + "f = t;", "nests too deeply"),
        (chain(1000, 1), String::new(), "calls nest too deeply"),
        (chain(25, 3), String::new(), "stall a GPU"),
    ];
    let accepted = [
        (String::new(), nested("sin(", ")", 47)),
        (String::new(), nested("t + ", "", 120)),
        (with_parameters(64), String::new()),
        (arrays(16), String::new()),
        (String::new(), "if (t > 0.0) ".repeat(62) + "f = t;"),
        (chain(29, 1), "f = f29(t);".into()),
    ];
    let check = move || {
        for (functions, body, message) in refused {
            let outcome = hooked(&functions, &body);
            assert!(outcome.diagnostics.iter().any(|fault| fault.message.contains(message)), "{message}");
        }
        for (functions, body) in accepted {
            assert_eq!(rendered(&hooked(&functions, &body)), "");
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(check).unwrap().join().unwrap();
}
