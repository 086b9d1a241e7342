//! Resolves `extends`: follows the chain of parents of each preset and of each layer, across documents.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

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
    /// Those that wait for their parents or their layers.
    waiting: FxHashSet<DraftId>,
    /// The layers that are being resolved inside one another.
    depth: usize,
    pub faults: Vec<Diagnostic>,
}

impl<'a> Resolver<'a> {
    pub fn new(documents: &'a [&'a Document]) -> Self {
        Self { documents, resolved: FxHashMap::default(), waiting: FxHashSet::default(), depth: 0, faults: Vec::new() }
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
                } else if self.waiting.contains(&next) {
                    self.faults.push(own_layer(self.draft(next)));
                }
                break known;
            }
            self.resolved.insert(next, None);
            self.waiting.insert(next);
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
            base = base.and_then(|parent| self.lay_over(self.draft(id), &parent, id.0)).map(Arc::new);
            self.waiting.remove(&id);
            self.resolved.insert(id, base.clone());
        }
        base
    }

    /// A layer has the name of its preset, which as a parent means the built-in, if there is one.
    fn layer(&mut self, draft: &Draft, document: usize) -> Option<Arc<Spec>> {
        if self.depth > limits::LAYER_DEPTH {
            self.faults.push(rules::too_deep(draft));
            return None;
        }
        let parent = match &draft.parent {
            None => Arc::default(),
            Some((name, span)) => {
                let is_further =
                    *name == draft.name && self.documents[document + 1..].iter().any(|each| each.find(name).is_some());
                let parent = self.find(name, document + usize::from(is_further), Some(span))?;
                self.resolve(parent)?
            }
        };
        self.faults.extend(rules::idle_in_a_layer(draft));
        self.lay_over(draft, &parent, document).map(Arc::new)
    }

    fn lay_over(&mut self, draft: &Draft, parent: &Spec, document: usize) -> Option<Spec> {
        self.depth += 1;
        let layers =
            draft.layers.as_ref().map(|all| all.iter().map(|each| self.layer(each, document)).collect::<Vec<_>>());
        self.depth -= 1;
        let layers = match layers {
            Some(layers) => Some(layers.into_iter().collect::<Option<_>>()?),
            None => None,
        };
        let before = self.faults.len();
        let mut spec = inherit::apply(draft, parent, layers, &mut self.faults);
        self.faults.extend(rules::broken(draft, &spec));
        let is_sound = self.faults.len() == before && !draft.hooks_incomplete;
        if is_sound && !draft.incomplete {
            self.faults.extend(rules::idle_options(draft, &spec).into_iter().chain(rules::idle_layers(draft, &spec)));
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

fn own_layer(draft: &Draft) -> Diagnostic {
    let message = format!("the layers go in a circle: `{}` ends up as a layer of itself", draft.name);
    Diagnostic::new(draft.span.clone(), message, "move what they share into a preset with no layers, and extend that")
}
