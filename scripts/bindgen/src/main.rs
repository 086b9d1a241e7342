//! Usage: bindgen-web MODULE.wasm OUT_DIR. It writes app.js and app_bg.wasm.

use std::fs;
use std::path::Path;

fn main() -> anyhow::Result<()> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        anyhow::bail!("usage: bindgen-web MODULE.wasm OUT_DIR")
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("app").web(true)?.omit_default_module_path(false);
    let mut output = bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;

    // Each import's name ends in a hash, which gzip cannot shrink, and which stands in both files.
    let imports = output.wasm_mut().imports.iter_mut().filter(|import| import.name.starts_with("__wbg_"));
    let renamed: Vec<_> = imports
        .zip(0..)
        .map(|(import, index)| (std::mem::replace(&mut import.name, format!("_{index}")), index))
        .collect();
    output.emit(folder)?;
    let path = Path::new(folder).join("app.js");
    let glue =
        renamed.iter().fold(fs::read_to_string(&path)?, |glue, (name, index)| glue.replace(name, &format!("_{index}")));
    Ok(fs::write(path, glue)?)
}
