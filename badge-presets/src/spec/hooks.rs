//! Users' GLSL, and the way back from a place in it to the file they typed it in.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::includes::Includes;
use crate::diagnostic::Diagnostic;
use crate::node::Entry;
use crate::source::{Loader, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HookKind {
    Functions,
    Uv,
    Field,
    Body,
    Color,
    Final,
}

impl HookKind {
    /// In the order that they run.
    pub const ALL: [Self; 6] = [Self::Functions, Self::Uv, Self::Field, Self::Body, Self::Color, Self::Final];
    /// What every hook but `functions` can read and change.
    pub const VARIABLES: [&str; 6] = ["uv", "aspect", "t", "o", "f", "col"];

    pub fn name(self) -> &'static str {
        ["functions", "uv", "field", "body", "color", "final"][self as usize]
    }

    pub fn doc(self) -> &'static str {
        match self {
            Self::Functions => "GLSL at file scope: functions, constants and structs for the other hooks.",
            Self::Uv => "Runs first. Change `uv` to bend the picture, or `t` to bend time.",
            Self::Field => "Runs on the stretched field. Change `f`, which picks the colour, in 0..1.",
            Self::Body => "Replaces all the stages. Set `col`.",
            Self::Color => "Runs after the palette, before tint, hill, sheen and glint. Change `col`.",
            Self::Final => "Runs on the finished picture. Change `col`.",
        }
    }
}

/// A hook, or a whole shader.
#[derive(Debug)]
pub(crate) struct Hook {
    pub code: String,
    /// Where the preset gives it.
    pub declared: Span,
    /// The code as it was typed: in a TOML string, with its quotes and escapes.
    typed: Span,
    /// Where its includes start from.
    pub folder: PathBuf,
    pub includes: Includes,
}

impl Hook {
    pub(super) fn read(
        entry: &Entry,
        max_bytes: usize,
        folder: &Path,
        loader: &mut Loader,
    ) -> Result<Self, Diagnostic> {
        let (node, declared) = (&entry.node, entry.key_span.clone());
        if let Some(code) = node.as_text() {
            if code.len() > max_bytes {
                let message = format!("this code is over the limit of {} KiB", max_bytes / 1024);
                let start = node.span.range.start;
                return Err(Diagnostic::new(node.span.source.span(start..start), message, "shorten it"));
            }
            if [".glsl", ".frag", ".fs"].iter().any(|ending| code.ends_with(ending)) && !code.contains([';', '\n']) {
                return Err(
                    node.fault("this looks like a file name, not GLSL", format!("write `{{ file = {code:?} }}`"))
                );
            }
            let includes = Includes::read(code, folder, loader);
            return Ok(Self {
                code: code.to_owned(),
                declared,
                typed: node.span.clone(),
                folder: folder.into(),
                includes,
            });
        }
        let example = r#"{ file = "waves.glsl" }"#;
        let entries = node.table(example).map_err(|_| node.mismatch("GLSL in quotes, or a file", example))?;
        if let Some(entry) = entries.iter().find(|entry| entry.key != "file") {
            return Err(entry.unknown(["file"]));
        }
        let file = &entries
            .first()
            .ok_or_else(|| node.fault("this table names no file", format!("for example, `{example}`")))?
            .node;
        let path = folder.join(file.text(r#""waves.glsl""#)?);
        let source = loader.load(&path, max_bytes).map_err(|cause| {
            file.fault(
                format!("cannot read {}: {cause}", path.display()),
                "the path starts at the folder of the presets file",
            )
        })?;
        let folder = path.parent().unwrap_or(folder).to_owned();
        let includes = Includes::read(&source.text, &folder, loader);
        Ok(Self { code: source.text.clone(), declared, typed: source.span(0..source.text.len()), folder, includes })
    }

    /// Where a range of `code` stands in the user's file.
    pub fn locate(&self, range: Range<usize>) -> Span {
        let is_quoted = self.typed.range.len() != self.code.len();
        let place = |offset| self.typed.range.start + if is_quoted { self.typed_offset(offset) } else { offset };
        self.typed.source.span(place(range.start)..place(range.end))
    }

    /// Walks the TOML string as typed beside the decoded one, stepping over quotes and escapes.
    fn typed_offset(&self, offset: usize) -> usize {
        let typed = self.typed.text();
        let has_escapes = typed.starts_with('"');
        let mut rest = match typed.strip_prefix("\"\"\"").or(typed.strip_prefix("'''")) {
            Some(body) => body.strip_prefix("\r\n").or(body.strip_prefix('\n')).unwrap_or(body),
            None => &typed[1..],
        };
        let mut decoded = self.code[..offset].chars();
        loop {
            while has_escapes && rest.strip_prefix('\\').is_some_and(|after| after.starts_with(char::is_whitespace)) {
                rest = rest[1..].trim_start_matches([' ', '\t', '\r', '\n']);
            }
            let Some(letter) = decoded.next() else { return typed.len() - rest.len() };
            let width = match rest.as_bytes() {
                [b'\\', b'U', ..] if has_escapes => 10,
                [b'\\', b'u', ..] if has_escapes => 6,
                [b'\\', b'x', ..] if has_escapes => 4,
                [b'\\', ..] if has_escapes => 2,
                [b'\r', b'\n', ..] if letter == '\n' => 2,
                _ => letter.len_utf8(),
            };
            rest = rest.get(width..).unwrap_or_default();
        }
    }
}
