//! The mark in a generated file, by which a later run knows where it came from and whether anyone has edited it.
//!
//! `badgekit checksum BYTES [shape SHAPE] [from ORIGIN[#PRESET]]`

use std::fs;
use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::shape;
use crate::report::{Failure, Result};

/// What a generated file holds in place of its mark until [`stamp`] fills it in.
pub const MARK: &str = "badgekit checksum 0000000000000000";
const LABEL: &str = "badgekit checksum ";
const BUILT_INS: &str = "built-ins";
/// What is left means nothing in a comment or a JSON string.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'/').remove(b'-').remove(b'_');

/// What a file was made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Unstated,
    BuiltIns,
    /// A presets file, from the generated file's folder, so that it holds in every clone.
    File(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub origin: Origin,
    /// Set where the file is there because its origin lists this preset.
    pub preset: Option<String>,
}

impl Mark {
    pub const PLAIN: Self = Self { origin: Origin::Unstated, preset: None };

    fn text(&self) -> String {
        let origin = match &self.origin {
            Origin::Unstated => return String::new(),
            Origin::BuiltIns => BUILT_INS.into(),
            Origin::File(path) => {
                let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
                let start = if path.contains('/') { "" } else { "./" };
                format!("{start}{}", utf8_percent_encode(&path, ESCAPED))
            }
        };
        format!(" from {origin}{}", self.preset.as_ref().map(|name| format!("#{name}")).unwrap_or_default())
    }

    fn parse(text: &str) -> Self {
        let Some((_, from)) = text.split_once(" from ") else { return Self::PLAIN };
        let (origin, preset) = from.split_once('#').map_or((from, None), |(origin, name)| (origin, Some(name.into())));
        let path = || percent_decode_str(origin).decode_utf8_lossy().into_owned().into();
        Self { origin: if origin == BUILT_INS { Origin::BuiltIns } else { Origin::File(path()) }, preset }
    }
}

fn checksum(text: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}

/// The part of a mark that outlives a formatter. `unmarked` holds [`MARK`].
fn shape_text(name: &Path, unmarked: &str) -> Option<String> {
    shape::of(name, unmarked).map(|shape| format!(" shape {}", checksum(&shape)))
}

/// Fills in the file's [`MARK`].
pub fn stamp(name: &Path, text: &str, mark: &Mark) -> String {
    let whole = [MARK, &shape_text(name, text).unwrap_or_default(), &mark.text()].concat();
    let text = text.replacen(MARK, &whole, 1);
    text.replacen(MARK, &format!("{LABEL}{}", checksum(&text)), 1)
}

/// What stands at a path.
#[derive(Debug)]
pub enum Found {
    Nothing,
    Foreign,
    Edited(Mark),
    /// badgekit wrote it, and at most a formatter has touched it since. The text holds [`MARK`].
    Generated(Mark, String),
}

impl Found {
    pub fn at(path: &Path) -> Result<Self> {
        match fs::read(path) {
            // Git converts line endings on checkout, which is no edit.
            Ok(bytes) => Ok(Self::of(
                path,
                &String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n"),
            )),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Ok(if path.is_symlink() { Self::Foreign } else { Self::Nothing })
            }
            Err(error) => Err(Failure::new(
                format!("cannot read {}: {error}", path.display()),
                "move it away, or choose another `--out`",
            )),
        }
    }

    fn of(path: &Path, text: &str) -> Self {
        let whole = text.find(LABEL).and_then(|start| text[start..].split(['\n', '"']).next());
        let Some((whole, (start, rest))) = whole.and_then(|whole| Some((whole, whole.split_at_checked(MARK.len())?)))
        else {
            return Self::Foreign;
        };
        let (mark, unmarked) = (Mark::parse(rest), text.replacen(whole, MARK, 1));
        let is_untouched = start.ends_with(&checksum(&text.replacen(start, MARK, 1)))
            || shape_text(path, &unmarked).is_some_and(|shape| rest == shape + &mark.text());
        if is_untouched { Self::Generated(mark, unmarked) } else { Self::Edited(mark) }
    }

    /// Whether it says what `text` says, however it is formatted.
    pub fn matches(&self, path: &Path, text: &str) -> bool {
        let Self::Generated(_, own) = self else { return false };
        own == text || shape::of(path, own).is_some_and(|shape| Some(shape) == shape::of(path, text))
    }

    pub fn mark(&self) -> Option<&Mark> {
        match self {
            Self::Edited(mark) | Self::Generated(mark, _) => Some(mark),
            Self::Nothing | Self::Foreign => None,
        }
    }
}
