//! One badge.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::inputs::LiveInputs;
use super::interface::{SEED_STEP, SURFACE_UNIT};
use super::motion::Moving;
use super::pace::Moment;
use super::painter::{Chip, Place};
use super::watcher::{CanvasBox, number_text};
use crate::{Options, Preset};

/// A slot, and which of the badges that have held it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BadgeId {
    /// Gives the default seed.
    pub(super) slot: usize,
    pub(super) serial: u32,
}

pub struct Badge {
    pub(super) id: BadgeId,
    pub(super) canvas: HtmlCanvasElement,
    pub(super) preset: Preset,
    /// Made when one is first set, so that their code stays out of an app that sets none.
    pub(super) inputs: Option<Box<dyn LiveInputs>>,
    pub(super) motion: Option<Box<dyn Moving>>,
    pub(crate) sizes_forms_by_area: bool,
    pub(super) options: Options,
    pub(super) clock: f64,
    pub(super) has_own_clock: bool,
    pub(super) measured: Option<CanvasBox>,
    /// Its place among the visible ones.
    pub(super) visible_at: Option<usize>,
    /// Its canvas does not show its present state.
    pub(super) is_stale: bool,
    /// Its picture has less than full detail.
    pub(super) is_rough: bool,
    pub(super) is_moving: bool,
    pub(super) is_broken: bool,
}

impl Badge {
    pub(super) fn new(id: BadgeId, canvas: &HtmlCanvasElement, preset: &Preset, clock: f64) -> Self {
        Self {
            id,
            canvas: canvas.clone(),
            preset: *preset,
            inputs: None,
            motion: preset.motion.map(|motion| (motion.start)(motion)),
            sizes_forms_by_area: false,
            options: Options::default(),
            clock,
            has_own_clock: false,
            measured: None,
            visible_at: None,
            is_stale: true,
            is_rough: false,
            is_moving: false,
            is_broken: false,
        }
    }

    pub fn set_options(&mut self, options: Options) {
        let Options { seed, speed, time, .. } = options;
        if !(f64::from(seed.unwrap_or(0.0)) + speed + time.unwrap_or(0.0)).is_finite() {
            super::complain("badgekit: a seed, speed or time is ignored, since it is not a finite number.");
        }
        let speed = if speed.is_finite() { speed } else { 1.0 };
        self.options = Options { seed: seed.filter(|seed| seed.is_finite()), speed, ..options };
        if let Some(time) = time.filter(|time| time.is_finite()) {
            (self.clock, self.has_own_clock) = (time, true);
            self.motion.iter_mut().for_each(|motion| motion.restart());
        }
    }

    pub(super) fn chip(&self, size: [u32; 2]) -> Chip<'_> {
        let seed = self.options.seed.unwrap_or((self.id.slot as f64 * SEED_STEP).fract() as f32);
        let inputs = self.inputs.as_deref().map(|inputs| inputs as _);
        let zoom =
            if self.sizes_forms_by_area { (size[1] as f32 / size[0] as f32).sqrt() / SURFACE_UNIT as f32 } else { 1.0 };
        let driven = self.motion.as_deref().map_or([&[][..]; 2], Moving::uniforms);
        Chip { preset: &self.preset, inputs, driven, size, zoom, seed, moment: Moment::of(self.clock) }
    }

    /// Before each frame in which it moves.
    pub(super) fn advance(&mut self, seconds: f64) {
        self.clock += seconds * self.options.speed;
        self.motion.iter_mut().for_each(|motion| motion.advance(seconds, &self.canvas));
    }

    /// Before each picture.
    pub(super) fn refresh(&mut self, size: [u32; 2]) {
        self.inputs.iter_mut().for_each(|inputs| inputs.refresh(&self.canvas));
        if let Some(mut motion) = self.motion.take() {
            motion.refresh(&self.chip(size));
            self.motion = Some(motion);
        }
    }

    pub(super) fn show(&self, sheet: &HtmlCanvasElement, Place { corner: [x, y], size }: Place) -> Option<()> {
        let (canvas, [width, height]) = (&self.canvas, size);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        // Resizing clears a canvas, so it waits until there is a picture to put there.
        let own = [canvas.width(), canvas.height()];
        if own != size {
            // With no size from CSS, its box would follow its pixels, and they its box.
            if own.map(f64::from) == self.measured?.css {
                let [width, height] = own.map(|side| number_text(side.into()));
                canvas.style().set_property("contain", "size").ok()?;
                canvas
                    .style()
                    .set_property("contain-intrinsic-size", &[&*width, "px ", &height, "px"].concat())
                    .ok()?;
            }
            canvas.set_width(width);
            canvas.set_height(height);
        }
        let [x, y, width, height] = [x, sheet.height() - y - height, width, height].map(f64::from);
        // Or a translucent picture would pile up on the last.
        context.set_global_composite_operation("copy").ok()?;
        context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                sheet, x, y, width, height, 0.0, 0.0, width, height,
            )
            .ok()?;
        // The fallback goes in the same frame in which the picture comes.
        if !canvas.has_attribute("data-live") {
            canvas.set_attribute("data-live", "").ok()?;
        }
        if self.is_stale {
            canvas.style().set_property("background", "").ok()?;
        }
        Some(())
    }
}
