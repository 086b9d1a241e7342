//! The `next` target: the files of `react`, with Tailwind's classes in place of the stylesheet.

use badge_presets::Preset;
use minijinja::context;

use crate::emit::{File, context};
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let components = include_str!("../../../templates/built/badge-tailwind.tsx");
    Ok(super::react::typescript(components, &context! { tailwind => true, ..context::module(presets) }).into())
}
