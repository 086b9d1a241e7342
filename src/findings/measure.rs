//! Measures of pictures. Results are in levels of 255 unless they say otherwise.

use badge_presets::WORD_AREA;
use badge_presets::options::Color;
use image::Rgb32FImage;

type Rgb = [f32; 3];

const BLOCK: u32 = 4;

pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

fn shown(color: &image::Rgb<f32>) -> Rgb {
    Color(color.0).shown().0
}

/// The mean colour of each block, which keeps the forms and drops the grain.
fn blocks(picture: &Rgb32FImage) -> Vec<Rgb> {
    let columns = picture.width() / BLOCK;
    let mut sums = vec![[0.0; 3]; (columns * picture.height() / BLOCK) as usize];
    for (x, y, color) in picture.enumerate_pixels() {
        let sum = &mut sums[(y / BLOCK * columns + x / BLOCK) as usize];
        *sum = std::array::from_fn(|channel| sum[channel] + shown(color)[channel] / (BLOCK * BLOCK) as f32);
    }
    sums
}

/// The standard deviation of the most varied channel.
pub fn spread(picture: &Rgb32FImage) -> f32 {
    let blocks = blocks(picture);
    let deviation = |channel: usize| {
        let centre = mean(blocks.iter().map(|color| color[channel]));
        mean(blocks.iter().map(|color| (color[channel] - centre).powi(2))).sqrt()
    };
    255.0 * (0..3).map(deviation).fold(0.0, f32::max)
}

pub fn change(a: &Rgb32FImage, b: &Rgb32FImage) -> f32 {
    255.0 * mean(blocks(a).as_flattened().iter().zip(blocks(b).as_flattened()).map(|(a, b)| (a - b).abs()))
}

pub fn behind_word(picture: &Rgb32FImage) -> impl Iterator<Item = Color> {
    let is_inside = |at: u32, side: u32, share: f32| (at as f32 / side as f32 - 0.5).abs() < share / 2.0;
    let pixels = picture.enumerate_pixels().filter(move |(x, y, _)| {
        (x + y) % 2 == 0
            && is_inside(*x, picture.width(), WORD_AREA[0])
            && is_inside(*y, picture.height(), WORD_AREA[1])
    });
    pixels.map(|(.., color)| Color(color.0))
}

/// One number a pixel.
pub struct Plane {
    pub values: Vec<f32>,
    width: usize,
}

impl Plane {
    pub fn grey(picture: &Rgb32FImage) -> Self {
        Self {
            values: picture.pixels().map(|color| 85.0 * shown(color).iter().sum::<f32>()).collect(),
            width: picture.width() as usize,
        }
    }

    pub fn minus(&self, other: &Self) -> Self {
        Self { values: self.values.iter().zip(&other.values).map(|(a, b)| a - b).collect(), width: self.width }
    }

    /// Each inner pixel, less the mean of the nine around it.
    pub fn detail(&self) -> Self {
        let rows: Vec<&[f32]> = self.values.chunks(self.width).collect();
        let at =
            |rows: &[&[f32]], x: usize| rows[1][x] - rows.iter().flat_map(|row| &row[x - 1..=x + 1]).sum::<f32>() / 9.0;
        Self {
            values: rows.windows(3).flat_map(|rows| (1..self.width - 1).map(move |x| at(rows, x))).collect(),
            width: self.width - 2,
        }
    }

    /// The root mean square.
    pub fn strength(&self) -> f32 {
        mean(self.values.iter().map(|value| value * value)).sqrt()
    }
}
