//! The editor's unsaved tuning, and the presets file that it makes.

mod layers;
mod options;
mod params;
mod splice;
#[cfg(test)]
mod tests;
mod written;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use badge_presets::node::Node;
use badge_presets::{Project, Spec};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::report::{Failure, Result};
pub use params::PARAMS;
use splice::Toml;

const PRESETS: &str = "presets";
const EXTENDS: &str = "extends";

/// `Draft` in templates/dev/model.ts.
#[derive(Clone, Deserialize)]
pub struct Draft {
    pub name: String,
    /// Only of a preset that the file does not have yet.
    pub parent: Option<String>,
    #[serde(flatten)]
    pub edit: Edit,
}

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Edit {
    /// By the key of an option or a stage, or `params.NAME`. `null` goes back to what is inherited.
    pub changes: BTreeMap<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layers: Option<Vec<Layer>>,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Layer {
    pub from: Origin,
    #[serde(flatten)]
    pub edit: Edit,
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(untagged)]
pub enum Origin {
    /// Its place among the saved layers.
    Saved(usize),
    /// The preset that a new one extends.
    Parent(String),
}

/// A presets file's text, and the place in it of one preset or layer.
#[derive(Clone)]
pub struct Desk<'a> {
    project: &'a Project,
    file: &'a Path,
    toml: Toml,
    name: &'a str,
    /// The index of the layer at each depth.
    layer: Vec<usize>,
}

impl<'a> Desk<'a> {
    /// `text` stands in for the project's `file`. A new preset is added to it as its parent is.
    pub fn new(project: &'a Project, file: &'a Path, text: &str, draft: &'a Draft) -> Result<Self> {
        let mut desk = Self { project, file, toml: Toml::parse(text)?, name: &draft.name, layer: Vec::new() };
        let name = &draft.name;
        match (&draft.parent, project.declares(name)) {
            (None, true) => {}
            (None, false) => {
                return Err(Failure::new(format!("the file no longer has `{name}`"), "discard the changes"));
            }
            (Some(_), is_declared) if is_declared || Project::built_in_names().any(|own| own == name) => {
                return Err(Failure::new(format!("there is a preset `{name}` already"), "choose another name"));
            }
            (Some(parent), _) => {
                let statement = format!("{EXTENDS} = {}", json!(parent));
                match desk.toml.get(&[PRESETS]).is_some_and(|table| table.span.text().starts_with('{')) {
                    true => desk.toml.set(&[PRESETS, name], &format!("{{ {statement} }}"))?,
                    false => {
                        desk.toml.add_sections(&[], &format!("[{}]\n{statement}", written::dotted(&[PRESETS, name])))?
                    }
                }
            }
        }
        Ok(desk)
    }

    pub fn apply(&mut self, edit: &Edit) -> Result {
        self.apply_options(&edit.changes)?;
        edit.layers.as_ref().map_or(Ok(()), |layers| self.apply_layers(layers))?;
        self.apply_params(&edit.changes)
    }

    pub fn text(&self) -> &str {
        self.toml.text()
    }

    pub fn project(&self) -> Project {
        self.project.with_text(self.file, self.text())
    }

    /// `None` while it has a fault.
    pub fn spec(&self) -> Option<Arc<Spec>> {
        self.layer.iter().try_fold(self.project().spec(self.name)?, |spec, index| spec.layers.get(*index).cloned())
    }

    pub fn in_layer(&self, index: usize) -> Self {
        Self { layer: [&self.layer[..], &[index]].concat(), ..self.clone() }
    }

    pub fn is_layer(&self) -> bool {
        !self.layer.is_empty()
    }

    /// The preset's own lines.
    pub fn excerpt(&self) -> String {
        let path = [PRESETS, self.name];
        self.toml.section(&path).unwrap_or_else(|| {
            let entries = self.toml.get(&path).and_then(Node::as_table).unwrap_or_default();
            [vec![format!("[{}]", written::dotted(&path))], written::statements(entries)].concat().join("\n")
        })
    }

    /// What the file says of everything else, to prove that a change has left it alone.
    pub fn rest(&self) -> Vec<String> {
        let others = |path: &[&str], but: &str| {
            let entries = self.toml.get(path).and_then(Node::as_table).unwrap_or_default().iter();
            entries.filter(|each| each.key != but).map(|each| written::inline(&each.node)).collect::<Vec<_>>()
        };
        [others(&[], PRESETS), others(&[PRESETS], self.name)].concat()
    }

    /// What its own table has under `keys`.
    pub fn own(&self, keys: &[&str]) -> Option<&Node> {
        self.toml.get(&as_strs(&self.path(keys)))
    }

    fn path(&self, keys: &[&str]) -> Vec<String> {
        let layers = self.layer.iter().flat_map(|index| [badge_presets::LAYERS.into(), index.to_string()]);
        let keys = keys.iter().map(|key| (*key).to_owned());
        [PRESETS.into(), self.name.into()].into_iter().chain(layers).chain(keys).collect()
    }

    fn set(&mut self, keys: &[&str], value: &str) -> Result {
        self.toml.set(&as_strs(&self.path(keys)), value)
    }

    fn remove(&mut self, keys: &[&str]) -> Result {
        self.toml.remove(&as_strs(&self.path(keys)))
    }

    /// Writes only what differs from the parent: it removes the key if `holds` is true without it.
    fn achieve(
        &mut self,
        keys: &[&str],
        holds: impl Fn(&Spec) -> bool,
        write: impl FnOnce(&mut Self) -> Result,
    ) -> Result {
        if self.spec().is_some_and(|spec| holds(&spec)) {
            return Ok(());
        }
        let mut without = self.clone();
        without.remove(keys)?;
        if without.text() != self.text() && without.spec().is_some_and(|spec| holds(&spec)) {
            *self = without;
            return Ok(());
        }
        write(self)
    }
}

fn as_strs(path: &[String]) -> Vec<&str> {
    path.iter().map(String::as_str).collect()
}

/// No table is taken, so a request can never name a file.
fn toml_value(value: &Value) -> Result<String> {
    match value {
        Value::Array(items) => {
            Ok(format!("[{}]", items.iter().map(toml_value).collect::<Result<Vec<_>>>()?.join(", ")))
        }
        Value::Null | Value::Object(_) => Err(Failure::new("no control has such a value", "reload the page")),
        scalar => Ok(scalar.to_string()),
    }
}

/// As far as an `f32` tells them apart.
fn is_same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b)),
        (Value::Number(a), Value::Number(b)) => a.as_f64().map(|own| own as f32) == b.as_f64().map(|own| own as f32),
        _ => a == b,
    }
}
