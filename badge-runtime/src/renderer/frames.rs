//! When to draw: the loop, its pace, and the badges' clocks.

use super::programs::State;
use super::{Renderer, SETTINGS};
use crate::Settings;

#[derive(Default)]
pub struct Frames {
    moving: Vec<usize>,
    run_queued: bool,
    looping: bool,
    timer: i32,
    frame: i32,
    /// The timer that looks again at shaders being compiled.
    pub poll: i32,
    last: f64,
    next: f64,
    work: f64,
}

impl Renderer {
    pub(super) fn queue_run(&mut self) {
        if !std::mem::replace(&mut self.frames.run_queued, true) {
            self.page.window.queue_microtask(&self.page.on_run);
        }
    }

    /// Draws what is out of date, and is the one place that starts and stops the loop.
    pub(super) fn run(&mut self) {
        self.frames.run_queued = false;
        self.free_slots.extend(self.just_removed.drain(..).rev().map(|(slot, _)| slot));
        let shown = self.shown();
        let stale: Vec<usize> =
            shown.iter().copied().filter(|&slot| self.badges[slot].as_ref().is_some_and(|badge| badge.stale)).collect();
        self.draw(&stale, false);

        let still = self.context.sheet.is_none() || SETTINGS.get().paused || self.page.wants_stillness();
        let moves = |badge: &super::Badge| {
            !still
                && !badge.options.paused
                && badge.options.speed != 0.0
                && !matches!(self.programs.state(badge.program), State::Broken)
        };
        self.frames.moving = shown.into_iter().filter(|&slot| self.badges[slot].as_ref().is_some_and(moves)).collect();
        let was_looping = std::mem::replace(&mut self.frames.looping, !self.frames.moving.is_empty());
        if !self.frames.looping {
            self.page.window.clear_timeout_with_handle(self.frames.timer);
            let _ = self.page.window.cancel_animation_frame(self.frames.frame);
        } else if !was_looping {
            self.frames.last = self.page.now();
            self.frames.next = self.frames.last;
            self.request_frame();
        }
    }

    /// The visible badges that have a size. Tall ones come first, so that the sheet's rows waste little.
    fn shown(&self) -> Vec<usize> {
        let sized = |&slot: &usize| {
            let [width, height] = self.badges[slot].as_ref()?.size?;
            (width > 0.0 && height > 0.0).then_some((height as u32, slot))
        };
        // A heap sorts in a tenth of the code that `sort` brings.
        let heap: std::collections::BinaryHeap<(u32, usize)> = self.visible.iter().filter_map(sized).collect();
        heap.into_sorted_vec().into_iter().rev().map(|(_, slot)| slot).collect()
    }

    pub(super) fn request_frame(&mut self) {
        self.frames.frame = self.page.window.request_animation_frame(&self.page.on_frame).unwrap_or(0);
    }

    pub(super) fn tick(&mut self, now: f64) {
        let begun = self.page.now();
        let fps = Some(SETTINGS.get().fps).filter(|fps| *fps > 0.0).unwrap_or(Settings::DEFAULT.fps);
        // At least half of each frame is left to the page.
        let interval = (1000.0 / fps).max(2.0 * self.frames.work);
        // A stall must not jump the picture, and a low frame rate must not slow it.
        let seconds = (now - self.frames.last).min(2.0 * interval + 100.0).max(0.0) / 1000.0;
        self.frames.last = now;
        let moving = std::mem::take(&mut self.frames.moving);
        for &slot in &moving {
            if let Some(badge) = self.badges[slot].as_mut().filter(|badge| badge.options.speed.is_finite()) {
                badge.clock += seconds * badge.options.speed;
            }
        }
        self.draw(&moving, true);

        let (ended, frames) = (self.page.now(), &mut self.frames);
        frames.moving = moving;
        frames.work += ((ended - begun).min(2.0 * interval) - frames.work) / 4.0;
        // A timer sleeps through the refreshes between frames, where an empty callback would wake the whole pipeline.
        frames.next = frames.next.max(begun - interval / 2.0) + interval;
        frames.timer = self.page.after(frames.next - ended, &self.page.on_wake);
    }
}
