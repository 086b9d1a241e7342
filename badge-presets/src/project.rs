//! The driver: read the documents, choose and resolve presets, and build each one.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::source::Loader;
use crate::spec::{Document, LayerId, Resolver};
use crate::{Diagnostic, Preset, Rows, Settings, Source, Span, Spec, Style, limits, shader};

/// The text of the built-in presets.toml.
pub const BUILT_INS: &str = include_str!("../presets.toml");

static BUILT_IN_DOCUMENT: LazyLock<Document> = LazyLock::new(|| {
    let mut faults = Vec::new();
    let document =
        Document::read(&Source::new("built-in presets", BUILT_INS), Path::new(""), &mut Loader::default(), &mut faults);
    assert!(faults.is_empty(), "the built-in presets have faults: {faults:?}");
    document
});

/// What to compile.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// These presets, in place of all that the nearest document declares and includes.
    pub only: Option<Vec<String>>,
    /// More TOML, read in front of the project's, whose presets it may extend.
    pub overlay: Option<String>,
    pub style: Style,
}

/// The name that diagnostics give to [`Request::overlay`].
pub const OVERLAY: &str = "inline preset";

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
    document: Option<Document>,
    folder: PathBuf,
    loader: Loader,
    faults: Vec<Diagnostic>,
}

impl Project {
    pub fn read(path: &Path) -> Self {
        let mut project = Self::built_ins(path.parent().unwrap_or(Path::new("")));
        project.document = Some(match project.loader.load(path, limits::PRESETS_BYTES) {
            Ok(source) => Document::read(&source, &project.folder, &mut project.loader, &mut project.faults),
            Err(cause) => {
                let help = "name a presets file, or start one with `badgekit init`";
                project.faults.push(Diagnostic::unplaced(format!("cannot read {}: {cause}", path.display()), help));
                Document::unreadable()
            }
        });
        project
    }

    /// No presets file. An overlay's hook files are looked for in `folder`.
    pub fn built_ins(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), ..Self::default() }
    }

    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN_DOCUMENT.layers.iter().map(|layer| layer.name.as_str())
    }

    /// The presets file, unless it has only the built-ins.
    pub fn path(&self) -> Option<&Path> {
        self.loader.files.first().map(PathBuf::as_path)
    }

    pub fn settings(&self) -> Option<&Settings> {
        self.document.as_ref()?.settings.as_ref()
    }

    /// The presets that it gives unless a request names others.
    pub fn listed_names(&self) -> impl Iterator<Item = &str> {
        let document = self.document.as_ref().unwrap_or(&BUILT_IN_DOCUMENT);
        let included = document.include.iter().map(|(name, _)| name.as_str());
        included.chain(document.layers.iter().map(|layer| layer.name.as_str()))
    }

    /// Whether its own file has a preset of this name.
    pub fn declares(&self, name: &str) -> bool {
        self.document.iter().flat_map(|document| &document.layers).any(|layer| layer.name == name)
    }

    /// Whether its files still hold what was read.
    pub fn is_current(&self) -> bool {
        self.loader.is_current()
    }

    pub fn compile(&self, request: &Request) -> Outcome {
        let (mut loader, mut faults) = (self.loader.clone(), self.faults.clone());
        let overlay = request
            .overlay
            .as_ref()
            .map(|text| Document::read(&Source::new(OVERLAY, text), &self.folder, &mut loader, &mut faults));
        let documents: Vec<&Document> = overlay.iter().chain(&self.document).chain([&*BUILT_IN_DOCUMENT]).collect();

        let mut resolver = Resolver::new(&documents);
        let chosen = choose(&mut resolver, documents[0], request.only.as_deref());
        if chosen.is_empty() && faults.is_empty() && resolver.faults.is_empty() {
            faults.push(self.no_presets());
        }
        let specs = chosen.into_iter().filter_map(|id| {
            let layer = resolver.layer(id);
            Some((layer.name.as_str(), &layer.span, resolver.resolve(id)?))
        });
        let built = build_all(specs.collect(), request.style);
        faults.append(&mut resolver.faults);

        let mut presets: Vec<Preset> =
            built.into_iter().filter_map(|result| result.map_err(|more| faults.extend(more)).ok()).collect();
        if !faults.is_empty() {
            presets.clear();
        }
        Outcome { presets, warnings: Vec::new(), diagnostics: in_order(faults), files: loader.files }
    }

    fn no_presets(&self) -> Diagnostic {
        let file = self.loader.files.first().map_or(OVERLAY.into(), |path| path.display().to_string());
        Diagnostic::unplaced(
            format!("{file} has no presets"),
            "add a `[presets.name]` table with a `palette`, or `include` some built-ins",
        )
    }
}

fn choose(resolver: &mut Resolver<'_>, nearest: &Document, only: Option<&[String]>) -> Vec<LayerId> {
    let included: Vec<_> =
        nearest.include.iter().filter_map(|(name, span)| resolver.find(name, 0, Some(span))).collect();
    let mut chosen: Vec<LayerId> = match only {
        Some(names) => names.iter().filter_map(|name| resolver.find(name, 0, None)).collect(),
        None => included.into_iter().chain((0..nearest.layers.len()).map(|layer| (0, layer))).collect(),
    };
    let mut seen = FxHashSet::default();
    chosen.retain(|id| seen.insert(*id));
    chosen
}

fn build_all(specs: Vec<(&str, &Span, Spec)>, style: Style) -> Vec<Result<Preset, Vec<Diagnostic>>> {
    let build = |(name, span, spec)| build(name, span, spec, style);
    // Starting threads costs more than a few presets do.
    #[cfg(feature = "parallel")]
    if specs.len() > 8 {
        use rayon::prelude::*;
        return specs.into_par_iter().map(build).collect();
    }
    specs.into_iter().map(build).collect()
}

fn build(name: &str, span: &Span, spec: Spec, style: Style) -> Result<Preset, Vec<Diagnostic>> {
    let placed = |fault: Diagnostic| Diagnostic { span: fault.span.or_else(|| Some(span.clone())), ..fault };
    let linked = shader::link(&spec).map_err(|faults| faults.into_iter().map(placed).collect::<Vec<_>>())?;
    shader::validate(&linked, Rows::Up).map_err(|fault| vec![placed(fault)])?;
    Ok(Preset::new(name, span.clone(), spec, &linked, style))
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
