//! The driver: read the documents, choose and resolve presets, and build each one.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashSet;

use crate::diagnostic::Diagnostic;
use crate::glsl::{self, Style};
use crate::limits;
use crate::material::Part;
use crate::node::Entry;
use crate::preset::Preset;
use crate::source::{Loader, Source, Span};
use crate::spec::{Document, DraftId, Reader, Resolver, Settings, Spec};

/// The text of the built-in presets.toml.
pub const BUILT_INS: &str = include_str!("../presets.toml");

const BUILT_IN_NAME: &str = "built-in presets";

static BUILT_IN_DOCUMENT: LazyLock<Document> = LazyLock::new(|| {
    let mut faults = Vec::new();
    let entries = Entry::all_from_toml(&Source::new(BUILT_IN_NAME, BUILT_INS));
    let document = read(entries.as_deref(), Path::new(""), &mut Loader::default(), &mut faults);
    assert!(faults.is_empty(), "the built-in presets have faults: {faults:?}");
    document
});

/// What to compile.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// These presets, in place of all that the nearest document declares and includes.
    pub only: Option<Vec<String>>,
    /// More presets, read in front of the project's, which they may extend.
    pub overlay: Option<Overlay>,
    pub style: Style,
}

/// The keys at the top of a document that is in no file, or what is wrong with its syntax.
#[derive(Clone, Debug)]
pub struct Overlay(pub Result<Vec<Entry>, Vec<Diagnostic>>);

/// From TOML.
impl<Text: AsRef<str>> From<Text> for Overlay {
    fn from(toml: Text) -> Self {
        Self(Entry::all_from_toml(&Source::new(OVERLAY_NAME, toml.as_ref())))
    }
}

const OVERLAY_NAME: &str = "inline preset";

#[derive(Debug)]
pub struct Outcome {
    /// Empty if there is any diagnostic.
    pub presets: Vec<Preset>,
    pub diagnostics: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// Every file that was read or looked for.
    pub files: Vec<PathBuf>,
}

/// A presets file with its hook files, read once, in front of the built-ins.
#[derive(Default)]
pub struct Project {
    source: Option<Arc<Source>>,
    document: Option<Document>,
    folder: PathBuf,
    loader: Loader,
    faults: Vec<Diagnostic>,
}

impl Project {
    pub fn read(path: &Path) -> Self {
        let mut project = Self::built_ins(path.parent().unwrap_or(Path::new("")));
        match project.loader.load(path, limits::PRESETS_BYTES) {
            Ok(source) => project.with_source(source),
            Err(cause) => {
                let help = "name a presets file, or start one with `badgekit init`";
                let fault = Diagnostic::unplaced(format!("cannot read {}: {cause}", path.display()), help);
                Self { document: Some(Document::unreadable()), faults: vec![fault], ..project }
            }
        }
    }

    /// As if the file at `path` held `text`. Hook files that it has read are not read again.
    pub fn with_text(&self, path: &Path, text: &str) -> Self {
        let project = Self { loader: self.loader.clone(), ..Self::built_ins(path.parent().unwrap_or(Path::new(""))) };
        project.with_source(Source::new(path.display().to_string(), text))
    }

    fn with_source(mut self, source: Arc<Source>) -> Self {
        let document = read(Entry::all_from_toml(&source).as_deref(), &self.folder, &mut self.loader, &mut self.faults);
        Self { source: Some(source), document: Some(document), ..self }
    }

    /// No presets file. An overlay's hook files are looked for in `folder`.
    pub fn built_ins(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), ..Self::default() }
    }

    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN_DOCUMENT.drafts.iter().map(|draft| draft.name.as_str())
    }

    /// The presets file, unless it has only the built-ins.
    pub fn path(&self) -> Option<&Path> {
        self.loader.files.first().map(PathBuf::as_path)
    }

    /// That of the presets file, without a byte order mark.
    pub fn text(&self) -> Option<&str> {
        self.source.as_ref().map(|source| source.text.as_str())
    }

    /// One preset with `extends` resolved, and no shader built. `None` if it has a fault that leaves too little.
    pub fn spec(&self, name: &str) -> Option<Arc<Spec>> {
        let documents: Vec<&Document> = self.document.iter().chain([&*BUILT_IN_DOCUMENT]).collect();
        let mut resolver = Resolver::new(&documents);
        resolver.find(name, 0, None).and_then(|id| resolver.resolve(id))
    }

    pub fn settings(&self) -> Option<&Settings> {
        self.document.as_ref()?.settings.as_ref()
    }

    /// The presets that it gives unless a request names others.
    pub fn listed_names(&self) -> impl Iterator<Item = &str> {
        self.document.as_ref().unwrap_or(&BUILT_IN_DOCUMENT).names().map(|(name, _)| name)
    }

    /// Whether its own file has a preset of this name.
    pub fn declares(&self, name: &str) -> bool {
        self.document.as_ref().is_some_and(|document| document.find(name).is_some())
    }

    /// Whether its files still hold what was read.
    pub fn is_current(&self) -> bool {
        self.loader.is_current()
    }

    pub fn compile(&self, request: &Request) -> Outcome {
        #[cfg(feature = "fast")]
        crate::material::prepare_library();
        let (mut loader, mut faults) = (self.loader.clone(), self.faults.clone());
        let overlay =
            request.overlay.as_ref().map(|own| read(own.0.as_deref(), &self.folder, &mut loader, &mut faults));
        let documents: Vec<&Document> = overlay.iter().chain(&self.document).chain([&*BUILT_IN_DOCUMENT]).collect();

        let mut resolver = Resolver::new(&documents);
        let chosen = choose(&mut resolver, documents[0], request.only.as_deref());
        if chosen.is_empty() && faults.is_empty() && resolver.faults.is_empty() {
            faults.push(self.no_presets());
        }
        let specs = chosen.into_iter().filter_map(|id| {
            let draft = resolver.draft(id);
            Some((draft.name.as_str(), &draft.span, resolver.resolve(id)?))
        });
        let built = build_all(specs.collect(), request.style);
        faults.append(&mut resolver.faults);

        let (mut presets, mut parts) = (Vec::with_capacity(built.len()), Vec::new());
        for result in built {
            match result {
                Ok((preset, own_parts)) => {
                    presets.push(preset);
                    parts.extend(own_parts);
                }
                Err(more) => faults.extend(more),
            }
        }
        faults.extend(unused(parts, faults.iter().any(|fault| !fault.is_warning)));
        let (warnings, diagnostics): (Vec<_>, Vec<_>) =
            in_order(faults).into_iter().partition(|fault| fault.is_warning);
        if !diagnostics.is_empty() {
            presets.clear();
        }
        Outcome { presets, diagnostics, warnings, files: loader.files }
    }

    fn no_presets(&self) -> Diagnostic {
        let file = self.loader.files.first().map_or(OVERLAY_NAME.into(), |path| path.display().to_string());
        Diagnostic::unplaced(
            format!("{file} has no presets"),
            "add a `[presets.name]` table with a `palette`, or `include` some built-ins",
        )
    }
}

fn read(
    entries: Result<&[Entry], &Vec<Diagnostic>>,
    folder: &Path,
    loader: &mut Loader,
    faults: &mut Vec<Diagnostic>,
) -> Document {
    match entries {
        Ok(entries) => Document::read(entries, &mut Reader { folder, loader, is_reserved: glsl::is_reserved, faults }),
        Err(slips) => {
            faults.extend_from_slice(slips);
            Document::unreadable()
        }
    }
}

fn choose(resolver: &mut Resolver<'_>, nearest: &Document, only: Option<&[String]>) -> Vec<DraftId> {
    let included: Vec<_> =
        nearest.include.iter().filter_map(|(name, span)| resolver.find(name, 0, Some(span))).collect();
    let mut chosen: Vec<DraftId> = match only {
        Some(names) => names.iter().filter_map(|name| resolver.find(name, 0, None)).collect(),
        None => included.into_iter().chain((0..nearest.drafts.len()).map(|draft| (0, draft))).collect(),
    };
    let mut seen = FxHashSet::default();
    chosen.retain(|id| seen.insert(*id));
    chosen
}

type Built = Result<(Preset, Vec<Part>), Vec<Diagnostic>>;

fn build_all(specs: Vec<(&str, &Span, Arc<Spec>)>, style: Style) -> Vec<Built> {
    let build = |(name, span, spec)| Preset::new(name, span, spec, style);
    #[cfg(feature = "fast")]
    if specs.len() > 1 {
        use rayon::prelude::*;
        return specs.into_par_iter().map(build).collect();
    }
    specs.into_iter().map(build).collect()
}

/// A parent may hold a part for its children. One that has failed may be the part's only user.
fn unused(parts: Vec<Part>, has_failure: bool) -> Vec<Diagnostic> {
    let place = |part: &Part| part.warning.span.as_ref().map(|span| (span.source.name.clone(), span.range.start));
    let used: FxHashSet<_> = parts.iter().filter(|part| part.is_used).map(place).collect();
    let is_due = |part: &Part| match place(part) {
        _ if !part.warning.is_warning => true,
        Some((source, _)) if source == BUILT_IN_NAME => false,
        own => !has_failure && !used.contains(&own),
    };
    parts.into_iter().filter(|part| !part.is_used && is_due(part)).map(|part| part.warning).collect()
}

/// By place, and once each: presets that inherit a hook share its faults.
fn in_order(mut faults: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let key = |fault: &Diagnostic| {
        (fault.span.as_ref().map(|span| (span.source.name.clone(), span.range.start)), fault.message.clone())
    };
    faults.sort_by_cached_key(key);
    faults.dedup_by_key(|fault| key(fault));
    faults
}
