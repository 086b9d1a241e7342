use badge_runtime::{Preset, badge_preset};

const BADGE: Preset = badge_preset! { name = "a", 7 };

fn main() {
    println!("{}", BADGE.name);
}
