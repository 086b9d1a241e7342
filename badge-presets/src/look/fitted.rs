//! The gradient that comes closest to a typical frame of a material.

use super::canvas::{CHIP, Canvas};
use super::effort::HEAVY;
use crate::evaluator::LANES;
use crate::spec::options::{Color, Paint};

/// Premultiplied.
type Pixel = [f32; 4];

const COLUMNS: usize = 16;
const STOPS: usize = 5;
/// Seeds and times. The first is what the first badge of a page opens on.
const MOMENTS: [[f32; 2]; 5] = [[0.0, 0.0], [0.618, 1.3], [0.236, 4.7], [0.854, 11.0], [0.472, 29.0]];
/// A moment that is no further than this from the mean colour, in any channel, is typical.
const TYPICAL: f32 = 0.1;

/// The start of a CSS gradient, and where along it, in 0..1, a place on the chip lies.
type Shape = (&'static str, fn([f32; 2]) -> f32);

const WIDTH: f32 = CHIP.size[0] as f32;
const HEIGHT: f32 = CHIP.size[1] as f32;
const SHAPES: [Shape; 5] = [
    ("linear-gradient(0deg, ", |[_, y]| 0.5 + y),
    ("linear-gradient(90deg, ", |[x, _]| 0.5 + x),
    ("linear-gradient(45deg, ", |[x, y]| 0.5 + (x * WIDTH + y * HEIGHT) / (WIDTH + HEIGHT)),
    ("linear-gradient(135deg, ", |[x, y]| 0.5 + (x * WIDTH - y * HEIGHT) / (WIDTH + HEIGHT)),
    ("radial-gradient(", |[x, y]| (2.0 * (x * x + y * y)).sqrt()),
];

pub(super) fn gradient(canvas: &mut Canvas<'_>, work: u64) -> String {
    let (_, frame) = typical(canvas, work);
    let (shape, stops) = best_fit(&frame);
    css(shape, stops.map(|stop| straight(stop).hex()))
}

/// For a palette whose mean is the CSS colour `mean`. The canvases have it all black, and all white.
pub(super) fn gradient_between([black, white]: &mut [Canvas<'_>; 2], work: u64, mean: &str) -> String {
    let (moment, frame) = typical(white, work);
    let (shape, light) = best_fit(&frame);
    let (dark, _) = fit(&draw(black, moment), shape);
    let stop = |index: usize| {
        let [dark, light] = [dark, light].map(|stops| straight(stops[index]));
        let channel = |at: usize| {
            let (from, to) = (dark.color.0[at], light.color.0[at]);
            format!("calc({:.0} + {:.2} * {})", 255.0 * from, to - from, ["r", "g", "b"][at])
        };
        format!("rgb(from {mean} {} / {:.2})", [0, 1, 2].map(channel).join(" "), light.alpha)
    };
    css(shape, std::array::from_fn(stop))
}

fn draw(canvas: &mut Canvas<'_>, [seed, time]: [f32; 2]) -> [Pixel; LANES] {
    let [x, y] = [0, 1].map(|axis| std::array::from_fn(|lane| (place(lane)[axis] + 0.5) * CHIP.size[axis] as f32));
    canvas.premultiplied(&[x, y, [seed; LANES], [time; LANES]]).map(|pixel| pixel.map(|channel| channel.min(1.0)))
}

fn typical(canvas: &mut Canvas<'_>, work: u64) -> ([f32; 2], [Pixel; LANES]) {
    let moments = if work > HEAVY { &MOMENTS[2..3] } else { &MOMENTS };
    let frames: Vec<_> = moments.iter().map(|moment| (*moment, draw(canvas, *moment))).collect();
    let overall = mean(frames.iter().flat_map(|(_, frame)| frame));
    let distance = |frame: &[Pixel; LANES]| {
        mean(frame.iter()).iter().zip(overall).map(|(own, usual)| (own - usual).abs()).fold(TYPICAL, f32::max)
    };
    *frames.iter().min_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b))).expect("there are moments")
}

fn best_fit(frame: &[Pixel; LANES]) -> (Shape, [Pixel; STOPS]) {
    let fits = SHAPES.into_iter().map(|shape| (shape, fit(frame, shape)));
    let (shape, (stops, _)) = fits.min_by(|(_, a), (_, b)| a.1.total_cmp(&b.1)).expect("there are shapes");
    (shape, stops)
}

fn css((start, _): Shape, colors: [String; STOPS]) -> String {
    let stops = colors.iter().enumerate().map(|(index, color)| format!("{color} {}%", (100 * index + 50) / STOPS));
    format!("{start}{})", stops.collect::<Vec<_>>().join(", "))
}

/// A lane's place on a grid, in shares of the chip from its middle.
fn place(lane: usize) -> [f32; 2] {
    [(lane % COLUMNS, COLUMNS), (lane / COLUMNS, LANES / COLUMNS)]
        .map(|(at, count)| (at as f32 + 0.5) / count as f32 - 0.5)
}

/// The mean colour of each band, and the squared error that is left.
fn fit(frame: &[Pixel; LANES], (_, position): Shape) -> ([Pixel; STOPS], f32) {
    let bands: [usize; LANES] =
        std::array::from_fn(|lane| ((position(place(lane)) * STOPS as f32) as usize).min(STOPS - 1));
    let stops: [Pixel; STOPS] = std::array::from_fn(|band| {
        mean(frame.iter().zip(bands).filter(|(_, own)| *own == band).map(|(color, _)| color))
    });
    let errors = frame.iter().zip(bands).flat_map(|(color, band)| color.iter().zip(stops[band]));
    (stops, errors.map(|(own, stop)| (own - stop) * (own - stop)).sum())
}

fn mean<'a>(pixels: impl Iterator<Item = &'a Pixel>) -> Pixel {
    let add = |(sum, count): (Pixel, f32), pixel: &Pixel| ([0, 1, 2, 3].map(|at| sum[at] + pixel[at]), count + 1.0);
    let (sum, count) = pixels.fold(([0.0; 4], 0.0), add);
    sum.map(|channel| channel / count)
}

fn straight([r, g, b, alpha]: Pixel) -> Paint {
    Paint { color: Color([r, g, b].map(|channel| channel / alpha.max(1e-6))), alpha }
}
