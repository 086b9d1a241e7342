//! Runs the compiler, and turns its outcome into tokens.

use badge_presets::{Diagnostic, Outcome, Request, limits, rust};
use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::{Error, LitStr};

use crate::inline::{Inline, Tokens};
use crate::project;

pub fn preset(input: TokenStream) -> TokenStream {
    let compiled = match syn::parse2::<LitStr>(input.clone()) {
        Ok(name) => {
            Ok((Request { only: Some(vec![name.value()]), ..Request::default() }, name.span(), Tokens::default()))
        }
        Err(_) => syn::parse2(input).map(|Inline { overlay, tokens }| {
            (Request { overlay: Some(overlay), ..Request::default() }, Span::call_site(), tokens)
        }),
    };
    let (request, span, tokens) = match compiled {
        Ok(compiled) => compiled,
        Err(error) => return failed(vec![error]),
    };
    let outcome = project::default().compile(&request);
    let (tracked, warnings) = (tracked_files(&outcome), warnings(&outcome, span, &tokens));
    let value = match outcome.presets.first() {
        Some(preset) => rust::expression(preset),
        None => failed(errors(&outcome.diagnostics, span, &tokens)),
    };
    quote!({ #tracked #warnings #value })
}

pub fn registry(input: TokenStream) -> TokenStream {
    let (tracked, errors) = match syn::parse2::<LitStr>(input) {
        Ok(path) => {
            let outcome = project::at(&project::crate_folder().join(path.value())).compile(&Request::default());
            let tracked = tracked_files(&outcome);
            if outcome.diagnostics.is_empty() {
                let (enumeration, items) = (rust::enumeration(&outcome.presets), rust::items(&outcome.presets));
                let warnings = warnings(&outcome, path.span(), &Tokens::default());
                return quote!(#tracked #warnings #enumeration const _: () = { #(#items)* };);
            }
            (tracked, errors(&outcome.diagnostics, path.span(), &Tokens::default()))
        }
        Err(error) => (
            TokenStream::new(),
            vec![Error::new(error.span(), "expected a path, as in `badge_registry!(\"presets.toml\")`")],
        ),
    };
    // rustc says nothing more about a type with an error in it, so uses of any variant stay quiet.
    let (others, last) = split_last(errors);
    quote!(#tracked #others pub type BadgePreset = [(); #last];)
}

/// Likewise, an expression that is an error fits any type.
fn failed(errors: Vec<Error>) -> TokenStream {
    let (others, last) = split_last(errors);
    quote!({ #others (#last,).0 })
}

fn split_last(mut errors: Vec<Error>) -> (TokenStream, TokenStream) {
    let last = errors.pop().map(Error::into_compile_error).unwrap_or_default();
    (errors.into_iter().map(Error::into_compile_error).collect(), last)
}

/// Cargo rebuilds when a file that was included changes.
fn tracked_files(outcome: &Outcome) -> TokenStream {
    let paths = outcome.files.iter().filter(|path| path.is_file()).filter_map(|path| path.to_str());
    quote!(#(const _: &[u8] = ::core::include_bytes!(#paths);)*)
}

fn errors(faults: &[Diagnostic], call: Span, tokens: &Tokens) -> Vec<Error> {
    let folder = format!("{}{}", project::crate_folder().display(), std::path::MAIN_SEPARATOR);
    let error = |fault: &Diagnostic| {
        let own = fault.span.as_ref().and_then(|place| Some((place, tokens.span_of(place)?)));
        let file = fault.location().filter(|_| own.is_none()).map(|place| place + ": ").unwrap_or_default();
        let line = own.and_then(|(place, _)| line_of(place)).map(|line| format!("\nin: {line}")).unwrap_or_default();
        let message = format!("{file}{}{line}\nhelp: {}", fault.message, fault.help).replace(&folder, "");
        Error::new(own.map_or(call, |(_, token)| token), message)
    };
    faults.iter().take(limits::FAULTS_SHOWN).map(error).collect()
}

/// One token may hold many lines of GLSL, so the message shows which.
fn line_of(place: &badge_presets::Span) -> Option<&str> {
    let text = &place.source.text;
    text.lines().nth(place.position().0 - 1).map(str::trim).filter(|_| text.contains('\n'))
}

/// On stable Rust, using something deprecated is a macro's one way to warn.
fn warnings(outcome: &Outcome, call: Span, tokens: &Tokens) -> TokenStream {
    let warning = |error: Error| {
        let note = error.to_string();
        let usage = quote_spanned!(error.span()=> preset_warning);
        quote!(const _: () = { #[deprecated(note = #note)] const fn preset_warning() {} #usage() };)
    };
    errors(&outcome.warnings, call, tokens).into_iter().map(warning).collect()
}
