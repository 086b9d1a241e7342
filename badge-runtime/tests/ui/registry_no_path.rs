badge_runtime::badge_registry!();

fn main() {}
