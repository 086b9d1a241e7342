use badge_runtime::{Preset, badge_preset};

const BADGE: Preset = badge_preset! { name = "a", extends: "smoke" };

fn main() {
    println!("{}", BADGE.name);
}
