use badge_runtime::{Preset, badge_preset};

const BADGE: Preset = badge_preset! {
    name = "a",
    hooks.body = "
        col = vec3(t);
        col *= 2;
    ",
};

fn main() {
    println!("{}", BADGE.name);
}
