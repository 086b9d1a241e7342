//! badgekit's macros. Use them through `badge-runtime`, with its feature `macros`.

mod expand;
mod inline;
mod project;

use proc_macro::TokenStream;

/// A constant `Preset`, checked while the crate compiles.
///
/// `badge_preset!("name")` takes a preset from the crate's presets.toml, or else a built-in.
/// `badge_preset! { name = "ember", extends = "other", glint = true }` declares one in place, with any TOML option.
#[proc_macro]
pub fn badge_preset(input: TokenStream) -> TokenStream {
    expand::preset(input.into()).into()
}

/// The enum `BadgePreset`, with a variant for each preset of a file, and `ALL`, `FromStr` and `Display`.
///
/// The path starts at the crate's Cargo.toml: `badge_registry!("presets.toml");`.
#[proc_macro]
pub fn badge_registry(input: TokenStream) -> TokenStream {
    expand::registry(input.into()).into()
}
