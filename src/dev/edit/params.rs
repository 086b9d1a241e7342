//! Writing `params`: which options each badge may set, and the defaults of those that hooks read.

use std::collections::BTreeMap;

use badge_presets::node::Node;
use badge_presets::{Request, key, live_names};
use serde_json::{Value, json};

use super::{Desk, toml_value};
use crate::report::{Failure, Result};

/// What the key of such a change starts with.
pub const PARAMS: &str = "params.";
const TABLE: &str = "params";

impl Desk<'_> {
    pub(super) fn apply_params(&mut self, changes: &BTreeMap<String, Value>) -> Result {
        let mut changes = changes.iter().filter_map(|(key, value)| Some((key.strip_prefix(PARAMS)?, value)));
        changes.try_for_each(|(name, value)| match value {
            Value::Bool(is_live) => self.set_live(name, *is_live),
            default => self.set_default(name, default),
        })
    }

    /// `key` is an option's.
    pub fn set_live(&mut self, key: &str, is_live: bool) -> Result {
        let name_in = |desk: &Self| desk.spec().and_then(|spec| Some(spec.live_name(key)?.to_owned()));
        if name_in(self).is_some() == is_live {
            return Ok(());
        }
        let names = live_names().filter(|(_, option)| option.key == key).map(|(name, _)| name);
        let names: Vec<&str> = names.chain(Some(key!(palette)).filter(|palette| *palette == key)).collect();
        let spellings =
            names.iter().flat_map(|name| [vec![TABLE, name], [TABLE].into_iter().chain(name.split('.')).collect()]);
        for keys in spellings {
            if self.own(&keys).is_some_and(|node| node.as_flag().is_some()) {
                self.remove(&keys)?;
            }
        }
        match (name_in(self), names.last()) {
            (Some(inherited), _) if !is_live => self.set(&[TABLE, &inherited], "false"),
            (None, Some(name)) if is_live => self.set(&[TABLE, name], "true"),
            (_, None) => Err(Failure::new(format!("no badge can set `{key}`"), "reload the page")),
            _ if self.own(&[TABLE]).and_then(Node::as_table).is_some_and(<[_]>::is_empty) => self.remove(&[TABLE]),
            _ => Ok(()),
        }
    }

    fn set_default(&mut self, name: &str, default: &Value) -> Result {
        let written = toml_value(default)?;
        let default_in = |desk: &Self| desk.spec().and_then(|spec| spec.default_of(name).map(<[f32]>::to_vec));
        if default_in(self).is_none() {
            // It is a pasted shader's uniform, or a layer's param, and only the shader knows its type.
            let outcome = self.project().compile(&Request { only: Some(vec![self.name.into()]), ..Request::default() });
            let mut params = outcome.presets.iter().flat_map(|preset| &preset.interface().params);
            let unknown = || Failure::new(format!("there is no param `{name}`"), "discard the changes");
            let ty = params.find(|param| param.name == name).ok_or_else(unknown)?.ty;
            return self.set(&[TABLE, name], &format!("{{ type = {}, default = {written} }}", json!(ty.name())));
        }
        self.set(&[TABLE, name, "default"], &written)?;
        let mut without = self.clone();
        without.remove(&[TABLE, name])?;
        if self.own(&[TABLE, name, "type"]).is_none() && default_in(&without) == default_in(self) {
            *self = without;
        }
        Ok(())
    }
}
