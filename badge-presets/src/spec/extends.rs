//! Resolves `extends`: follows each preset's chain of parents, across documents.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::document::Document;
use super::draft::Draft;
use super::{Spec, inherit, rules};
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::source::Span;
use crate::suggest::suggest;

/// A document's place in the list, and a draft's place in that document.
pub(crate) type DraftId = (usize, usize);

/// Documents come nearest first: a name is looked up in its own document, then in those after it.
pub(crate) struct Resolver<'a> {
    documents: &'a [&'a Document],
    /// `None` where a fault leaves too little to build on.
    resolved: FxHashMap<DraftId, Option<Arc<Spec>>>,
    pub faults: Vec<Diagnostic>,
}

impl<'a> Resolver<'a> {
    pub fn new(documents: &'a [&'a Document]) -> Self {
        Self { documents, resolved: FxHashMap::default(), faults: Vec::new() }
    }

    pub fn draft(&self, (document, draft): DraftId) -> &'a Draft {
        &self.documents[document].drafts[draft]
    }

    /// Looks `name` up from the document `first` on, and reports it if there is none.
    pub fn find(&mut self, name: &str, first: usize, span: Option<&Span>) -> Option<DraftId> {
        let documents = &self.documents[first..];
        for (offset, document) in documents.iter().enumerate() {
            if document.unreadable {
                return None;
            }
            if let Some(draft) = document.find(name) {
                return Some((first + offset, draft));
            }
        }
        // A suggestion scans every name, so only those that will be shown get one.
        let names = documents.iter().flat_map(|document| &document.drafts).map(|draft| draft.name.as_str());
        let help = if self.faults.len() < limits::FAULTS_SHOWN { suggest(name, names) } else { String::new() };
        let fault = Diagnostic::unplaced(format!("there is no preset `{name}`"), help);
        self.faults.push(Diagnostic { span: span.cloned(), ..fault });
        None
    }

    pub fn resolve(&mut self, id: DraftId) -> Option<Arc<Spec>> {
        // A loop, not recursion: a chain may be thousands of presets long.
        let mut chain = Vec::new();
        let mut next = id;
        let mut base = loop {
            if let Some(known) = self.resolved.get(&next).cloned() {
                if let Some(start) = chain.iter().position(|id| *id == next) {
                    self.report_cycle(&chain[start..]);
                }
                break known;
            }
            self.resolved.insert(next, None);
            chain.push(next);
            let draft = self.draft(next);
            let Some((parent, span)) = &draft.parent else { break Some(Arc::default()) };
            let first = (next.0 + usize::from(*parent == draft.name)).min(self.documents.len());
            match self.find(parent, first, Some(span)) {
                Some(parent) => next = parent,
                None => break None,
            }
        };
        for &id in chain.iter().rev() {
            base = base.and_then(|parent| self.lay_over(self.draft(id), &parent)).map(Arc::new);
            self.resolved.insert(id, base.clone());
        }
        base
    }

    fn lay_over(&mut self, draft: &Draft, parent: &Spec) -> Option<Spec> {
        let before = self.faults.len();
        let mut spec = inherit::apply(draft, parent, &mut self.faults);
        self.faults.extend(rules::broken(draft, &spec));
        let is_sound = self.faults.len() == before && !draft.hooks_incomplete;
        if is_sound && !draft.incomplete {
            self.faults.extend(rules::idle_options(draft, &spec));
        }
        is_sound.then(|| {
            inherit::stand_in_for_palette(&mut spec);
            spec
        })
    }

    fn report_cycle(&mut self, cycle: &[DraftId]) {
        let mut names: Vec<&str> = cycle.iter().take(8).map(|&id| self.draft(id).name.as_str()).collect();
        if cycle.len() > names.len() {
            names.push("…");
        }
        let message = format!("`extends` goes in a circle: {} -> {}", names.join(" -> "), names[0]);
        let fault = Diagnostic::unplaced(message, "give one of them a `palette` in place of `extends`");
        self.faults
            .push(Diagnostic { span: self.draft(cycle[0]).parent.as_ref().map(|(_, span)| span.clone()), ..fault });
    }
}
