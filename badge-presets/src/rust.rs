//! Presets as Rust tokens. The macros and `badgekit gen --target rust` both use it, so they cannot drift apart.

use heck::{ToShoutySnakeCase, ToUpperCamelCase};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use crate::look::Look;
use crate::material::clock::{Lead, Quickening};
use crate::material::interface::Interface;
use crate::preset::Preset;

/// An expression of the type `badge_runtime::Preset`.
pub fn expression(preset: &Preset) -> TokenStream {
    let params = preset.interface().params.iter().map(|param| {
        let (name, width) = (&param.name, Literal::usize_unsuffixed(param.ty.width()));
        let default = param.default.iter().copied().map(Literal::f32_unsuffixed);
        let uniform = Interface::uniform_name(name);
        quote!(::badge_runtime::Param { name: #name, uniform: #uniform, width: #width, default: &[#(#default),*] })
    });
    let leads = preset.interface().leads.iter().map(|(uniform, Lead { factors, hover })| {
        let factors = factors.iter().copied().map(Literal::usize_unsuffixed);
        let hover = match *hover {
            Quickening::Fixed(speed) => quote!(Fixed(#speed)),
            Quickening::Live(param) => quote!(Live(#param)),
        };
        quote!(::badge_runtime::Lead { uniform: #uniform, factors: &[#(#factors),*], hover: ::badge_runtime::Quickening::#hover })
    });
    let (answers, is_endless) = (preset.interface().answers(), preset.is_endless());
    let motion = match answers || leads.len() > 0 {
        true => quote!(Some(::badge_runtime::Motion::new(#answers, &[#(#leads),*]))),
        false => quote!(None),
    };
    let is_translucent = preset.interface().is_translucent;
    let id: Literal = format!("{:#018x}", preset.id()).parse().expect("a number is a literal");
    let (name, glsl, Interface { textures, repeated, .. }) = (preset.name(), preset.glsl(), preset.interface());
    let Look { fallback, word, white_word, open_palette } = preset.look();
    let (word_shadow, color, text_shadow) = (white_word.text_shadow(), word.ink.hex(), word.text_shadow());
    let open_palette = open_palette.iter().map(|(name, value)| quote!((#name, #value)));
    let coarse = preset.coarse_passes().map_or(quote!(None), |passes| {
        let (rows, first, second) =
            (Literal::u32_unsuffixed(passes.rows), passes.first.concat(), passes.second.concat());
        quote!(Some(::badge_runtime::CoarsePasses { rows: #rows, first: #first, second: #second }))
    });
    quote! {
        ::badge_runtime::Preset {
            name: #name,
            id: #id,
            glsl: #glsl,
            coarse: ::core::option::Option::#coarse,
            fallback: #fallback,
            word_style: ::badge_runtime::WordStyle { color: #color, text_shadow: #text_shadow },
            word_shadow: #word_shadow,
            palette_style: &[#(#open_palette),*],
            params: &[#(#params),*],
            textures: &[#(#textures),*],
            repeated: &[#(#repeated),*],
            motion: ::core::option::Option::#motion,
            is_translucent: #is_translucent,
            is_endless: #is_endless,
        }
    }
}

/// The enum `BadgePreset`.
pub fn enumeration(presets: &[Preset]) -> TokenStream {
    let (docs, variants) = (presets.iter().map(doc), presets.iter().map(variant));
    quote! {
        #[doc = " Every preset of this registry. It dereferences to its `Preset`."]
        #[rustfmt::skip]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum BadgePreset {
            #(#[doc = #docs] #variants,)*
        }
    }
}

/// A constant for each preset, and the impls of the enum over them.
pub fn items(presets: &[Preset]) -> Vec<TokenStream> {
    let constants = presets.iter().map(|preset| {
        let (doc, name, value) = (doc(preset), constant(preset), expression(preset));
        quote! {
            #[doc = #doc]
            #[rustfmt::skip]
            #[allow(clippy::approx_constant)]
            pub const #name: ::badge_runtime::Preset = #value;
        }
    });
    let (variants, names) = (presets.iter().map(variant).collect::<Vec<_>>(), presets.iter().map(constant));
    let count = Literal::usize_unsuffixed(presets.len());
    let methods = quote! {
        #[rustfmt::skip]
        #[allow(dead_code)]
        impl BadgePreset {
            #[doc = " In the order of the presets file."]
            pub const ALL: [Self; #count] = [#(Self::#variants),*];

            #[doc = " Its shader, fallback and word style."]
            pub const fn preset(self) -> &'static ::badge_runtime::Preset {
                match self {
                    #(Self::#variants => &#names,)*
                }
            }
        }
    };
    constants.chain([methods, quote!(::badge_runtime::registry_traits!(BadgePreset);)]).collect()
}

fn variant(preset: &Preset) -> Ident {
    format_ident!("{}", preset.name().to_upper_camel_case())
}

fn constant(preset: &Preset) -> Ident {
    format_ident!("{}", preset.name().to_shouty_snake_case())
}

/// Markdown's punctuation is escaped, so that a description cannot become a doctest, a link or HTML.
fn doc(preset: &Preset) -> String {
    let mut text = format!(" `{}`", preset.name());
    if let Some(description) = preset.description() {
        text.push_str(": ");
        for letter in description.chars() {
            text.extend("\\`*_[]<>~&".contains(letter).then_some('\\').into_iter().chain([letter]));
        }
    }
    text
}
