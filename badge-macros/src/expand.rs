//! Runs the compiler, and turns its outcome into tokens.

use badge_presets::{Diagnostic, OVERLAY, Outcome, Request, limits, rust};
use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::{Error, LitStr};

use crate::inline::Inline;
use crate::project;

pub fn preset(input: TokenStream) -> TokenStream {
    let compiled = match syn::parse2::<LitStr>(input.clone()) {
        Ok(name) => Ok((Request { only: Some(vec![name.value()]), ..Request::default() }, name.span(), None)),
        Err(_) => syn::parse2::<Inline>(input).map(|inline| {
            (Request { overlay: Some(inline.toml.clone()), ..Request::default() }, Span::call_site(), Some(inline))
        }),
    };
    let (request, span, inline) = match compiled {
        Ok(compiled) => compiled,
        Err(error) => return failed(vec![error]),
    };
    let outcome = project::default().compile(&request);
    let tracked = tracked_files(&outcome);
    let value = match outcome.presets.first() {
        Some(preset) => tokens(&rust::expression(preset)),
        None => failed(errors(&outcome, span, inline.as_ref())),
    };
    quote!({ #tracked #value })
}

pub fn registry(input: TokenStream) -> TokenStream {
    let (tracked, errors) = match syn::parse2::<LitStr>(input) {
        Ok(path) => {
            let outcome = project::at(&project::crate_folder().join(path.value())).compile(&Request::default());
            let tracked = tracked_files(&outcome);
            if outcome.diagnostics.is_empty() {
                let (enumeration, items) =
                    (tokens(&rust::enumeration(&outcome.presets)), tokens(&rust::items(&outcome.presets)));
                return quote!(#tracked #enumeration const _: () = { #items };);
            }
            (tracked, errors(&outcome, path.span(), None))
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

fn errors(outcome: &Outcome, call: Span, inline: Option<&Inline>) -> Vec<Error> {
    let folder = format!("{}{}", project::crate_folder().display(), std::path::MAIN_SEPARATOR);
    let error = |fault: &Diagnostic| {
        let own = fault.span.as_ref().filter(|span| span.source.name == OVERLAY);
        let place = fault.location().filter(|_| own.is_none()).map(|place| place + ": ").unwrap_or_default();
        let token = own.zip(inline).and_then(|(span, inline)| inline.token_at(span.range.start));
        // One token may hold many lines of GLSL, so the message shows which.
        let line = own.and_then(|span| hook_line(&span.source.text, span.range.start)).unwrap_or_default();
        Error::new(
            token.unwrap_or(call),
            format!("{place}{}{line}\nhelp: {}", fault.message, fault.help).replace(&folder, ""),
        )
    };
    outcome.diagnostics.iter().take(limits::FAULTS_SHOWN).map(error).collect()
}

/// The line around `offset`, if that lies in a string of several lines.
fn hook_line(toml: &str, offset: usize) -> Option<String> {
    const BREAK: &str = "\\u000a";
    let (before, after) = (toml[..offset].rsplit('\n').next()?, toml[offset..].split('\n').next()?);
    let (_, start) = before.rsplit_once(BREAK)?;
    Some(format!("\nin: {}", format!("{start}{}", after.split(BREAK).next()?).trim().trim_end_matches(['"', '}'])))
}

fn tokens(source: &str) -> TokenStream {
    source.parse().expect("the compiler writes valid Rust")
}
