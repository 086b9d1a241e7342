use badge_runtime::{Preset, badge_preset};

const BADGE: Preset = badge_preset! { name = "a", extends = "smoke", scael = 2 };

fn main() {
    println!("{}", BADGE.name);
}
