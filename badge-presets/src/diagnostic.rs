//! Faults in the input, and their rustc-style rendering.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::Span;

/// One fault: what is wrong, where, and what to do about it.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub message: String,
    pub span: Option<Span>,
    pub help: String,
    /// The input works, but not as its author meant.
    pub is_warning: bool,
}

impl Diagnostic {
    pub fn new(span: Span, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), span: Some(span), help: help.into(), is_warning: false }
    }

    pub fn unplaced(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), span: None, help: help.into(), is_warning: false }
    }

    pub fn warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    /// `file:line:column`, if the fault has a place.
    pub fn location(&self) -> Option<String> {
        let span = self.span.as_ref()?;
        let (line, column) = span.position();
        Some(format!("{}:{line}:{column}", span.source.name))
    }

    /// The message with its line underlined. `styled` adds ANSI colours.
    pub fn render(&self, styled: bool) -> String {
        let snippet = self.span.as_ref().map(|span| {
            Snippet::source(&span.source.text)
                .path(&span.source.name)
                .annotation(AnnotationKind::Primary.span(span.range.clone()))
        });
        let help = (!self.help.is_empty()).then(|| Level::HELP.message(&self.help));
        let level = if self.is_warning { Level::WARNING } else { Level::ERROR };
        let report = [level.primary_title(&self.message).elements(snippet).elements(help)];
        if styled { Renderer::styled() } else { Renderer::plain() }.render(&report)
    }
}

/// The candidate that `word` is most likely a slip for.
pub(crate) fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let allowed = (word.len() / 3).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|name| name.len().abs_diff(word.len()) <= allowed)
        .map(|name| (strsim::osa_distance(&word, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= allowed && distance < word.len())
        .min()
        .map(|(_, name)| name)
}

/// "did you mean …?", or else the choices.
pub fn suggest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 32;
    let candidates: Vec<&str> = candidates.into_iter().collect();
    if let Some(name) = closest(word, candidates.iter().copied()) {
        return format!("did you mean `{name}`?");
    }
    let shown: Vec<String> = candidates.iter().take(SHOWN).map(|name| format!("`{name}`")).collect();
    format!("use one of {}{}", shown.join(", "), if candidates.len() > SHOWN { ", …" } else { "" })
}
