//! Presets as Rust source. The macros and `badgekit gen --target rust` both use it, so they cannot drift apart.

use heck::{ToShoutySnakeCase, ToUpperCamelCase};

use crate::Preset;

/// An expression of the type `badge_runtime::Preset`.
pub fn expression(preset: &Preset) -> String {
    let param = |param: &crate::Param| {
        let (name, width, default) = (&param.name, param.ty.width(), &param.default);
        format!("::badge_runtime::Param {{ name: {name:?}, width: {width}, default: &{default:?} }}")
    };
    let params: Vec<String> = preset.params().iter().map(param).collect();
    format!(
        "::badge_runtime::Preset {{
    name: {:?},
    id: {:#018x},
    glsl: {:?},
    fallback: {:?},
    word_shadow: {:?},
    params: &[{}],
    textures: &{:?},
}}",
        preset.name(),
        preset.id(),
        preset.glsl(),
        preset.fallback(),
        preset.word_shadow().css(),
        params.join(", "),
        preset.textures(),
    )
}

/// The enum `BadgePreset`.
pub fn enumeration(presets: &[Preset]) -> String {
    let variants: String =
        presets.iter().map(|preset| format!("{}\n    {},\n", doc(preset, "    "), variant(preset))).collect();
    format!(
        "/// Every preset of this registry. It dereferences to its `Preset`.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BadgePreset {{
{variants}}}
"
    )
}

/// A constant for each preset, and the impls of the enum over them.
pub fn items(presets: &[Preset]) -> String {
    let lines = |line: &dyn Fn(&Preset) -> String| presets.iter().map(line).collect::<String>();
    let constant = |preset: &Preset| preset.name().to_shouty_snake_case();
    let constants = lines(&|preset| {
        let attributes = "#[rustfmt::skip]\n#[allow(clippy::approx_constant)]";
        format!(
            "{}\n{attributes}\npub const {}: ::badge_runtime::Preset = {};\n\n",
            doc(preset, ""),
            constant(preset),
            expression(preset)
        )
    });
    let all = lines(&|preset| format!("        Self::{},\n", variant(preset)));
    let arms = lines(&|preset| format!("            Self::{} => &{},\n", variant(preset), constant(preset)));
    format!(
        "{constants}#[rustfmt::skip]
#[allow(dead_code)]
impl BadgePreset {{
    /// In the order of the presets file.
    pub const ALL: [Self; {count}] = [
{all}    ];

    /// Its shader, fallback and word shadow.
    pub const fn preset(self) -> &'static ::badge_runtime::Preset {{
        match self {{
{arms}        }}
    }}
}}

::badge_runtime::registry_traits!(BadgePreset);
",
        count = presets.len()
    )
}

fn variant(preset: &Preset) -> String {
    preset.name().to_upper_camel_case()
}

/// Markdown's punctuation is escaped, so that a description cannot become a doctest, a link or HTML.
fn doc(preset: &Preset, indent: &str) -> String {
    let mut text = format!("{indent}/// `{}`", preset.name());
    if let Some(description) = preset.description() {
        text.push_str(": ");
        for letter in description.chars() {
            text.extend("\\`*_[]<>~&".contains(letter).then_some('\\').into_iter().chain([letter]));
        }
    }
    text
}
