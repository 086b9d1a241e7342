use badge_runtime::{Preset, badge_preset};

const BADGE: Preset = badge_preset! { name = "a", extends = "smoke", scale = SCALE };

fn main() {
    println!("{}", BADGE.name);
}
