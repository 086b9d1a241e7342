//! What to write and where: from the flags, then `[gen]`, then the app's layout.

use std::path::{Path, PathBuf};

use badge_presets::{Preset, Project};
use same_file::is_same_file;

use crate::cli::Gen;
use crate::emit::{File, Target, react};
use crate::input::{self, Input};
use crate::output::Origin;
use crate::report::Result;
use crate::{app, paths};

pub struct Destination {
    pub target: Target,
    pub folder: PathBuf,
    /// The folder that the app's own paths start from.
    pub app: PathBuf,
    /// As the files in `folder` state it.
    pub origin: Origin,
    /// The presets file was found in a folder above, so nobody has asked for it.
    pub is_origin_guessed: bool,
}

/// The target that the flags or `[gen]` name.
pub fn named_target(arguments: &Gen, project: &Project) -> Option<Target> {
    arguments.target.or_else(|| input::target_of(project).ok()?)
}

impl Destination {
    pub fn new(arguments: &Gen, input: &Input, project: &Project) -> Self {
        let named = named_target(arguments, project);
        let beside_file = input.path().parent().unwrap_or(Path::new(""));
        let is_named_alone = matches!(input, Input::Named(_)) && project.settings().is_none();
        let app = if is_named_alone { Path::new("") } else { beside_file };
        // A Rust module has no place among components, nor they among Rust sources.
        let shares_folder = |own: Target| (own == Target::Rust) == (named == Some(Target::Rust));
        let configured = project
            .settings()
            .and_then(|settings| Some(app.join(settings.out.as_ref()?)))
            .filter(|_| input::target_of(project).ok().flatten().is_none_or(shares_folder));
        let out = arguments.out.clone().or(configured);
        let target = named.unwrap_or_else(|| app::default_target(app, out.as_deref()));
        let folder = out.unwrap_or_else(|| app.join(app::default_folder(app, target)));
        let origin = project.path().map_or(Origin::BuiltIns, |path| Origin::File(paths::file_from(&folder, path)));
        Self { target, folder, app: app.to_owned(), origin, is_origin_guessed: matches!(input, Input::Above(_)) }
    }

    pub fn must_import_stylesheet(&self) -> bool {
        self.target == Target::React && app::has_only_the_pages_router(&self.app)
    }

    pub fn files(&self, presets: &[Preset]) -> Result<Vec<File>> {
        if self.must_import_stylesheet() { Ok(react::files(presets, false)) } else { self.target.emit(presets) }
    }

    /// Where an origin's presets file is from here.
    pub fn path_of(&self, origin: &Origin) -> Option<PathBuf> {
        if let Origin::File(path) = origin { Some(self.folder.join(path)) } else { None }
    }

    pub fn is_own(&self, origin: &Origin) -> bool {
        let paths = || self.path_of(origin).zip(self.path_of(&self.origin));
        *origin == self.origin || paths().is_some_and(|(theirs, ours)| is_same_file(theirs, ours).unwrap_or(false))
    }
}
