//! A preset without its layers, or one of those layers without its own.

use super::clock::Clock;
use super::hooks::Hooks;
use super::library::Library;
use crate::spec::Spec;

pub(super) struct Coat<'a> {
    pub spec: &'a Spec,
    pub library: &'static Library,
    pub clock: Clock,
    pub hooks: Hooks,
}

impl Coat<'_> {
    /// Before its layers, its opacity and its mask.
    pub fn is_translucent(&self) -> bool {
        self.hooks.sets_alpha
            || (self.spec.in_place_of_stages().is_none() && self.spec.options.has_translucent_palette())
    }
}
