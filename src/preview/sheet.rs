//! A contact sheet: each picture as the chip of a black pill, with its preset's name beside it.

use image::{Rgba, RgbaImage};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

const PAGE: Rgba<u8> = Rgba([244, 244, 245, 255]);
const PILL: Rgba<u8> = Rgba([10, 10, 10, 255]);
const TEXT: Rgba<u8> = Rgba([255; 4]);
const FONT: RasterHeight = RasterHeight::Size32;
const LETTER: u32 = get_raster_width(FontWeight::Regular, FONT) as u32;
const RIM: u32 = 8;
const GAP: u32 = 24;

pub struct Sheet<'a> {
    names: Vec<&'a str>,
    chip: [u32; 2],
    pill: [u32; 2],
    columns: u32,
}

impl<'a> Sheet<'a> {
    pub fn new(names: Vec<&'a str>, chip: [u32; 2]) -> Self {
        let longest = names.iter().map(|name| name.len() as u32).max().unwrap_or(0);
        let pill = [RIM + chip[0] + longest * LETTER + 2 * GAP, chip[1].max(FONT as u32) + 2 * RIM];
        // About twice as wide as high.
        let columns = (2.0 * names.len() as f32 * (pill[1] + GAP) as f32 / (pill[0] + GAP) as f32).sqrt().ceil() as u32;
        Self { columns: columns.clamp(1, names.len().max(1) as u32), names, chip, pill }
    }

    pub fn size(&self) -> [u64; 2] {
        let counts = [self.columns, (self.names.len() as u32).div_ceil(self.columns)];
        [0, 1].map(|axis| u64::from(counts[axis]) * u64::from(self.pill[axis] + GAP) + u64::from(GAP))
    }

    pub fn draw(&self, chips: &[RgbaImage]) -> RgbaImage {
        let mut page = RgbaImage::from_pixel(self.size()[0] as u32, self.size()[1] as u32, PAGE);
        for ((name, chip), index) in self.names.iter().zip(chips).zip(0..) {
            let (left, top) =
                (GAP + index % self.columns * (self.pill[0] + GAP), GAP + index / self.columns * (self.pill[1] + GAP));
            let centred = |height: u32| top + (self.pill[1] - height) / 2;
            rounded(&mut page, [left, top], self.pill, |_, _| PILL);
            rounded(&mut page, [left + RIM, centred(self.chip[1])], self.chip, |x, y| *chip.get_pixel(x, y));
            label(&mut page, [left + RIM + self.chip[0] + GAP * 3 / 4, centred(FONT as u32)], name);
        }
        page
    }
}

/// `color` is premultiplied.
fn blend(page: &mut RgbaImage, x: u32, y: u32, color: Rgba<u8>, share: f32) {
    for (old, new) in page.get_pixel_mut(x, y).0.iter_mut().zip(color.0) {
        *old = (f32::from(*old) * (1.0 - share * f32::from(color[3]) / 255.0) + f32::from(new) * share).round() as u8;
    }
}

fn rounded(
    page: &mut RgbaImage,
    [left, top]: [u32; 2],
    [width, height]: [u32; 2],
    color: impl Fn(u32, u32) -> Rgba<u8>,
) {
    let radius = (width.min(height) as f32 / 2.0).min(64.0);
    let beyond =
        |at: u32, side: u32| ((at as f32 + 0.5 - side as f32 / 2.0).abs() - side as f32 / 2.0 + radius).max(0.0);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let inside = radius - beyond(x, width).hypot(beyond(y, height)) + 0.5;
        blend(page, left + x, top + y, color(x, y), inside.clamp(0.0, 1.0));
    }
}

fn label(page: &mut RgbaImage, [left, top]: [u32; 2], text: &str) {
    for (glyph, start) in text
        .chars()
        .filter_map(|letter| get_raster(letter, FontWeight::Regular, FONT))
        .zip((left..).step_by(LETTER as usize))
    {
        for (row, y) in glyph.rows().zip(top..) {
            row.iter().zip(start..).for_each(|(ink, x)| blend(page, x, y, TEXT, f32::from(*ink) / 255.0));
        }
    }
}
