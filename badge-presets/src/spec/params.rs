//! Params and textures: what a page may set on each badge.

use super::color::Color;
use super::values::{UNBOUNDED, choice};
use crate::diagnostic::Diagnostic;
use crate::node::{Bounds, Entry, Node};
use crate::source::Span;

/// For each number of a param's default.
pub const PARAM_BOUNDS: Bounds = [-1e6, 1e6];
const EXAMPLE: &str = r#"{ type = "float", default = 0.5 }"#;

choice!(ParamType { Float = "float", Vec2 = "vec2", Vec3 = "vec3", Vec4 = "vec4", Color = "color" });

impl ParamType {
    /// Floats in one value.
    pub fn width(self) -> usize {
        match self {
            Self::Float => 1,
            Self::Vec2 => 2,
            Self::Vec3 | Self::Color => 3,
            Self::Vec4 => 4,
        }
    }

    pub(super) fn read_default(self, node: &Node) -> Result<Vec<f32>, Diagnostic> {
        match (self, node.as_list()) {
            (Self::Color, _) => node.read(UNBOUNDED).map(|Color(channels)| channels.into()),
            (Self::Float, _) => node.read(PARAM_BOUNDS).map(|number| vec![number]),
            (_, Some(items)) if items.len() == self.width() => node.read(PARAM_BOUNDS),
            _ => {
                let example = format!("{:?}", vec![0.5; self.width()]);
                Err(node.mismatch(&format!("a list of {} numbers", self.width()), &example))
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct DeclaredParam {
    pub name: String,
    pub ty: ParamType,
    pub default: Vec<f32>,
    pub declared: Span,
}

#[derive(Clone, Debug)]
pub(crate) struct DeclaredTexture {
    pub name: String,
    pub declared: Span,
}

/// A param's table: its `type`, unless that is inherited, and its `default`.
pub(super) fn read_param(entry: &Entry) -> Result<(Option<ParamType>, &Node), Diagnostic> {
    let (mut ty, mut default) = (None, None);
    for field in entry.node.table(EXAMPLE)? {
        match field.key.as_str() {
            "type" => ty = field.node.read(UNBOUNDED)?,
            "default" => default = Some(&field.node),
            _ => return Err(field.unknown(["type", "default"])),
        }
    }
    let missing =
        || entry.fault(format!("the param `{}` needs a `default`", entry.key), format!("for example, `{EXAMPLE}`"));
    Ok((ty, default.ok_or_else(missing)?))
}

pub(super) fn read_texture(entry: &Entry) -> Result<DeclaredTexture, Diagnostic> {
    match entry.node.table("{}")?.first() {
        Some(field) => Err(field.fault(
            format!("unknown key `{}`", field.key),
            format!("a texture is an empty slot that the page fills: write `textures.{} = {{}}`", entry.key),
        )),
        None => Ok(DeclaredTexture { name: entry.key.clone(), declared: entry.key_span.clone() }),
    }
}
