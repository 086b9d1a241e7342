//! Keeping time: the frame rate, the badges' clocks, and the detail that a device can afford.

use super::interface::{FADE, LAP};

/// Milliseconds between frames that still look smooth.
const SMOOTH: f64 = 1000.0 / 30.0;
const LEAST_DETAIL: f64 = 0.25;

/// A badge's clock as its shader's time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub time: f64,
    /// The time and the share of the lap that has ended, while it fades out over the new one.
    pub fading: Option<(f64, f64)>,
}

impl Moment {
    pub fn of(clock: f64) -> Self {
        let laps = (clock / LAP).trunc();
        let time = clock - laps * LAP;
        let share = 1.0 - time.abs() / FADE;
        Self { time, fading: (laps != 0.0 && share > 0.0).then(|| (time + LAP.copysign(laps), share)) }
    }
}

/// All times are milliseconds.
pub struct Pace {
    /// The share of its width and height at which a large surface is drawn while it moves.
    pub detail: f64,
    interval: f64,
    wanted: f64,
    last_frame: f64,
    next_frame: f64,
    work: f64,
    late_frames: u32,
    detail_changed_at: f64,
    /// It doubles with each retreat, so that the detail does not keep going up and down.
    patience: f64,
}

impl Pace {
    pub const NEW: Self = Self {
        detail: 1.0,
        interval: SMOOTH,
        wanted: SMOOTH,
        last_frame: 0.0,
        next_frame: 0.0,
        work: 0.0,
        late_frames: 0,
        detail_changed_at: 0.0,
        patience: 1000.0,
    };

    pub fn restart(&mut self, now: f64) {
        (self.last_frame, self.next_frame) = (now, now);
    }

    /// Gives the seconds by which the clocks advance.
    pub fn begin_frame(&mut self, now: f64, fps: f64, has_large_surface: bool) -> f64 {
        let gap = (now - self.last_frame).max(0.0);
        (self.last_frame, self.wanted) = (now, 1000.0 / fps);
        if has_large_surface {
            self.adjust_detail(gap);
        }
        // A stall must not jump the picture, and a low frame rate must not slow it.
        gap.min(2.0 * self.interval + 100.0) / 1000.0
    }

    /// Takes what the frame cost, and gives the time of the next.
    pub fn end_frame(&mut self, cost: f64) -> f64 {
        self.work += (cost.min(2.0 * self.interval) - self.work) / 4.0;
        // At least half of the time is left to the page.
        self.interval = self.wanted.max(2.0 * self.work);
        self.next_frame = self.next_frame.max(self.last_frame - self.interval / 2.0) + self.interval;
        self.next_frame
    }

    fn adjust_detail(&mut self, gap: f64) {
        let allowed = self.wanted.max(SMOOTH);
        self.late_frames = if gap > 1.4 * allowed { self.late_frames + 1 } else { 0 };
        let factor = if self.late_frames > 2 {
            self.patience = (2.0 * self.patience).min(30_000.0);
            (allowed / gap).sqrt().max(0.5)
        } else if 5.0 * self.work < allowed && self.last_frame - self.detail_changed_at > self.patience {
            std::f64::consts::SQRT_2
        } else {
            return;
        };
        // `clamp` would bring float formatting, for its panic.
        let factor = factor.max(LEAST_DETAIL / self.detail).min(1.0 / self.detail);
        self.work *= factor * factor;
        self.detail *= factor;
        (self.detail_changed_at, self.late_frames) = (self.last_frame, 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs a large surface for a minute on a 60 Hz screen, and gives the frames of the last ten seconds.
    fn run(pace: &mut Pace, cost_at_full_detail: f64) -> usize {
        let (start, refresh) = (pace.last_frame, 1000.0 / 60.0);
        let frames = std::iter::successors(Some(start), |&now| {
            pace.begin_frame(now, 30.0, true);
            let cost = cost_at_full_detail * pace.detail * pace.detail;
            Some((pace.end_frame(cost).max(now + cost) / refresh).ceil() * refresh)
        });
        frames.take_while(|now| *now < start + 60_000.0).filter(|now| *now > start + 50_000.0).count()
    }

    #[test]
    fn detail_gives_way_before_the_frame_rate_and_comes_back() {
        for cost in [2.0, 15.0, 30.0, 60.0, 120.0, 240.0] {
            let mut pace = Pace::NEW;
            assert!((240..=301).contains(&run(&mut pace, cost)), "at {cost} ms");
            assert_eq!(pace.detail > 0.999, cost < 20.0, "at {cost} ms");
            (0..3).for_each(|_| assert!(run(&mut pace, 1.0) > 290));
            assert!(pace.detail > 0.999);
        }
    }
}
