//! What stands still round the materials. One SVG describes it, which is also what the other formats are drawn from.

use std::sync::OnceLock;

use badge_presets::Preset;
use image::{GrayImage, Rgba, RgbaImage, imageops};
use minijinja::value::Serde;
use minijinja::{Value, context};
use resvg::{tiny_skia, usvg};
use serde::Serialize;

use super::badge::{Badge, Tone};
use crate::emit::Template;

/// Between the badges of a sheet, in CSS pixels.
const GAP: f32 = 12.0;

#[derive(Serialize)]
pub struct Scene {
    name: String,
    pub size: [u32; 2],
    pub scale: f32,
    pub chip: [u32; 2],
    /// The corner and the size of the part that moves.
    pub window: [[u32; 2]; 2],
    pub is_translucent: bool,
    /// None for a material alone.
    badges: Vec<Badge>,
    tone: Tone,
    is_sheet: bool,
    #[serde(skip)]
    layers: OnceLock<Layers>,
}

/// Premultiplied, as every picture here is.
struct Layers {
    under: RgbaImage,
    /// How far the material shows.
    chips: GrayImage,
    over: RgbaImage,
}

impl Scene {
    pub fn of_material(preset: &Preset, size: [u32; 2], scale: f32) -> Self {
        let is_translucent = preset.interface().is_translucent;
        Self { name: preset.name().into(), is_translucent, ..Self::new(size, size, Vec::new(), scale) }
    }

    pub fn of_badge(badge: Badge, tone: Tone, scale: f32) -> Self {
        let (name, window) = (badge.name(), [badge.chip_at, badge.chip]);
        Self { name, window, tone, is_translucent: true, ..Self::new(badge.size, badge.chip, vec![badge], scale) }
    }

    pub fn of_sheet(mut badges: Vec<Badge>, scale: f32) -> Self {
        let (gap, count) = ((GAP * scale) as u32, badges.len() as u32);
        let cell = [0, 1].map(|axis| gap + badges.iter().map(|badge| badge.size[axis]).max().unwrap_or(0));
        // About twice as wide as high.
        let columns = ((2.0 * count as f32 * cell[1] as f32 / cell[0] as f32).sqrt().ceil() as u32).clamp(1, count);
        let corner = |[column, row]: [u32; 2]| [gap + column * cell[0], gap + row * cell[1]];
        badges.iter_mut().zip(0..).for_each(|(badge, index)| badge.at = corner([index % columns, index / columns]));
        let name = badges.iter().map(Badge::name).collect::<Vec<_>>().join(", ");
        let size = corner([columns, count.div_ceil(columns)]);
        Self { name, is_sheet: true, ..Self::new(size, badges[0].chip, badges, scale) }
    }

    fn new(size: [u32; 2], chip: [u32; 2], badges: Vec<Badge>, scale: f32) -> Self {
        let (name, tone, layers) = Default::default();
        Self {
            name,
            size,
            scale,
            chip,
            window: [[0; 2], size],
            is_translucent: false,
            badges,
            tone,
            is_sheet: false,
            layers,
        }
    }

    /// `parts` names what to draw, and gives the moving picture.
    pub fn svg(&self, parts: Value) -> String {
        let greys = context! { dark => Tone::Dark.greys(), light => Tone::Light.greys() };
        Template::new(include_str!("../../templates/export/scene.svg.jinja"))
            .render(context! { scene => Serde(self), greys, parts })
    }

    /// The window with nothing but each badge's picture, over the pill's colour if that is known.
    pub fn materials(&self, mut pictures: Vec<RgbaImage>) -> RgbaImage {
        if self.badges.is_empty() {
            return pictures.swap_remove(0);
        }
        let ([corner, [width, height]], [grey, _]) = (self.window, self.tone.greys());
        let pill = if self.tone == Tone::Auto { [0; 4] } else { [grey, grey, grey, 255] };
        let mut window = RgbaImage::from_pixel(width, height, Rgba(pill));
        for (badge, picture) in self.badges.iter().zip(&pictures) {
            let [left, top] = [0, 1].map(|axis| badge.at[axis] + badge.chip_at[axis] - corner[axis]);
            picture.enumerate_pixels().for_each(|(x, y, pixel)| lay(pixel, 255, &mut window[(left + x, top + y)]));
        }
        window
    }

    pub fn whole(&self, pictures: Vec<RgbaImage>) -> RgbaImage {
        let (materials, [[left, top], _]) = (self.materials(pictures), self.window);
        let Some(Layers { under, chips, over }) = self.layers() else { return materials };
        let mut whole = under.clone();
        for (x, y, pixel) in materials.enumerate_pixels() {
            lay(pixel, chips[(left + x, top + y)][0], &mut whole[(left + x, top + y)]);
        }
        over.pixels().zip(whole.pixels_mut()).for_each(|(pixel, ground)| lay(pixel, 255, ground));
        whole
    }

    /// Which pixels move, unless all do.
    pub fn moving(&self) -> Option<&GrayImage> {
        self.layers().map(|layers| &layers.chips)
    }

    fn layers(&self) -> Option<&Layers> {
        let draw = || {
            let [under, chips, over] = ["under", "chips", "over"].map(|part| self.rasterised(part));
            Layers { under, chips: imageops::grayscale(&chips), over }
        };
        (!self.badges.is_empty()).then(|| self.layers.get_or_init(draw))
    }

    fn rasterised(&self, part: &str) -> RgbaImage {
        let svg = self.svg(Value::from_pairs([(part, true)]));
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &usvg::Resolvers::default())
            .expect("the template is valid");
        let [width, height] = self.size;
        let mut picture = RgbaImage::new(width, height);
        let mut canvas = tiny_skia::PixmapMut::from_bytes(&mut picture, width, height).expect("no side is zero");
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut canvas);
        picture
    }
}

/// `share` of a pixel, in 255ths, over `ground`.
fn lay(pixel: &Rgba<u8>, share: u8, ground: &mut Rgba<u8>) {
    let times = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
    let rest = 255 - times(pixel[3], share);
    ground.0 = std::array::from_fn(|at| times(pixel[at], share).saturating_add(times(ground[at], rest)));
}
