#![deny(warnings)]

use badge_runtime::{Preset, badge_preset};

const BADGE: Preset = badge_preset! { name = "a", extends = "smoke", textures.art = {} };

fn main() {
    println!("{}", BADGE.name);
}
