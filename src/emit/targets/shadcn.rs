//! The `shadcn` target: a registry item that holds the files of `next`.

use badge_presets::Preset;
use serde_json::{Value, json};

use crate::emit::File;
use crate::output::{MARK, Mark, stamp};
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let entry = |file: File| {
        let path = format!("components/badge/{}", file.name);
        json!({ "path": path, "target": path, "type": "registry:component", "content": stamp(file.name.as_ref(), &file.text, &Mark::PLAIN) })
    };
    let item = json!({
        "$schema": "https://ui.shadcn.com/schema/registry-item.json",
        // The first mark in a file is its own.
        "meta": { "generated": MARK },
        "name": "shader-badge",
        "type": "registry:component",
        "title": "Shader badge",
        "description": "A black pill with a live WebGL chip.",
        "files": super::next::emit(presets)?.into_iter().map(entry).collect::<Value>(),
    });
    Ok(vec![File::new("shader-badge.json", format!("{item:#}\n"))])
}
