//! What the renderer works out for a preset that answers the pointer, or has a live speed.

mod leads;
mod pointer;

use web_sys::HtmlCanvasElement;

use super::interface::{HOVER, LAP, POINTER};
use super::painter::{Chip, Driven};
use crate::Motion;
use leads::Leads;
use pointer::Pointer;

pub trait Moving {
    /// Before each frame in which the badge moves.
    fn advance(&mut self, seconds: f64, canvas: &HtmlCanvasElement);
    /// When the clock is set.
    fn restart(&mut self);
    /// Before each picture.
    fn refresh(&mut self, chip: &Chip<'_>);
    /// See [`Chip::driven`].
    fn uniforms(&self) -> [&[Driven]; 2];
}

struct State {
    motion: Motion,
    pointer: Pointer,
    /// The present lap's and the other one's. Each has its own, so that they stay small.
    laps: [Leads; 2],
    last_time: Option<f64>,
    uniforms: [Vec<Driven>; 2],
}

pub fn start_moving(motion: Motion) -> Box<dyn Moving> {
    Box::new(State {
        motion,
        pointer: Pointer::default(),
        laps: Default::default(),
        last_time: None,
        uniforms: Default::default(),
    })
}

impl Moving for State {
    fn advance(&mut self, seconds: f64, canvas: &HtmlCanvasElement) {
        if self.motion.answers {
            self.pointer.advance(seconds, canvas);
        }
    }

    fn restart(&mut self) {
        (self.laps, self.last_time) = Default::default();
        (self.pointer.hover, self.pointer.place) = Default::default();
    }

    fn refresh(&mut self, chip: &Chip<'_>) {
        let (time, fading) = (chip.moment.time, chip.moment.fading.map(|(time, _)| time));
        if self.last_time.replace(time).is_some_and(|last| (time - last).abs() > LAP / 2.0) {
            self.laps.swap(0, 1);
            if fading.is_some() {
                self.laps[0] = Leads::default();
            }
        }
        let Pointer { hover, place: [x, y], .. } = self.pointer;
        let place = [x * chip.zoom * chip.size[0] as f32 / chip.size[1] as f32, y * chip.zoom];
        for (lap, time) in [time].into_iter().chain(fading).enumerate() {
            self.uniforms[lap] = self.laps[lap].at(time, hover, self.motion.leads, chip);
            self.uniforms[lap].extend([(HOVER, vec![hover]), (POINTER, place.into())]);
        }
    }

    fn uniforms(&self) -> [&[Driven]; 2] {
        self.uniforms.each_ref().map(Vec::as_slice)
    }
}
