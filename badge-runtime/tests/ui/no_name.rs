use badge_runtime::{Preset, badge_preset};

const BADGE: Preset = badge_preset! { extends = "smoke" };

fn main() {
    println!("{}", BADGE.name);
}
