//! Copies the Yew and Dioxus examples out of the docs.

use std::path::Path;
use std::{env, fs};

fn main() {
    const DOCS: &str = "../../docs/rust.md";
    println!("cargo::rerun-if-changed={DOCS}");
    let page = fs::read_to_string(DOCS).expect("the page is there");
    for name in ["yew", "dioxus"] {
        let mut blocks = page.split("```").filter_map(|part| part.strip_prefix("rust"));
        let code = blocks.find(|code| code.contains(&format!("use {name}::"))).expect("the page has this example");
        fs::write(Path::new(&env::var("OUT_DIR").expect("cargo sets it")).join(format!("{name}.rs")), code).unwrap();
    }
}
