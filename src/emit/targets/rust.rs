//! The `rust` target: what `badge_registry!` expands to, as a module.

use badge_presets::{Preset, rust};

use crate::emit::File;
use crate::report::Result;

pub fn emit(presets: &[Preset]) -> Result<Vec<File>> {
    let items = [rust::enumeration(presets)].into_iter().chain(rust::items(presets));
    // One at a time, for a blank line between them.
    let printed = items.map(|item| prettyplease::unparse(&syn::parse2(item).expect("the compiler writes valid Rust")));
    Ok(vec![File::with_header("presets.rs", &printed.flat_map(|item| ["\n".into(), item]).collect::<String>())])
}
