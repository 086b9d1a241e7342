use badge_runtime::{Preset, badge_preset};

const BADGE: Preset = badge_preset!("smoek");

fn main() {
    println!("{}", BADGE.name);
}
