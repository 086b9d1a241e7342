//! Params and textures: what a page may set on each badge.

use super::layer::Change;
use super::node::{Entry, Node};
use super::{color, names};
use crate::Diagnostic;

/// The largest size of a param's default.
pub const PARAM_BOUND: f32 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParamType {
    Float,
    Vec2,
    Vec3,
    Vec4,
    Color,
    /// The preset's own palette, opened by `params.palette = true`.
    Palette,
}

impl ParamType {
    /// The values of a param's `type`, in the order of the variants.
    pub const NAMES: &[&str] = &["float", "vec2", "vec3", "vec4", "color"];
    const DECLARABLE: [Self; 5] = [Self::Float, Self::Vec2, Self::Vec3, Self::Vec4, Self::Color];

    pub fn name(self) -> &'static str {
        Self::NAMES.get(self as usize).unwrap_or(&"palette")
    }

    /// Floats in one value, or in one colour of a palette.
    pub fn width(self) -> usize {
        match self {
            Self::Float => 1,
            Self::Vec2 => 2,
            Self::Vec3 | Self::Color | Self::Palette => 3,
            Self::Vec4 => 4,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    pub name: String,
    pub ty: ParamType,
    /// Flat: a palette has three floats a colour.
    pub default: Vec<f32>,
}

const EXAMPLE: &str = r#"{ type = "float", default = 0.5 }"#;

pub(super) fn read_param(entry: &Entry<'_>) -> Result<Change, Diagnostic> {
    let name = || entry.key.to_owned();
    let param = |ty, default| Ok(Change::Param(name(), Some(Param { name: name(), ty, default })));
    if entry.key == "palette" {
        return match entry.node.value.as_bool() {
            Some(_) => param(ParamType::Palette, Vec::new()),
            None => Err(entry
                .node
                .fault("`params.palette` opens the preset's own palette", "write `params.palette = true`")),
        };
    }
    names::check_variable(entry)?;
    let (mut ty, mut default) = (None, None);
    for field in entry.node.table(EXAMPLE)? {
        match field.key {
            "type" => {
                let name = field.node.choice(ParamType::NAMES)?;
                ty = ParamType::DECLARABLE.into_iter().find(|ty| ty.name() == name);
            }
            "default" => default = Some(field.node),
            _ => return Err(field.unknown(["type", "default"])),
        }
    }
    match (ty, default) {
        (Some(ty), Some(default)) => param(ty, read_default(default, ty)?),
        // The type is the parent's, which is not known yet.
        (None, Some(default)) => {
            Ok(Change::ParamDefault(name(), ParamType::DECLARABLE.map(|ty| (ty, read_default(default, ty))).into()))
        }
        _ => Err(entry.fault(
            format!("the param `{}` needs a `type` and a `default`", entry.key),
            format!("for example, `{EXAMPLE}`"),
        )),
    }
}

fn read_default(node: Node<'_>, ty: ParamType) -> Result<Vec<f32>, Diagnostic> {
    let number = |node: Node<'_>| node.number(-PARAM_BOUND, PARAM_BOUND);
    match (ty, node.items()) {
        (ParamType::Color, _) => color::read(node).map(Vec::from),
        (ParamType::Float, _) => Ok(vec![number(node)?]),
        (_, Some(items)) if items.len() == ty.width() => items.into_iter().map(number).collect(),
        _ => Err(node.mismatch(&format!("a list of {} numbers", ty.width()), &format!("{:?}", vec![0.5; ty.width()]))),
    }
}

pub(super) fn read_texture(entry: &Entry<'_>) -> Result<(), Diagnostic> {
    names::check_variable(entry)?;
    match entry.node.table("{}")?.first() {
        Some(field) => Err(field.fault(
            format!("unknown key `{}`", field.key),
            format!("a texture is an empty slot that the page fills: write `textures.{} = {{}}`", entry.key),
        )),
        None => Ok(()),
    }
}
