badge_runtime::badge_registry!("nowhere.toml");

fn main() {
    println!("{} {}", BadgePreset::Lagoon, BadgePreset::ALL.len());
}
