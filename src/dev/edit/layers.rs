//! Writing the list of layers. A child's list replaces its parent's, so changing an inherited layer copies them all.

use std::sync::{Arc, LazyLock};

use badge_presets::node::Node;
use badge_presets::{BUILT_INS, LAYERS, Spec};
use serde_json::json;

use super::splice::Toml;
use super::written;
use super::{Desk, EXTENDS, Edit, Layer, Origin, PRESETS, as_strs};
use crate::report::{Failure, Result};

impl Layer {
    pub fn as_saved(count: usize) -> Vec<Self> {
        (0..count).map(|index| Self { from: Origin::Saved(index), edit: Edit::default() }).collect()
    }
}

impl Edit {
    fn is_empty(&self, saved: &Spec) -> bool {
        let is_as_saved = |layers: &Vec<Layer>| {
            let stays = |(index, (layer, saved)): (usize, (&Layer, &Arc<Spec>))| {
                layer.from == Origin::Saved(index) && layer.edit.is_empty(saved)
            };
            layers.len() == saved.layers.len() && layers.iter().zip(&saved.layers).enumerate().all(stays)
        };
        self.changes.is_empty() && self.layers.as_ref().is_none_or(is_as_saved)
    }
}

impl Desk<'_> {
    pub(super) fn apply_layers(&mut self, layers: &[Layer]) -> Result {
        let only_layers = Edit { layers: Some(layers.into()), ..Edit::default() };
        if self.spec().is_some_and(|saved| only_layers.is_empty(&saved)) {
            return Ok(());
        }
        self.arrange(layers)?;
        for (index, layer) in layers.iter().enumerate() {
            let mut inner = self.in_layer(index);
            inner.apply(&layer.edit)?;
            self.toml = inner.toml;
        }
        Ok(())
    }

    /// At the layer of an index, which it first copies if it is inherited.
    pub fn into_own_layer(mut self, index: usize) -> Result<Self> {
        self.arrange(&Layer::as_saved(self.spec().map_or(0, |spec| spec.layers.len())))?;
        Ok(self.in_layer(index))
    }

    /// What it extends, wherever it is declared.
    pub fn parent(&self) -> Option<String> {
        written::entry(&self.declaration()?, EXTENDS)?.node.as_text().map(Into::into)
    }

    fn declaration(&self) -> Option<Node> {
        let preset = self.toml.get(&[PRESETS, self.name])?.clone();
        self.layer.iter().try_fold(preset, |table, index| self.layers_of(table).into_iter().nth(*index))
    }

    /// Its own, or else those of the nearest parent that has any.
    fn layers_of(&self, mut table: Node) -> Vec<Node> {
        let field = |table: &Node, key: &str| Some(written::entry(table, key)?.node.clone());
        static BUILT_IN: LazyLock<Toml> = LazyLock::new(|| Toml::parse(BUILT_INS).expect("the built-ins are valid"));
        let (mut seen, mut is_built_in) = (vec![self.name.to_owned()], false);
        while field(&table, LAYERS).is_none() {
            let Some(parent) = field(&table, EXTENDS).and_then(|name| name.as_text().map(String::from)) else { break };
            // A name that has come up already can only mean the built-in.
            is_built_in |= seen.contains(&parent) || self.toml.get(&[PRESETS, &parent]).is_none();
            let file: &Toml = if is_built_in { &BUILT_IN } else { &self.toml };
            let Some(next) = file.get(&[PRESETS, &parent]) else { break };
            table = next.clone();
            seen.push(parent);
        }
        field(&table, LAYERS).and_then(|list| list.as_list().map(<[Node]>::to_vec)).unwrap_or_default()
    }

    fn arrange(&mut self, layers: &[Layer]) -> Result {
        let (table, list) = (self.path(&[]), self.path(&[LAYERS]));
        let (table, list) = (as_strs(&table), as_strs(&list));
        let own = self.toml.items(&list);
        let in_sections =
            self.toml.is_section(&if own.is_empty() { table.clone() } else { [&list[..], &["0"]].concat() });
        let header: Vec<&str> = [PRESETS, self.name].into_iter().chain(vec![LAYERS; self.layer.len() + 1]).collect();
        let table_of = |statements: Vec<String>| match in_sections {
            true => format!("[[{}]]\n{}", written::dotted(&header), statements.join("\n")),
            false => format!("{{ {} }}", statements.join(", ")),
        };
        let saved = self.declaration().map_or(Vec::new(), |table| self.layers_of(table));
        let item = |layer: &Layer| match &layer.from {
            Origin::Parent(parent) => Some(table_of(vec![format!("{EXTENDS} = {}", json!(parent))])),
            Origin::Saved(index) if own.is_empty() => {
                Some(table_of(written::statements(saved.get(*index)?.as_table()?)))
            }
            Origin::Saved(index) => own.get(*index).cloned(),
        };
        let gone = || Failure::new("the file no longer has one of these layers", "discard the changes");
        let items: Vec<String> = layers.iter().map(item).collect::<Option<_>>().ok_or_else(gone)?;
        match (own.is_empty(), items.is_empty()) {
            (false, false) => {
                let place = |layer: &Layer| if let Origin::Saved(index) = layer.from { Some(index) } else { None };
                self.toml.move_remarks(&list, &layers.iter().map(place).collect::<Vec<_>>())?;
                self.toml.set_items(&list, &items)
            }
            (true, false) if in_sections => {
                self.remove(&[LAYERS]).and_then(|()| self.toml.add_sections(&table, &items.join("\n\n")))
            }
            (true, false) => self.set(&[LAYERS], &format!("[{}]", items.join(", "))),
            (_, true) => {
                self.toml.set_items(&list, &[])?;
                self.remove(&[LAYERS])?;
                self.achieve(&[LAYERS], |spec| spec.layers.is_empty(), |desk| desk.set(&[LAYERS], "[]"))
            }
        }
    }
}
