//! Where the parts of a badge lie. The lengths are those of templates/shared/badge.css, and a browser test compares them.

use badge_presets::{SHADOW_LAYERS, Word};
use serde::{Deserialize, Serialize};

use super::font::Font;
use super::text::{Line, Style};
use crate::report::{Failure, Result};

pub const CHIP_HEIGHT: f32 = 28.0;
const CHIP_RADIUS: f32 = 32.0;
const INSET: f32 = 12.0;
const PADDING: f32 = 4.0;
const RING: f32 = 1.0;
const BEFORE_SENTENCE: f32 = 10.0;
const AFTER_SENTENCE: f32 = 10.0;
const WORD: Style = Style { size: 13.0, leading: 16.0, weight: 600.0 };
const SENTENCE: Style = Style { size: 14.0, leading: 20.0, weight: 400.0 };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    #[default]
    Dark,
    Light,
    /// By the reader's colour scheme; only in an .svg
    Auto,
}

impl Tone {
    /// The greys of the pill and of its text.
    pub(super) fn greys(self) -> [u8; 2] {
        if self == Self::Light { [255, 0] } else { [10, 255] }
    }
}

/// All is in device pixels, from the corner of its ring.
#[derive(Serialize)]
pub struct Badge {
    /// Its place in the scene.
    pub at: [u32; 2],
    pub size: [u32; 2],
    ring: u32,
    pub chip_at: [u32; 2],
    pub chip: [u32; 2],
    pill_radius: f32,
    chip_radius: f32,
    word: Option<Lettering>,
    sentence: Lettering,
    ink: Option<Ink>,
}

#[derive(Serialize)]
struct Lettering {
    line: Line,
    /// The start of its baseline.
    at: [f32; 2],
}

#[derive(Serialize)]
struct Ink {
    color: String,
    shadow: String,
    opacity: f32,
    layers: &'static [[i8; 3]],
}

impl Badge {
    pub fn labelled(label: &str, text: &str, word: Word, font: &Font, scale: f32) -> Result<Self> {
        let line = Line::new(label, font, WORD)?;
        if line.text.is_empty() {
            return Err(Failure::new(
                "the label is empty",
                "give it a word, or leave `--label` out for the material alone",
            ));
        }
        let width = line.width + 2.0 * INSET;
        let badge =
            Self::around([width, CHIP_HEIGHT].map(|side| snapped(side, scale) as u32), width, text, font, scale)?;
        let ink =
            Ink { color: word.ink.hex(), shadow: word.shadow.hex(), opacity: word.opacity, layers: &SHADOW_LAYERS };
        let word = Lettering::new(line, badge.chip_at[0] as f32 + INSET * scale, badge.size[1], scale);
        Ok(Self { word: Some(word), ink: Some(ink), ..badge })
    }

    pub fn blank(chip: [u32; 2], text: &str, font: &Font, scale: f32) -> Result<Self> {
        Self::around(chip, chip[0] as f32 / scale, text, font, scale)
    }

    /// `width` is the chip's before it was rounded, in CSS pixels.
    fn around(chip: [u32; 2], width: f32, text: &str, font: &Font, scale: f32) -> Result<Self> {
        let line = Line::new(text, font, SENTENCE)?;
        let (ring, chip) = ((RING * scale).round(), chip.map(|side| side as f32));
        let rim = ring + (PADDING * scale).round();
        let beside = if line.text.is_empty() { 0.0 } else { BEFORE_SENTENCE + line.width + AFTER_SENTENCE };
        let inside = [snapped(width + beside, scale), chip[1].max(snapped(CHIP_HEIGHT, scale))];
        let size = inside.map(|side| (side + 2.0 * rim) as u32);
        let radius = |[width, height]: [f32; 2]| (width.min(height) / 2.0).min(CHIP_RADIUS * scale);
        Ok(Self {
            at: [0; 2],
            size,
            ring: ring as u32,
            chip_at: [rim as u32, (size[1] - chip[1] as u32) / 2],
            chip: chip.map(|side| side as u32),
            pill_radius: radius(inside) + rim - ring,
            chip_radius: radius(chip),
            word: None,
            sentence: Lettering::new(line, rim + (width + BEFORE_SENTENCE) * scale, size[1], scale),
            ink: None,
        })
    }

    /// What a screen reader says.
    pub fn name(&self) -> String {
        let parts = self.word.iter().chain([&self.sentence]).map(|each| each.line.text.as_str());
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ")
    }
}

impl Lettering {
    fn new(line: Line, left: f32, height: u32, scale: f32) -> Self {
        Self { at: [left, (height as f32 / 2.0 + line.baseline * scale).round()], line }
    }
}

/// Whole CSS pixels, in device pixels. A page would blur a picture of any other size.
fn snapped(length: f32, scale: f32) -> f32 {
    (length.round() * scale).round()
}
