//! Resolves `extends`: lays each preset's changes over its parent.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::layer::{Change, Layer};
use super::options::GROUPS;
use super::{Document, HookKind, ParamType, Spec, Value};
use crate::diagnostic::{closest, suggest};
use crate::{Diagnostic, Span, limits};

/// A document's place in the list, and a layer's place in that document.
pub(crate) type LayerId = (usize, usize);

/// Options that describe what another option set, and so are not inherited across a change to it.
const STALE_AFTER: &[(&str, &[&str])] = &[
    ("fallback", &["palette", "field", "mono", "hill", "hill.colors"]),
    ("shadow", &["palette"]),
    ("stretch", &["field"]),
];

/// Options that still count when a `body` hook replaces the stages.
const KEPT_WITH_BODY: &[&str] = &["description", "palette", "hash", "fallback", "shadow", "speed.rate"];

/// Documents come nearest first: a name is looked up in its own document, then in those after it.
pub(crate) struct Resolver<'a> {
    documents: &'a [&'a Document],
    /// `None` where a fault leaves too little to build on.
    resolved: FxHashMap<LayerId, Option<Arc<Spec>>>,
    pub faults: Vec<Diagnostic>,
}

impl<'a> Resolver<'a> {
    pub fn new(documents: &'a [&'a Document]) -> Self {
        Self { documents, resolved: FxHashMap::default(), faults: Vec::new() }
    }

    pub fn layer(&self, (document, layer): LayerId) -> &'a Layer {
        &self.documents[document].layers[layer]
    }

    /// Looks `name` up from the document `first` on, and reports it if there is none.
    pub fn find(&mut self, name: &str, first: usize, span: Option<&Span>) -> Option<LayerId> {
        let documents = &self.documents[first..];
        for (offset, document) in documents.iter().enumerate() {
            if document.unreadable {
                return None;
            }
            if let Some(layer) = document.find(name) {
                return Some((first + offset, layer));
            }
        }
        // A suggestion scans every name, so only those that will be shown get one.
        let names = documents.iter().flat_map(|document| &document.layers).map(|layer| layer.name.as_str());
        let help = if self.faults.len() < limits::FAULTS_SHOWN { suggest(name, names) } else { String::new() };
        self.faults.push(Diagnostic {
            message: format!("there is no preset `{name}`"),
            span: span.cloned(),
            help,
            is_warning: false,
        });
        None
    }

    pub fn resolve(&mut self, id: LayerId) -> Option<Spec> {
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
            let layer = self.layer(next);
            let Some((parent, span)) = &layer.parent else { break Some(Arc::default()) };
            let first = (next.0 + usize::from(*parent == layer.name)).min(self.documents.len());
            match self.find(parent, first, Some(span)) {
                Some(parent) => next = parent,
                None => break None,
            }
        };
        for &id in chain.iter().rev() {
            base = base.and_then(|parent| self.lay_over(self.layer(id), &parent)).map(Arc::new);
            self.resolved.insert(id, base.clone());
        }
        base.map(|spec| Spec::clone(&spec).complete())
    }

    fn report_cycle(&mut self, cycle: &[LayerId]) {
        let mut names: Vec<&str> = cycle.iter().take(8).map(|&id| self.layer(id).name.as_str()).collect();
        if cycle.len() > names.len() {
            names.push("…");
        }
        let message = format!("`extends` goes in a circle: {} -> {}", names.join(" -> "), names[0]);
        let span = self.layer(cycle[0]).parent.as_ref().map(|(_, span)| span.clone());
        self.faults.push(Diagnostic {
            message,
            span,
            is_warning: false,
            help: "give one of them a `palette` in place of `extends`".into(),
        });
    }

    fn lay_over(&mut self, layer: &Layer, parent: &Spec) -> Option<Spec> {
        let mut spec = parent.clone();
        spec.set("description", Value::Unset);
        for (stale, causes) in STALE_AFTER {
            if layer.changes.iter().any(|(change, _)| causes.iter().any(|cause| alters(change, cause, parent))) {
                spec.set(stale, Value::Unset);
            }
        }
        for (change, _) in &layer.changes {
            apply(change, &mut spec);
        }
        let before = self.faults.len();
        self.check_inherited_inputs(layer, parent);
        self.check_stops(layer, &mut spec);
        self.check_body(layer, &spec);
        self.check_slots(layer, &spec);
        let lacks_palette =
            spec.colors("palette").is_empty() && (spec.has_open_palette() || !spec.has_hook(HookKind::Body));
        if lacks_palette && !layer.incomplete {
            let help = r#"add `palette = ["navy", "teal"]`, or `extends` with the name of another preset"#;
            self.fault(&layer.span, format!("the preset `{}` has no palette", layer.name), help);
        } else if lacks_palette {
            // A stand-in for the palette that failed, so that faults in hooks and children still surface.
            spec.set("palette", Value::Colors([[0.0; 3], [1.0; 3]].into()));
            spec.set("stops", Value::Unset);
        }
        (self.faults.len() == before && !layer.hooks_incomplete).then_some(spec)
    }

    fn fault(&mut self, span: &Span, message: impl Into<String>, help: impl Into<String>) {
        self.faults.push(Diagnostic::new(span.clone(), message, help));
    }

    /// Removing a param or texture, or giving only a new default, needs the parent to have it.
    fn check_inherited_inputs(&mut self, layer: &Layer, parent: &Spec) {
        let param = |name: &str| parent.params.iter().find(|param| param.name == name);
        let names =
            || parent.params.iter().map(|param| param.name.as_str()).chain(parent.textures.iter().map(String::as_str));
        for (change, span) in &layer.changes {
            let unknown = match change {
                Change::Param(name, None) if name != "palette" && param(name).is_none() => name,
                Change::Texture(name, false) if !parent.textures.contains(name) => name,
                Change::ParamDefault(name, readings) => {
                    match readings.iter().find(|(ty, _)| param(name).is_some_and(|param| param.ty == *ty)) {
                        Some((_, reading)) => self.faults.extend(reading.clone().err()),
                        None => self.fault(
                            span,
                            format!("the param `{name}` needs a `type`, since no parent declares it"),
                            "add one, such as `type = \"float\"`",
                        ),
                    }
                    continue;
                }
                _ => continue,
            };
            let help =
                closest(unknown, names()).map_or("delete this line".into(), |name| format!("did you mean `{name}`?"));
            self.fault(span, format!("there is no inherited `{unknown}` to remove"), help);
        }
    }

    /// Inherited stops give way to a palette of another length; the preset's own must fit.
    fn check_stops(&mut self, layer: &Layer, spec: &mut Spec) {
        let colors = spec.colors("palette").len();
        if !matches!(spec.get("stops"), Value::Stops(blends) if blends.len() + 1 != colors) {
            return;
        }
        spec.set("stops", Value::Unset);
        let own = layer.changes.iter().find(|(change, _)| matches!(change, Change::Set("stops", _)));
        if let Some((_, span)) = own.filter(|_| colors > 0 && !layer.incomplete) {
            let help = format!("give {colors} positions, or {} `[from, to]` pairs", colors - 1);
            self.fault(span, format!("these stops do not fit a palette of {colors} colours"), help);
        }
    }

    fn check_body(&mut self, layer: &Layer, spec: &Spec) {
        if !spec.has_hook(HookKind::Body) {
            return;
        }
        for (change, span) in &layer.changes {
            let key = match change {
                Change::Set(_, Value::Flag(false)) => continue,
                Change::Set(key, _) if !KEPT_WITH_BODY.contains(key) => key,
                Change::Reset(group, true) | Change::TurnOn(group) => GROUPS[*group].name,
                _ => continue,
            };
            let help = "remove it, or use `hooks.field`, `hooks.color` or `hooks.final` in place of `hooks.body`";
            self.fault(span, format!("`{key}` has no effect, since `hooks.body` replaces the stages"), help);
        }
    }

    fn check_slots(&mut self, layer: &Layer, spec: &Spec) {
        let vectors = spec
            .params
            .iter()
            .map(|param| if param.ty == ParamType::Palette { spec.colors("palette").len() } else { 1 });
        if vectors.sum::<usize>() > limits::PARAM_VECTORS {
            let help = format!(
                "use at most {}, counting each colour of an open palette; a vec4 can carry four numbers",
                limits::PARAM_VECTORS
            );
            return self.fault(&layer.span, format!("`{}` has more params than WebGL1 promises", layer.name), help);
        }
        if spec.textures.len() > limits::TEXTURES {
            let message = format!("`{}` has more textures than WebGL1 promises", layer.name);
            return self.fault(&layer.span, message, format!("use at most {}", limits::TEXTURES));
        }
        if let Some(param) = spec.params.iter().find(|param| spec.textures.contains(&param.name)) {
            self.fault(&layer.span, format!("`{}` is both a param and a texture", param.name), "rename one of them");
        }
    }
}

fn alters(change: &Change, key: &str, parent: &Spec) -> bool {
    match change {
        Change::Set(changed, value) => *changed == key && parent.get(key) != value,
        Change::Reset(group, on) => GROUPS[*group].name == key && (*on || parent.is_on(key)),
        Change::TurnOn(group) => GROUPS[*group].name == key && !parent.is_on(key),
        _ => false,
    }
}

fn apply(change: &Change, spec: &mut Spec) {
    match change {
        Change::Set(key, value) => spec.set(key, value.clone()),
        Change::TurnOn(group) => spec.groups_on[*group] = true,
        Change::Reset(group, on) => {
            spec.groups_on[*group] = *on;
            for option in GROUPS[*group].options() {
                spec.set(option.key, option.default.clone());
            }
        }
        Change::MultiplyRate(factor) => spec.set("speed.rate", Value::Number(spec.number("speed.rate") * factor)),
        Change::Param(name, param) => {
            spec.params.retain(|other| other.name != *name);
            spec.params.extend(param.clone());
        }
        Change::ParamDefault(name, readings) => {
            for param in spec.params.iter_mut().filter(|param| param.name == *name) {
                if let Some((_, Ok(default))) = readings.iter().find(|(ty, _)| *ty == param.ty) {
                    param.default.clone_from(default);
                }
            }
        }
        Change::Texture(name, kept) => {
            spec.textures.retain(|other| other != name);
            spec.textures.extend(kept.then(|| name.clone()));
        }
        Change::Hook(kind, hook) => spec.hooks[*kind as usize] = hook.clone(),
    }
}
