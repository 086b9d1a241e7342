//! Users' code through the preprocessor, and the way back from a fault to the file that it was typed in.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::glsl::Fault;
use crate::glsl::preprocess::{Expanded, Files, Placed, Preprocessor};
use crate::source::{Source, Span};
use crate::spec::Hook;

/// Pieces of code that share their macros.
pub(super) struct Sources<'a> {
    preprocessor: Preprocessor,
    files: Table<'a>,
}

#[derive(Default)]
struct Table<'a>(Vec<File<'a>>);

struct File<'a> {
    /// The code that it is, or that includes it.
    hook: &'a Hook,
    included: Option<(&'a Path, &'a Arc<Source>)>,
}

impl Files for Table<'_> {
    fn text(&self, file: usize) -> &str {
        self.0[file].included.map_or(&self.0[file].hook.code, |(_, source)| &source.text)
    }

    fn included(&self, from: usize, name: &str) -> Result<usize, String> {
        let File { hook, included } = &self.0[from];
        let path = hook.includes.find(included.and_then(|(path, _)| path.parent()).unwrap_or(&hook.folder), name)?;
        let is_it = |file: &File<'_>| file.included.is_some_and(|(own, _)| own == path);
        Ok(self.0.iter().position(is_it).expect("a hook's includes are listed with it"))
    }
}

impl<'a> Sources<'a> {
    pub fn new(preprocessor: Preprocessor) -> Self {
        Self { preprocessor, files: Table::default() }
    }

    pub fn expand(&mut self, hook: &'a Hook) -> Result<Expanded, Diagnostic> {
        let number = self.files.0.len();
        let files = [None].into_iter().chain(hook.includes.iter().map(Some));
        self.files.0.extend(files.map(|included| File { hook, included }));
        self.preprocessor.run(number, &self.files).map_err(|fault| self.diagnostic(fault))
    }

    /// See [`Preprocessor::append_use`].
    pub fn append_use(&mut self, name: &str, text: &str, code: &mut Expanded) -> Result<(), Diagnostic> {
        self.preprocessor.append_use(name, text, code).map_err(|fault| self.diagnostic(fault))
    }

    fn diagnostic(&self, (file, fault): Placed) -> Diagnostic {
        Diagnostic::new(self.span_in(file, fault.range), fault.message, fault.help)
    }

    pub fn span(&self, code: &Expanded, range: Range<usize>) -> Span {
        let (place, _) = code.locate(range);
        self.span_in(place.file, place.range)
    }

    pub fn located(&self, code: &Expanded, fault: Fault) -> Diagnostic {
        let inside = code.locate(fault.range.clone()).1.map(|name| format!(", in the macro `{name}`"));
        Diagnostic::new(self.span(code, fault.range), fault.message + &inside.unwrap_or_default(), fault.help)
    }

    fn span_in(&self, file: usize, range: Range<usize>) -> Span {
        match &self.files.0[file] {
            File { included: Some((_, source)), .. } => source.span(range),
            File { hook, .. } => hook.locate(range),
        }
    }
}
