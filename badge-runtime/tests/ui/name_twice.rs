use badge_runtime::{Preset, badge_preset};

const BADGE: Preset = badge_preset! { name = "a", name = "b" };

fn main() {
    println!("{}", BADGE.name);
}
