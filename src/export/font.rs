//! The font of an export. None comes from the system, so that every machine gives the same file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use harfrust::font::Blob;
use skrifa::FontRef;

use crate::report::{Failure, Result};

const MAX_BYTES: u64 = 64 << 20;

pub struct Font {
    pub(super) name: String,
    pub(super) bytes: Blob,
}

impl Default for Font {
    fn default() -> Self {
        Self { name: "Inter".into(), bytes: damascene_fonts_inter::INTER_VARIABLE.into() }
    }
}

impl Font {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let unreadable = |cause: &dyn std::fmt::Display| {
            let help = format!("give a .ttf, .otf, .woff or .woff2 file of up to {} MB", MAX_BYTES >> 20);
            Failure::new(format!("cannot read {name} as a font: {cause}"), help)
        };
        let mut bytes = Vec::new();
        let length = File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        if length.map_err(|error| unreadable(&error))? as u64 > MAX_BYTES {
            return Err(unreadable(&"it is too large"));
        }
        let unpacked = match bytes.first_chunk() {
            Some(b"wOFF") => wuff::decompress_woff1(&bytes),
            Some(b"wOF2") => wuff::decompress_woff2(&bytes),
            _ => Ok(bytes),
        };
        let bytes = unpacked.map_err(|_| unreadable(&"it is damaged"))?;
        FontRef::from_index(&bytes, 0).map_err(|_| unreadable(&"it is none"))?;
        Ok(Self { name, bytes: bytes.into() })
    }
}
