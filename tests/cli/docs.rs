//! The docs, against the program.

use std::fs;

use badge_presets::options::OPTIONS;

use crate::{Folder, ROOT};

#[test]
fn every_toml_example_compiles_and_passes_the_check() {
    let pages = fs::read_dir(format!("{ROOT}/docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([format!("{ROOT}/README.md").into()]);
    let mut count = 0;
    for text in pages.filter(|path| path.extension().unwrap() == "md").map(|path| fs::read_to_string(path).unwrap()) {
        let blocks = |language: &str| {
            text.split(&format!("```{language}\n"))
                .skip(1)
                .map(|rest| rest.split("```").next().unwrap())
                .collect::<Vec<_>>()
        };
        for toml in blocks("toml").into_iter().filter(|toml| toml.contains("[presets.")) {
            let folder = Folder::with_presets(toml);
            // A GLSL block names its file on its first line.
            for glsl in blocks("glsl") {
                folder.write(glsl.lines().next().unwrap().trim_start_matches("// "), glsl);
            }
            folder.ok("check --strict");
            count += 1;
        }
    }
    assert!(count >= 4);
}

/// With `REGENERATE` set, as scripts/regenerate does, it rewrites the table.
#[test]
fn the_option_reference_is_current() {
    const HEADING: &str = "| Option | Takes | Default | Meaning |\n";
    let schema: serde_json::Value = serde_json::from_str(&Folder::new().ok("schema")).unwrap();
    let row = |option: &badge_presets::options::Opt| {
        use badge_presets::options::Kind;
        let [min, max] = option.bounds;
        let takes = match option.kind {
            Kind::Number => format!("{min} to {max}"),
            Kind::Pair => format!("`[x, y]` or one number, {min} to {max}"),
            Kind::Range => "`[from, to]` in 0..1".into(),
            Kind::Color => "a colour".into(),
            Kind::Colors(least, most) if least == most => format!("{least} colours"),
            Kind::Colors(least, most) => format!("{least} to {most} colours"),
            Kind::Stops => "a list".into(),
            Kind::Choice(choices) => format!("`{}`", choices.join("`, `")),
            Kind::Flag => "`true`, `false`".into(),
            Kind::Text => "text".into(),
            Kind::Name => "a name".into(),
        };
        let path = format!(
            "/properties/presets/additionalProperties/properties/{}/default",
            option.key.replace('.', "/anyOf/0/properties/")
        );
        let default = schema.pointer(&path).map(|value| format!("`{value}`")).unwrap_or_default();
        format!("| `{}` | {takes} | {default} | {} |\n", option.key, option.doc)
    };
    let path = format!("{ROOT}/docs/presets.md");
    let page = fs::read_to_string(&path).unwrap();
    let wanted = format!(
        "{}{HEADING}| --- | --- | --- | --- |\n{}",
        page.split(HEADING).next().unwrap(),
        OPTIONS.iter().map(row).collect::<String>()
    );
    if std::env::var_os("REGENERATE").is_some() {
        fs::write(path, wanted).unwrap();
    } else {
        assert!(page == wanted, "run scripts/regenerate");
    }
}
