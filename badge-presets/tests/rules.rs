//! One case for each rule of the language. tests/browser/glsl.test.js holds the same cases against Chromium.

mod support;

use badge_presets::Outcome;
use support::{color_of, hooked};

fn cases(text: &str, wrap: fn(&str) -> String) -> impl Iterator<Item = (&str, Outcome)> {
    text.lines().filter(|line| !line.starts_with('#')).map(move |line| {
        let (functions, body) = line.split_once('@').unwrap();
        (line, hooked(functions, &wrap(body)))
    })
}

#[test]
fn what_is_valid_means_what_it_should() {
    let wrap = |body: &str| format!("col.g = 1.0; bool ok; {body}\ncol.g = float(ok);");
    let versions = cases(include_str!("rules/valid.txt"), wrap).map(|(line, outcome)| {
        assert_eq!(color_of(&outcome, 0.0, 0.7), [0.0, 1.0, 0.0], "{line}");
        outcome.presets[0].needs_webgl2().map(|need| format!("{line}\n  3.00, for {need}\n")).unwrap_or_default()
    });
    insta::assert_snapshot!(versions.collect::<String>());
}

#[test]
fn each_fault_is_told_once_with_its_place_and_a_remedy() {
    let text = concat!(include_str!("rules/invalid.txt"), include_str!("rules/refused.txt"));
    let told = cases(text, str::to_owned).map(|(line, outcome)| {
        let [fault] = &outcome.diagnostics[..] else { panic!("{line}: {:?}", outcome.diagnostics) };
        let place = fault.span.as_ref().map(|span| &span.source.text[span.range.clone()]).unwrap();
        format!("{line}\n  at `{place}`: {}; {}\n", fault.message, fault.help)
    });
    insta::assert_snapshot!(told.collect::<String>());
}
