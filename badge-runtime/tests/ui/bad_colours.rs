use badge_runtime::{Preset, badge_preset};

const BADGE: Preset = badge_preset! { name = "a", palette = ["nvay", "teal", "#12"] };

fn main() {
    println!("{}", BADGE.name);
}
