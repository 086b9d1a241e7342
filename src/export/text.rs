//! One line of text as outlines, shaped and placed as a browser does.

use std::collections::BTreeMap;
use std::ops::Range;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use serde::Serialize;
use skrifa::instance::Size;
use skrifa::outline::pen::SvgPen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use super::font::Font;
use crate::report::{Failure, Result};

const MAX_CHARACTERS: usize = 1000;

/// In CSS pixels.
#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub leading: f32,
    pub weight: f32,
}

#[derive(Default, Serialize)]
pub struct Line {
    /// With its white space collapsed.
    pub text: String,
    /// In CSS pixels, as is `baseline`, which lies this far below the line's middle.
    pub width: f32,
    pub baseline: f32,
    /// CSS pixels to one of the font's units, which the rest is in. Their y points up.
    pub unit: f32,
    /// SVG paths, by glyph.
    outlines: BTreeMap<u32, String>,
    glyphs: Vec<Glyph>,
}

#[derive(Serialize)]
struct Glyph {
    id: u32,
    x: i32,
    y: i32,
}

impl Line {
    pub fn new(text: &str, font: &Font, style: Style) -> Result<Self> {
        let text = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        if text.chars().count() > MAX_CHARACTERS {
            return Err(Failure::new("this text is too long", format!("the limit is {MAX_CHARACTERS} characters")));
        }
        let damaged = || Failure::new(format!("the font {} is damaged", font.name), "give another with `--font`");
        let axes = [("wght", style.weight), ("opsz", style.size)];
        let face = FontRef::from_index(&font.bytes, 0).map_err(|_| damaged())?;
        let location = face.axes().location(axes);
        let metrics = face.metrics(Size::new(style.size), &location);
        let instance = harfrust::Font::new(font.bytes.clone(), 0).filter(|_| metrics.units_per_em > 0);
        let instance = instance.ok_or_else(damaged)?.instance_builder().variations(axes).build();

        let (shaper, mut line, mut x) = (ShaperFont::new(&instance), Self::default(), 0);
        for (run, direction) in runs(&text) {
            let mut buffer = Buffer::new();
            buffer.push_str(&text[run.clone()]);
            buffer.set_direction(direction);
            buffer.guess_segment_properties();
            harfrust::shape(&shaper, &mut buffer, ShapeOptions::new()).map_err(|_| damaged())?;
            for (glyph, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
                let (id, cluster) = (GlyphId::new(glyph.glyph_id), &text[run.start + glyph.cluster as usize..]);
                let is_plain = id != GlyphId::NOTDEF && face.color_glyphs().get(id).is_none();
                let outline =
                    face.outline_glyphs().get(id).filter(|_| is_plain && !cluster.starts_with(char::is_control));
                let mut pen = SvgPen::with_precision(0);
                let outline = outline.ok_or_else(|| missing(cluster, &face, font))?;
                outline.draw((Size::unscaled(), &location), &mut pen).map_err(|_| damaged())?;
                if !pen.is_empty() {
                    line.outlines.insert(glyph.glyph_id, pen.into());
                    line.glyphs.push(Glyph { id: glyph.glyph_id, x: x + place.x_offset, y: place.y_offset });
                }
                x += place.x_advance;
            }
        }
        // Browsers round these to whole pixels, and give an odd one of the leading to the lower side.
        let (ascent, descent) = (metrics.ascent.round(), -metrics.descent.round());
        let baseline = ((style.leading - ascent - descent) / 2.0).floor() + ascent - style.leading / 2.0;
        let unit = style.size / f32::from(metrics.units_per_em);
        Ok(Self { text, width: x as f32 * unit, baseline, unit, ..line })
    }
}

/// From left to right, each of one script and one direction.
fn runs(text: &str) -> Vec<(Range<usize>, Direction)> {
    if text.is_empty() {
        return Vec::new();
    }
    let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let by_script = |run: Range<usize>| {
        let scripts = text[run.clone()].char_indices().map(|(at, letter)| (run.start + at, letter.script()));
        let mut changes: Vec<_> =
            scripts.filter(|(_, own)| ![Script::Common, Script::Inherited].contains(own)).collect();
        changes.dedup_by_key(|(_, script)| *script);
        let ends: Vec<usize> =
            [run.start].into_iter().chain(changes.iter().skip(1).map(|(at, _)| *at)).chain([run.end]).collect();
        let parts = ends.array_windows().map(|&[start, end]| start..end);
        match levels[run.start].is_rtl() {
            true => parts.rev().map(|part| (part, Direction::RightToLeft)).collect::<Vec<_>>(),
            false => parts.map(|part| (part, Direction::LeftToRight)).collect(),
        }
    };
    runs.into_iter().flat_map(by_script).collect()
}

/// `cluster` starts with the letter that lacks a glyph, or whose accent does.
fn missing(cluster: &str, face: &FontRef<'_>, font: &Font) -> Failure {
    let lacking = cluster.chars().take(4).find(|letter| letter.is_control() || face.charmap().map(*letter).is_none());
    let (letter, what) = match lacking {
        Some(letter) => (letter, "no glyph"),
        None => (cluster.chars().next().unwrap_or_default(), "only a coloured picture"),
    };
    Failure::new(
        format!("the font {} has {what} for {letter:?} (U+{:04X})", font.name, u32::from(letter)),
        "leave it out, or give a font that has its outline with `--font FILE`",
    )
}
