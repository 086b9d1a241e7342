//! The `next` target: shaders, renderer and components.

use badge_presets::Preset;

use crate::emit::{File, Template, context};
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let context = context::module(presets);
    let renderer = Template::new(include_str!("../../../templates/built/badge-renderer.ts")).render(context.clone());
    let shaders = Template::new(include_str!("../../../templates/next/badge-shaders.ts.jinja")).render(context.clone());
    let components = Template::new(include_str!("../../../templates/next/badge.tsx")).render(context);
    Ok(vec![
        File::with_header("badge-shaders.ts", &shaders),
        File::with_header("badge-renderer.ts", &renderer),
        File::with_header("badge.tsx", &components),
    ])
}
