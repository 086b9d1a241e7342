//! The JSON Schema of a presets file, from the declaration that the reader uses.

use badge_presets::options::{GROUPS, Group, Kind, OPTIONS, Opt, SHARE, Value as Setting};
use badge_presets::{HookKind, LAYERS, PARAM_BOUNDS, ParamType, Project, SHADER, TAKEN_NAMES, key, limits, live_names};
use clap::ValueEnum;
use serde_json::{Map, Value, json};

use crate::emit::Target;
use crate::output::{MARK, Mark, stamp};

/// The name that `init` gives it.
pub const FILE: &str = "badgekit.schema.json";

const PRESET: &str = "#/properties/presets/additionalProperties";

pub fn file() -> String {
    stamp(FILE.as_ref(), &format!("{:#}\n", schema()), &Mark::PLAIN)
}

pub fn schema() -> Value {
    let built_in = json!({ "type": "string", "examples": Project::built_in_names().collect::<Vec<_>>() });
    let mut presets = named("-_", preset(&built_in));
    presets["propertyNames"]["not"] = json!({ "pattern": in_any_case(TAKEN_NAMES, "[-_]?") });
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": MARK,
        "title": "badgekit presets",
        "type": "object",
        "additionalProperties": false,
        "properties": {
            "include": described("Built-ins to generate beside this file's presets.", json!({ "type": "array", "items": built_in })),
            "gen": settings(),
            "presets": described("The materials, by name.", presets),
        },
        "anyOf": [having("include", json!({ "type": "array", "minItems": 1 })), having("presets", json!({ "type": "object", "minProperties": 1 }))],
    })
}

fn preset(built_in: &Value) -> Value {
    let plain = OPTIONS.iter().filter(|option| option.group().is_none()).map(|each| (each.key, option(each)));
    let others = [
        ("extends", described("A preset of this file, or a built-in, to start from.", built_in.clone())),
        ("params", params()),
        ("textures", textures()),
        ("hooks", hooks()),
        (
            LAYERS,
            described(
                "Presets that are drawn over it, in order.",
                removable(list(json!({ "$ref": PRESET }), 0, limits::LAYERS)),
            ),
        ),
        (SHADER, code("A whole fragment shader, as it was published.")),
    ];
    let mut preset = table(plain.chain(GROUPS.iter().map(|each| (each.name, group(each)))).chain(others));
    preset["anyOf"] = json!([{ "required": [key!(palette)] }, { "required": ["extends"] }, needing_no_palette()]);
    preset
}

/// Code takes the place of the stages, and is not handed a palette.
fn needing_no_palette() -> Value {
    let code = |key| having(key, json!({ "not": { "const": false } }));
    let shader = json!({ "allOf": [code(SHADER), { "not": having(key!(field), choice(&[SHADER])) }] });
    json!({
        "anyOf": [having("hooks", code(HookKind::Body.name())), shader],
        "not": having("params", having(key!(palette), json!({ "const": true }))),
    })
}

fn described(description: &str, mut schema: Value) -> Value {
    schema["description"] = description.into();
    schema
}

fn table<'a>(properties: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let properties: Map<_, _> = properties.into_iter().map(|(key, schema)| (key.to_owned(), schema)).collect();
    json!({ "type": "object", "additionalProperties": false, "properties": properties })
}

fn having(key: &str, schema: Value) -> Value {
    json!({ "type": "object", "required": [key], "properties": { key: schema } })
}

/// A table whose keys are words with single `separators` between them.
fn named(separators: &str, each: Value) -> Value {
    let pattern = format!("^[A-Za-z][A-Za-z0-9]*([{separators}][A-Za-z0-9]+)*$");
    let names = json!({ "type": "string", "pattern": pattern, "maxLength": limits::NAME_LENGTH });
    json!({ "type": "object", "propertyNames": names, "additionalProperties": each })
}

/// JSON Schema's patterns have no flag for this.
fn in_any_case(words: &[&str], between_letters: &str) -> String {
    let letter = |letter: char| format!("[{letter}{}]", letter.to_ascii_uppercase());
    let words = words.iter().map(|word| word.chars().map(letter).collect::<Vec<_>>().join(between_letters));
    format!("^({})$", words.collect::<Vec<_>>().join("|"))
}

/// Editors offer the list.
fn choice(choices: &[&str]) -> Value {
    json!({ "anyOf": [{ "enum": choices }, { "type": "string", "pattern": in_any_case(choices, "") }] })
}

/// `false` removes an inherited one.
fn removable(schema: Value) -> Value {
    json!({ "anyOf": [schema, { "const": false }] })
}

fn list(items: Value, least: usize, most: usize) -> Value {
    json!({ "type": "array", "items": items, "minItems": least, "maxItems": most })
}

/// Through its shortest text, or 0.1 would come out as 0.10000000149.
pub fn exact(number: f32) -> Value {
    number.to_string().parse().expect("a finite float is JSON")
}

fn number([min, max]: [f32; 2]) -> Value {
    json!({ "type": "number", "minimum": exact(min), "maximum": exact(max) })
}

fn color() -> Value {
    json!({ "anyOf": [{ "type": "string", "format": "color" }, list(number(SHARE), 3, 4)] })
}

pub fn value(setting: &Setting) -> Value {
    match setting {
        Setting::Unset => Value::Null,
        Setting::Flag(flag) => json!(flag),
        Setting::Number(number) => exact(*number),
        Setting::Text(text) => json!(text),
        Setting::List(items) => items.iter().map(value).collect(),
    }
}

fn option(option: &Opt) -> Value {
    let numbers = |least: usize, most: usize| list(number(option.bounds), least, most);
    let mut schema = match option.kind {
        Kind::Number => number(option.bounds),
        Kind::Pair => json!({ "anyOf": [number(option.bounds), numbers(2, 2)] }),
        Kind::Range => numbers(2, 2),
        Kind::Color => color(),
        Kind::Colors(least, most) => list(color(), least, most),
        Kind::Stops => json!({ "anyOf": [numbers(2, 8), list(numbers(2, 2), 1, 7)] }),
        Kind::Choice(choices) => choice(choices),
        Kind::Name => named("_", Value::Null)["propertyNames"].take(),
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Text => json!({ "type": "string", "maxLength": limits::TEXT_LENGTH }),
    };
    if option.default() != Setting::Unset {
        schema["default"] = value(&option.default());
    }
    described(option.doc, schema)
}

fn group(group: &Group) -> Value {
    let mut forms = vec![table(group.options().map(|each| (each.name(), option(each))))];
    forms.extend(group.options().find(|each| Some(each.key) == group.shorthand).map(option));
    forms.extend(group.optional.then(|| json!({ "type": "boolean" })));
    described(group.doc, json!({ "anyOf": forms }))
}

fn settings() -> Value {
    let targets: Vec<String> = Target::value_variants().iter().map(|target| target.name()).collect();
    let keys = [
        ("target", described("What to write.", choice(&targets.iter().map(String::as_str).collect::<Vec<_>>()))),
        ("out", described("The folder to write to, from the folder of this file.", json!({ "type": "string" }))),
    ];
    described("What `badgekit gen` does with no flags.", table(keys))
}

fn params() -> Value {
    let default_of = |ty: &ParamType| match ty {
        ParamType::Color => color(),
        ParamType::Float => number(PARAM_BOUNDS),
        vector => list(number(PARAM_BOUNDS), vector.width(), vector.width()),
    };
    let any_default = json!({ "anyOf": ParamType::ALL.iter().map(default_of).collect::<Value>() });
    let mut param = table([
        (
            "type",
            described(
                "`color` is a vec3 that takes CSS colours. An inherited param needs none.",
                choice(ParamType::NAMES),
            ),
        ),
        ("default", described("Its value until a badge sets it.", any_default)),
    ]);
    param["required"] = json!(["default"]);
    let fits = |ty: &ParamType| json!({ "if": having("type", choice(&[ty.name()])), "then": having("default", default_of(ty)) });
    param["allOf"] = ParamType::ALL.iter().map(fits).collect();
    let switch = |name: &str| described(&format!("Let each badge set `{name}`."), json!({ "type": "boolean" }));
    let mut forms = Map::new();
    for name in live_names().map(|(name, _)| name).chain(GROUPS.iter().map(|group| group.name)) {
        let members =
            live_names().filter_map(|(key, _)| Some((key.strip_prefix(name)?.strip_prefix('.')?, switch(key))));
        let own = live_names().any(|(key, _)| key == name).then(|| switch(name));
        // A param of the user's own may have the name of an option.
        let declared = (!name.contains('.'))
            .then(|| json!({ "$ref": format!("{PRESET}/properties/params/additionalProperties") }));
        let dotted = Some(table(members)).filter(|table| table["properties"] != json!({}));
        forms.insert(name.into(), json!({ "anyOf": own.into_iter().chain(dotted).chain(declared).collect::<Value>() }));
    }
    forms.insert(key!(palette).into(), switch(key!(palette)));
    let mut params = variables(param);
    params["propertyNames"] =
        json!({ "anyOf": [params["propertyNames"], { "enum": forms.keys().collect::<Vec<_>>() }] });
    params["properties"] = forms.into();
    described("Values that each badge may set. Hooks use them by name.", params)
}

fn textures() -> Value {
    described("Slots that each badge may fill with a picture. Hooks read them with `texture2D`.", variables(table([])))
}

fn variables(each: Value) -> Value {
    let mut variables = named("_", removable(each));
    variables["propertyNames"]["not"] = json!({ "enum": HookKind::VARIABLES });
    variables
}

fn code(description: &str) -> Value {
    let mut file = table([("file", described("A path from the folder of this file.", json!({ "type": "string" })))]);
    file["required"] = json!(["file"]);
    described(description, json!({ "anyOf": [{ "type": "string" }, file, { "const": false }] }))
}

fn hooks() -> Value {
    described("Your own GLSL.", table(HookKind::ALL.map(|kind| (kind.name(), code(kind.doc())))))
}
