//! The `next` target: the files of `react`, with Tailwind's classes in place of the stylesheet.

use badge_presets::Preset;
use minijinja::context;

use crate::emit::{File, context};
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    Ok(super::react::typescript(&context! { tailwind => true, ..context::module(presets) }).into())
}
