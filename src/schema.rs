//! The JSON Schema of a presets file, from the option tables that the reader uses.

use badge_presets::options::{GROUPS, Group, Kind, OPTIONS, Opt};
use badge_presets::{HookKind, ParamType, Project, Value as Setting, hex};
use clap::ValueEnum;
use serde_json::{Map, Value, json};

use crate::emit::Target;
use crate::output::{MARK, Mark, stamp};

/// The name that `init` gives it.
pub const FILE: &str = "badgekit.schema.json";

pub fn file() -> String {
    stamp(FILE.as_ref(), &format!("{:#}\n", schema()), &Mark::PLAIN)
}

pub fn schema() -> Value {
    let built_ins: Vec<&str> = Project::built_in_names().collect();
    let plain = OPTIONS.iter().filter(|option| option.group().is_none()).map(|each| (each.key, option(each)));
    let others = [
        (
            "extends",
            described(
                "A preset of this file, or a built-in, to start from.",
                json!({ "type": "string", "examples": built_ins }),
            ),
        ),
        ("params", params()),
        ("textures", textures()),
        ("hooks", hooks()),
    ];
    let preset = table(plain.chain(GROUPS.iter().map(|each| (each.name, group(each)))).chain(others));
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": MARK,
        "title": "badgekit presets",
        "type": "object",
        "additionalProperties": false,
        "properties": {
            "include": described("Built-ins to generate beside this file's presets.", json!({ "type": "array", "items": { "type": "string", "examples": built_ins } })),
            "gen": settings(),
            "presets": described("The materials, by name.", named("^[A-Za-z][A-Za-z0-9]*([-_][A-Za-z0-9]+)*$", preset)),
        },
    })
}

const VARIABLE: &str = "^[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)*$";

fn described(description: &str, mut schema: Value) -> Value {
    schema["description"] = description.into();
    schema
}

fn table<'a>(properties: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let properties: Map<_, _> = properties.into_iter().map(|(key, schema)| (key.to_owned(), schema)).collect();
    json!({ "type": "object", "additionalProperties": false, "properties": properties })
}

fn named(pattern: &str, each: Value) -> Value {
    json!({ "type": "object", "propertyNames": { "pattern": pattern }, "additionalProperties": each })
}

/// `false` removes an inherited one.
fn removable(schema: Value) -> Value {
    json!({ "anyOf": [schema, { "const": false }] })
}

fn list(items: Value, least: usize, most: usize) -> Value {
    json!({ "type": "array", "items": items, "minItems": least, "maxItems": most })
}

/// Through its shortest text, or 0.1 would come out as 0.10000000149.
fn exact(number: f32) -> Value {
    number.to_string().parse().expect("a finite float is JSON")
}

fn number(min: f32, max: f32) -> Value {
    json!({ "type": "number", "minimum": exact(min), "maximum": exact(max) })
}

fn color() -> Value {
    json!({ "anyOf": [{ "type": "string", "format": "color" }, list(number(0.0, 1.0), 3, 3)] })
}

/// An option's value as JSON, in a form that the reader takes back.
pub fn value(value: &Setting) -> Value {
    match value {
        Setting::Unset => Value::Null,
        Setting::Flag(flag) => json!(flag),
        Setting::Number(number) => exact(*number),
        Setting::Pair(pair) => json!(pair.map(exact)),
        Setting::Color(color) => json!(hex(*color)),
        Setting::Colors(colors) => colors.iter().map(|color| hex(*color)).collect(),
        Setting::Stops(stops) => stops.iter().map(|pair| json!(pair.map(exact))).collect(),
        Setting::Choice(text) => json!(text),
        Setting::Text(text) => json!(**text),
    }
}

fn option(option: &Opt) -> Value {
    let range = || list(number(0.0, 1.0), 2, 2);
    let mut schema = match option.kind {
        Kind::Number(min, max) => number(min, max),
        Kind::Pair(min, max) => json!({ "anyOf": [number(min, max), list(number(min, max), 2, 2)] }),
        Kind::Range => range(),
        Kind::Color => color(),
        Kind::Colors(least, most) => list(color(), least, most),
        Kind::Stops => json!({ "anyOf": [list(number(0.0, 1.0), 2, 8), list(range(), 1, 7)] }),
        Kind::Choice(choices) => json!({ "enum": choices }),
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Css | Kind::Text => json!({ "type": "string" }),
    };
    if option.default != Setting::Unset {
        schema["default"] = value(&option.default);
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
        ("target", described("What to write.", json!({ "enum": targets }))),
        ("out", described("The folder to write to, from the folder of this file.", json!({ "type": "string" }))),
    ];
    described("What `badgekit gen` does with no flags.", table(keys))
}

fn params() -> Value {
    let default = json!({ "type": ["number", "string", "array"], "items": { "type": "number" } });
    let mut param = table([
        ("type", described("`color` is a vec3 that takes CSS colours.", json!({ "enum": ParamType::NAMES }))),
        ("default", described("Its value until a badge sets it.", default)),
    ]);
    param["required"] = json!(["type", "default"]);
    let mut params = named(VARIABLE, removable(param));
    params["properties"] =
        json!({ "palette": described("Let each badge set the palette.", json!({ "type": "boolean" })) });
    described("Values that each badge may set. Hooks use them by name.", params)
}

fn textures() -> Value {
    described(
        "Slots that each badge may fill with a picture. Hooks read them with `texture2D`.",
        named(VARIABLE, removable(table([]))),
    )
}

fn hooks() -> Value {
    let mut file = table([("file", described("A path from the folder of this file.", json!({ "type": "string" })))]);
    file["required"] = json!(["file"]);
    let hook = |kind: HookKind| {
        (kind.name(), described(kind.doc(), json!({ "anyOf": [{ "type": "string" }, file, { "const": false }] })))
    };
    described("Your own GLSL ES 1.00.", table(HookKind::ALL.map(hook)))
}
