//! Faults in the input, and their rustc-style rendering.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::source::Span;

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
