use badge_runtime::{Preset, badge_preset};

const BADGE: Preset = badge_preset! { name = "a", extends = "smoke", warp = 1, warp = 2 };

fn main() {
    println!("{}", BADGE.name);
}
