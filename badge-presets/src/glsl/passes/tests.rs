//! Each pass on small programs: what it changes, and what it must leave.

use super::*;
use crate::glsl::tree::{Storage, Type, Variable};
use crate::glsl::{Checker, Dialect, Style, print};

/// Each case is `functions @ main's body`, and sees the uniforms `u`, `v` and `picture`. `o` is short for the output.
fn shown(pass: impl Fn(&mut Program), cases: &[&str]) -> String {
    let each = |case: &&str| {
        let text = case.replace("o = ", "gl_FragColor.xy = ");
        let (functions, body) = text.split_once('@').unwrap();
        let mut checker = Checker::new();
        checker.input(Variable::new("u", Type::FLOAT, Storage::Uniform));
        checker.input(Variable::new("v", Type::floats(2), Storage::Uniform));
        checker.input(Variable::new("picture", Type::SAMPLER, Storage::Uniform));
        checker.unit(functions).unwrap();
        let main = checker.snippet("main", Vec::new(), body).unwrap();
        let mut program = checker.into_program();
        program.main = main;
        pass(&mut program);
        let text = print(&Linked::new(&program), Dialect::WebGl1, Style::Readable).concat();
        let is_own = |line: &&str| !["#", "precision", "uniform"].iter().any(|start| line.starts_with(start));
        let words: Vec<&str> = text.lines().filter(is_own).flat_map(str::split_whitespace).collect();
        format!("{case}\n  {}\n", words.join(" ").replace("gl_FragColor.xy", "o"))
    };
    cases.iter().map(each).collect()
}

fn compare(name: &str, text: String) {
    insta::with_settings!({ snapshot_path => "../../../tests/snapshots/passes", prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, text);
    });
}

fn on_main(pass: impl Fn(&mut Function, &Program)) -> impl Fn(&mut Program) {
    move |program| program.edit(program.main, |main, program| pass(main, program))
}

#[test]
fn folding() {
    compare(
        "folding",
        shown(
            on_main(fold),
            &[
                "@ o = v * (2.0 + sqrt(4.0)) + vec2(1.0, -2.0) * 2.0 + vec2(-3.0) + 1.0 / 0.0;",
                "@ o = v + 0.0; o = 0.0 + v; o = v - 0.0; o = 0.0 - v; o = v - 1.0; o = v + 1.0;",
                "@ o = v * 1.0; o = 1.0 * v; o = v / 1.0; o = 1.0 / v; o = v / 2.0; o = v * -1.0;",
                "@ o = v * 0.0; o = u * vec2(1.0); o = u * vec2(2.0); o = v * vec2(2.0); o = v * vec2(-2.0);",
                "@ vec2 x; o = (x += v) * 0.0; o = v * mat2(1.0); o = v * vec2(mat2(1.0)); o = v * vec2(int(1.5));",
                "@ o = 1.0 < 2.0 ? v : -v; o = false ? v : -v; if (true) o = v; else o = -v; if (false) o = v;",
            ],
        ),
    );
}

#[test]
fn forwarding() {
    compare(
        "forwarding",
        shown(
            on_main(forward),
            &[
                "@ vec2 a = v * u; vec2 b = a + u; o = b;",
                "@ vec2 twice = v * u; o = twice + twice;",
                "@ vec2 inside = v * u; if (u > 0.0) o = inside;",
                "@ vec2 x = v; vec2 before = x * u; x = -v; o = before + x;",
                "@ vec2 x = v, y = v; x *= u; vec2 after = x * u; y = -v; o = after + y; x = v;",
                "vec2 g; @ vec2 before = g * u; g = v; o = before;",
                "@ vec2 x = v; vec2 effect = x++; o = x; o = effect;",
            ],
        ),
    );
}

#[test]
fn inlining() {
    let first = |function: &mut Function, program: &Program| inline(function, program, |id| id == 0);
    compare(
        "inlining",
        shown(
            on_main(first),
            &[
                "vec2 own(vec2 a, float b, float c) { vec2 d = a * b; return d * c; } @ o = own(v, 2.0, u * u);",
                "vec2 own(vec2 a) { a *= 2.0; return a; } @ vec2 x = v; o = own(x);",
                "void own(inout vec2 a, vec2 b, vec2 c) { a = -a; a += b + c; } @ vec2 x = v, y = v; own(x, x, y); o = x;",
                "vec2 g; vec2 own(vec2 a) { g = v; return a; } @ o = own(g);",
                "void own() {} vec2 other() { return v; } @ own(); o = other();",
            ],
        ),
    );
}

#[test]
fn hoisting() {
    let hoisted = |program: &mut Program| {
        let first = hoist(program, Linked::new(program).globals);
        program.edit(program.main, |main, _| drop(main.statements_mut().splice(..0, first)));
    };
    compare("hoisting", shown(hoisted, &["float a = 1.0, b = u, c = b + a; @ o = vec2(c);"]));
}

#[test]
fn paying() {
    compare(
        "paying",
        shown(
            |program| _ = budget(program),
            &[
                "@ float x; for (int i = 0; i < 1333; i++) x++; o = vec2(x);",
                "@ float x; for (int i = 0; i < 2000; i++) {} for (int i = 0; i < 1334; i++) x++; o = vec2(x);",
                "@ float x; for (int i = 0; i < 1; i++) { float a[4000]; } for (int i = 0; i < 2; i++) { float a[4000]; }",
                "@ float x; while (x < u) { for (int i = 0; i < 100; i++) x += sin(x); if (x > u) x = 0.0; }",
                "float own() { float a[90]; return a[0] + u; } @ float x; while (x < u) { x += own(); while (x < u) x++; }",
            ],
        ),
    );
}

#[test]
fn fixing_indices() {
    compare(
        "fixing_indices",
        shown(
            on_main(fix_indices),
            &[
                "@ vec3 x; int i; x[i] += u; x[1] = x[i];",
                "@ mat2 m; int i, j; m[i][j] = u; m[i].y++;",
                "@ vec2 list[2]; int i; list[i].x = u; for (int k = 0; k < 2; k++) list[i][k] = u;",
                "float own(float a, out float b) { return b = a; } @ vec2 x; int i; float held = own(x[i], x[i]);",
            ],
        ),
    );
}

#[test]
fn levelling() {
    const READS: &str =
        "vec4 read() { return texture2D(picture, v, 1.0); } vec4 far() { return read(); } void idle() {}";
    let cases = [
        "while (u > 0.0) { o = far().xy + texture2D(picture, v).xy; idle(); } o = read().xy;",
        "for (int i = 0; i < 2; i++) { o = read().xy; if (u > 0.0) break; }",
        "for (int i = 0; i < 2; i++) o = read().xy;",
    ];
    let cases = cases.map(|body| format!("{READS} @ {body}"));
    compare("levelling", shown(level_reads, &cases.each_ref().map(String::as_str)));
}

#[test]
fn sequencing_only_commas() {
    let case = ["void own() {} @ vec2 x; o = x++; x++, x--; o = (x++, x); o = (own(), x);"];
    let each = [Sequence::VoidCommas, Sequence::Commas]
        .map(|which| shown(on_main(|function, program| sequence(function, program, which)), &case));
    compare("sequencing_only_commas", each.concat());
}

#[test]
fn sequencing() {
    compare(
        "sequencing",
        shown(
            on_main(|function, program| sequence(function, program, Sequence::All)),
            &[
                "@ vec2 x = v; o = x + 2.0 + x++ + (x *= 2.0) + x;",
                "@ vec2 x; o = 2.0 * x++;",
                "@ vec2 x; int i; x[i++] = float(++i); x[1] = u; o = x;",
                "float own(float a[2], float b) { return a[0] + b; } @ float a[2], x; o = vec2(own(a, x++));",
                "vec2 g; void own(inout vec2 a, out vec2 b) { b = a + g; } @ vec2 x; own(g, x); o = x;",
                "void own(out float a); void own(out float a) { a = u; } @ float x; bool b = u > 0.0 && (own(x), true);",
            ],
        ),
    );
}
