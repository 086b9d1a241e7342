//! Painting: chips in, sheets out. It knows nothing of badges, clocks or the page.

mod brush;
mod programs;
mod sheet;

use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGlRenderingContext as Gl, WebGlTexture};

use super::pace::Moment;
use crate::Preset;
use brush::Brush;
pub use brush::new_texture;
pub use programs::Readiness;
pub use sheet::shared_context;

const ROW_WIDTH: u32 = 1024;

/// The params and textures that a badge has set, by their place in its preset.
pub trait Inputs {
    fn values(&self, index: usize) -> Option<&[f32]>;
    fn texture(&self, index: usize, repeats: bool, gl: &Gl) -> Option<WebGlTexture>;
}

/// One picture of one badge.
pub struct Chip<'a> {
    pub preset: &'a Preset,
    pub inputs: Option<&'a dyn Inputs>,
    /// What the renderer has worked out: for the moment, and for the lap that fades.
    pub driven: [&'a [Driven]; 2],
    pub size: [u32; 2],
    /// Its height, in the heights that the shader is told of.
    pub zoom: f32,
    pub seed: f32,
    pub moment: Moment,
}

/// A uniform, and its one or two numbers.
pub type Driven = (&'static str, Vec<f32>);

impl Chip<'_> {
    /// Those of the param of this index.
    pub fn values(&self, index: usize) -> &[f32] {
        self.inputs.and_then(|inputs| inputs.values(index)).unwrap_or(self.preset.params[index].default)
    }
}

/// In device pixels, from the bottom left of the sheet.
#[derive(Clone, Copy)]
pub struct Place {
    pub corner: [u32; 2],
    pub size: [u32; 2],
}

pub struct Painter {
    pub sheet: HtmlCanvasElement,
    brush: Brush,
    max_side: u32,
}

impl Painter {
    pub fn new(gl: Gl) -> Option<Self> {
        Some(Self { sheet: gl.canvas()?.unchecked_into(), brush: Brush::new(gl)?, max_side: 4096 })
    }

    pub fn is_lost(&self) -> bool {
        self.brush.gl.is_context_lost() || self.max_side < 64
    }

    /// Compiles on first use.
    pub fn prepare(&mut self, chip: &Chip<'_>, waits: bool) -> Readiness {
        self.brush.prepare(chip, waits)
    }

    /// Draws as many of the first chips as one sheet holds, and gives their places: none, if the GPU refuses that sheet.
    /// All are drawn before any is copied, since each switch between the two makes the browser wait for the GPU.
    pub fn paint(&mut self, chips: &[Chip<'_>]) -> Vec<Place> {
        let (places, size) = self.lay_out(chips);
        if !sheet::fit(&self.sheet, &self.brush.gl, size) {
            self.max_side /= 2;
            self.rest();
            return Vec::new();
        }
        chips.iter().zip(&places).for_each(|(chip, place)| self.brush.draw(chip, *place));
        places
    }

    /// Gives its memory back.
    pub fn rest(&mut self) {
        sheet::fit(&self.sheet, &self.brush.gl, [1, 1]);
        self.brush.rest();
    }

    fn lay_out(&self, chips: &[Chip<'_>]) -> (Vec<Place>, [u32; 2]) {
        let [mut x, mut y, mut right, mut top] = [0; 4];
        let mut places = Vec::new();
        for chip in chips {
            let scale = (f64::from(self.max_side) / f64::from(chip.size[0].max(chip.size[1]))).min(1.0);
            let size @ [width, height] = chip.size.map(|side| ((f64::from(side) * scale + 0.5) as u32).max(1));
            if x + width > ROW_WIDTH.max(right).min(self.max_side) {
                (x, y) = (0, top);
            }
            if y + height > self.max_side {
                break;
            }
            places.push(Place { corner: [x, y], size });
            // Derivatives are taken over blocks of 2 x 2 pixels, so each chip starts on one.
            x += width + width % 2;
            (right, top) = (right.max(x), top.max(y + height + height % 2));
        }
        (places, [right, top])
    }
}
