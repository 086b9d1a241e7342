use badge_runtime::{Preset, badge_preset};

const BADGE: Preset = badge_preset! { name = "a", palette = [[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]] };

fn main() {
    println!("{}", BADGE.name);
}
