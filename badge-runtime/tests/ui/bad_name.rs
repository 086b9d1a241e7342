use badge_runtime::{Preset, badge_preset};

const BADGE: Preset = badge_preset! { name = "2 a", extends = "smoke" };

fn main() {
    println!("{}", BADGE.name);
}
