//! What to paint, and when.

use std::collections::BinaryHeap;

use super::connection::relayed;
use super::painter::Readiness;
use super::{Badge, Renderer};
use crate::badge_settings;

/// The device pixels from which a surface is large.
const LARGE: f64 = 160_000.0;

#[derive(Default)]
pub struct Frames {
    is_run_queued: bool,
    /// The frame rate at which they are running.
    fps: Option<f64>,
    timer: i32,
    request: i32,
    /// The timer that looks again at shaders being compiled.
    poll: i32,
}

impl Renderer {
    pub(crate) fn queue_run(&mut self) {
        if !std::mem::replace(&mut self.frames.is_run_queued, true) {
            self.page.window.queue_microtask(&self.page.on_run);
        }
    }

    /// Paints what is out of date, and is the one place that starts and stops the frames.
    pub(super) fn run(&mut self) {
        self.frames.is_run_queued = false;
        self.free_slots.extend(self.just_removed.drain(..).rev().map(|(slot, _)| slot));
        if self.connection.painter.as_ref().is_some_and(|painter| painter.is_lost()) {
            self.connection.retry_later(&self.page);
        }
        let settings = badge_settings();
        let is_still = self.connection.painter.is_none() || settings.paused || self.page.wants_stillness();
        let mut any_moves = false;
        self.each_visible(&mut |badge| {
            let wants_motion = !badge.options.paused && badge.options.speed != 0.0;
            badge.is_moving = wants_motion && !is_still && badge.measured.is_some() && !badge.is_broken;
            any_moves |= badge.is_moving;
        });
        self.paint(false, |badge| badge.is_stale || (badge.is_rough && !badge.is_moving));

        // A new rate does not wait for the old interval to run out.
        let fps = any_moves.then_some(settings.fps);
        if std::mem::replace(&mut self.frames.fps, fps) != fps {
            self.page.window.clear_timeout_with_handle(self.frames.timer);
            let _ = self.page.window.cancel_animation_frame(self.frames.request);
            self.pace.restart(self.page.now());
            if any_moves {
                self.request_frame();
            }
        }
        if let Some(painter) = self.connection.painter.as_mut().filter(|_| !any_moves) {
            painter.rest();
            relayed(&painter.sheet, self.connection.relay.as_ref());
        }
    }

    pub(super) fn request_frame(&mut self) {
        self.frames.request = self.page.window.request_animation_frame(&self.page.on_frame).unwrap_or(0);
    }

    pub(super) fn frame(&mut self, now: f64) {
        let (begun, ratio, mut has_large) = (self.page.now(), self.page.pixel_ratio(), false);
        self.each_visible(&mut |badge| has_large |= badge.is_moving && is_large(badge, ratio));
        let seconds = self.pace.begin_frame(now, badge_settings().fps, has_large);
        self.each_visible(&mut |badge| {
            if badge.is_moving {
                badge.advance(seconds);
            }
        });
        self.paint(false, |badge| badge.is_moving);
        // A timer sleeps through the refreshes between frames, where an empty callback would wake the whole pipeline.
        let ended = self.page.now();
        self.frames.timer = self.page.after(self.pace.end_frame(ended - begun) - ended, &self.page.on_wake);
    }

    /// Print shows what was never scrolled into view.
    pub(super) fn paint_for_print(&mut self) {
        self.paint(true, |badge| badge.is_stale || badge.is_rough);
        self.queue_run();
    }

    fn each_visible(&mut self, action: &mut dyn FnMut(&mut Badge)) {
        for &slot in &self.visible {
            self.badges.get_mut(slot).into_iter().flatten().for_each(&mut *action);
        }
    }

    fn paint(&mut self, is_for_print: bool, is_wanted: fn(&Badge) -> bool) -> Option<()> {
        let (ratio, detail) = (self.page.pixel_ratio(), if is_for_print { 1.0 } else { self.pace.detail });
        let painter = self.connection.painter.as_mut()?;
        let slots = if is_for_print { (0..self.badges.len()).collect() } else { self.visible.clone() };
        // Tall chips first, so that rows waste little. A heap sorts in a tenth of the code that `sort` brings.
        let (mut ready, mut is_waiting) = (BinaryHeap::new(), false);
        for slot in slots {
            let Some(badge) = self.badges[slot].as_mut().filter(|badge| is_wanted(badge) && !badge.is_broken) else {
                continue;
            };
            let Some(measured) = badge.measured else { continue };
            badge.is_rough = detail < 1.0 && badge.is_moving && is_large(badge, ratio);
            let size = measured.pixels(if badge.is_rough { ratio * detail } else { ratio });
            badge.refresh(size);
            match painter.prepare(&badge.chip(size), is_for_print) {
                Readiness::Ready => ready.push((size[1], size[0], slot)),
                other => (is_waiting, badge.is_stale, badge.is_broken) = (true, true, other == Readiness::Broken),
            }
        }
        let (mut badges, mut chips) = (Vec::new(), Vec::new());
        while let Some((height, width, slot)) = ready.pop() {
            let badge = self.badges[slot].as_ref()?;
            badges.push(badge);
            chips.push(badge.chip([width, height]));
        }
        let mut done = 0;
        while done < chips.len() && !painter.is_lost() {
            let places = painter.paint(&chips[done..]);
            let sheet = relayed(&painter.sheet, self.connection.relay.as_ref()).filter(|_| !painter.is_lost());
            for place in places {
                sheet.and_then(|sheet| badges[done].show(sheet, place));
                done += 1;
            }
        }
        if is_waiting || painter.is_lost() {
            self.page.window.clear_timeout_with_handle(self.frames.poll);
            self.frames.poll = self.page.after(8.0, &self.page.on_run);
        }
        let shown: Vec<usize> = badges.iter().map(|badge| badge.id.slot).collect();
        for slot in shown {
            self.badges[slot].as_mut()?.is_stale = false;
        }
        Some(())
    }
}

fn is_large(badge: &Badge, ratio: f64) -> bool {
    badge.measured.is_some_and(|own| own.css[0] * own.css[1] * ratio * ratio > LARGE)
}
