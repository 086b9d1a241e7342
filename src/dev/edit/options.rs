//! Writing options and stages, in whichever form the preset has them already.

use std::collections::BTreeMap;

use badge_presets::node::{Content, Node};
use badge_presets::options::{GROUPS, Group, OPTIONS, Opt};
use badge_presets::{Spec, key};
use serde_json::Value;

use super::{Desk, PARAMS, as_strs, is_same, toml_value};
use crate::report::{Failure, Result};
use crate::schema;

impl Desk<'_> {
    pub(super) fn apply_options(&mut self, changes: &BTreeMap<String, Value>) -> Result {
        let is_known = |key: &str| {
            key.starts_with(PARAMS)
                || OPTIONS.iter().any(|own| own.key == key)
                || GROUPS.iter().any(|own| own.name == key)
        };
        if let Some(key) = changes.keys().find(|key| !is_known(key)) {
            return Err(Failure::new(format!("`{key}` has no control"), "reload the page"));
        }
        let switch = |group: &Group| changes.get(group.name).and_then(Value::as_bool);
        let switched = GROUPS.iter().filter_map(|group| Some((group, switch(group)?)));
        switched.into_iter().try_for_each(|(group, on)| self.switch(group, on))?;

        let kept = OPTIONS.iter().filter(|option| group_of(option).and_then(switch) != Some(false));
        for (option, value) in kept.filter_map(|option| Some((option, changes.get(option.key)?))) {
            match group_of(option) {
                Some(group) => self.set_in(group, option, value)?,
                None => self.set_option(option, value)?,
            }
            // Its stops no longer fit.
            if option.key == key!(palette) && self.spec().is_none() {
                self.remove(&[key!(stops)])?;
            }
        }
        Ok(())
    }

    /// Whether its own table sets the option.
    pub fn sets(&self, option: &Opt) -> bool {
        let is_short =
            |group: &Group| group.shorthand == Some(option.key) && self.own(&[group.name]).is_some_and(is_shorthand);
        self.own(&keys_of(option)).is_some() || group_of(option).is_some_and(is_short)
    }

    fn switch(&mut self, group: &Group, on: bool) -> Result {
        let holds = |spec: &Spec| (group.is_on)(&spec.options) == on;
        self.achieve(&[group.name], holds, |desk| desk.set(&[group.name], &on.to_string()))
    }

    fn set_option(&mut self, option: &Opt, value: &Value) -> Result {
        let (keys, before) = (keys_of(option), self.spec());
        if value.is_null() {
            return self.remove(&keys);
        }
        let value_in = |spec: &Spec| schema::value(&spec.options.effective(option));
        self.achieve(
            &keys,
            |spec| is_same(&value_in(spec), value),
            |desk| {
                let path = desk.path(&keys);
                let written = desk.toml.items(&as_strs(&path));
                match (value, before.as_deref().map(value_in)) {
                    // An item that stays keeps its notation, such as "teal".
                    (Value::Array(new), Some(Value::Array(old)))
                        if old.len() == written.len() && option.key != key!(stops) =>
                    {
                        let kept =
                            |at: usize| old.get(at).filter(|old| is_same(old, &new[at])).map(|_| written[at].clone());
                        let items = (0..new.len()).map(|at| kept(at).map_or_else(|| toml_value(&new[at]), Ok));
                        desk.toml.set_items(&as_strs(&path), &items.collect::<Result<Vec<_>>>()?)
                    }
                    _ => desk.set(&keys, &toml_value(value)?),
                }
            },
        )
    }

    fn set_in(&mut self, group: &Group, option: &Opt, value: &Value) -> Result {
        let before = self.spec();
        if before.as_ref().is_some_and(|spec| is_same(&schema::value(&spec.options.effective(option)), value))
            && !value.is_null()
        {
            return Ok(());
        }
        let was_bare = self.own(&[group.name]).is_some_and(|node| node.as_table().is_none());
        if was_bare {
            // A bare `true` resets a stage and a bare `speed` multiplies, so what they gave is spelt out.
            self.set(&[group.name], "{}")?;
            for (spec, other) in before.iter().flat_map(|spec| group.options().map(move |other| (spec, other))) {
                self.set_option(other, &schema::value(&(other.value)(&spec.options)))?;
            }
        }
        self.set_option(option, value)?;

        match self.own(&[group.name]).and_then(Node::as_table) {
            Some([]) => self.remove(&[group.name])?,
            Some([only])
                if was_bare && group.optional && group.shorthand == Some(&format!("{}.{}", group.name, only.key)) =>
            {
                let value = only.node.span.clone();
                self.set(&[group.name], value.text())?;
            }
            _ => {}
        }
        // It may have been on only by an option that is now gone.
        let stays_on = !value.is_null() || before.is_some_and(|spec| (group.is_on)(&spec.options));
        if group.optional && stays_on { self.switch(group, true) } else { Ok(()) }
    }
}

fn group_of(option: &Opt) -> Option<&'static Group> {
    GROUPS.iter().find(|group| option.group() == Some(group.name))
}

fn keys_of(option: &Opt) -> Vec<&'static str> {
    option.key.split('.').collect()
}

fn is_shorthand(node: &Node) -> bool {
    matches!(node.content, Content::Number(_) | Content::Text(_))
}
