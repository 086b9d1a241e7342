// Keeping time

import { FADE, LAP } from "./badge-shaders";
import type { Chip } from "./brush";

/** Milliseconds between frames that still look smooth. */
const SMOOTH = 1000 / 30;
/** A frame aims to be ready this long before its refresh. */
const MARGIN = 8;
const LEAST_DETAIL = 0.25;

/** A badge's clock as its shader's time. */
export function momentOf(clock: number): Pick<Chip, "time" | "fading"> {
  const time = clock % LAP;
  const share = 1 - Math.abs(time) / FADE;
  return { time, fading: time !== clock && share > 0 ? { time: time + Math.sign(clock) * LAP, share } : undefined };
}

export interface Pace {
  /** The share of its width and height at which a large surface is drawn while it moves. */
  detail: number;
  restart(): void;
  /** Gives the seconds by which the clocks advance. */
  beginFrame(fps: number, hasLargeSurface: boolean): number;
  /** Takes the refresh that shows the frame and what it cost, and gives the milliseconds until the next must begin. */
  endFrame(fps: number, shownAt: number, cost: number): number;
}

export function createPace(): Pace {
  let interval = SMOOTH;
  let lastFrame = 0;
  let nextFrame = 0;
  let work = 0;
  let lateFrames = 0;
  let detailChangedAt = 0;
  // It doubles with each retreat, so that the detail does not keep going up and down.
  let patience = 1000;

  const scaleDetail = (factor: number): void => {
    const detail = Math.min(Math.max(pace.detail * factor, LEAST_DETAIL), 1);
    work *= (detail / pace.detail) ** 2;
    pace.detail = detail;
    detailChangedAt = lastFrame;
    lateFrames = 0;
  };

  const adjustDetail = (gap: number, allowed: number): void => {
    lateFrames = gap > 1.4 * allowed ? lateFrames + 1 : 0;
    if (lateFrames > 2) {
      scaleDetail(Math.max(Math.sqrt(allowed / gap), 0.5));
      patience = Math.min(2 * patience, 30_000);
    } else if (5 * work < allowed && lastFrame - detailChangedAt > patience) {
      scaleDetail(Math.SQRT2);
    }
  };

  const pace: Pace = {
    detail: 1,
    restart() {
      lastFrame = performance.now();
      nextFrame = 0;
    },
    beginFrame(fps, hasLargeSurface) {
      const now = performance.now();
      const gap = now - lastFrame;
      lastFrame = now;
      if (hasLargeSurface) adjustDetail(gap, Math.max(1000 / fps, SMOOTH));
      // A stall must not jump the picture, and a low frame rate must not slow it.
      return Math.min(gap, 2 * interval + 100) / 1000;
    },
    endFrame(fps, shownAt, cost) {
      work += (Math.min(cost, 2 * interval) - work) / 4;
      // At least half of the time is left to the page.
      interval = Math.max(1000 / fps, 2 * work);
      // It keeps in step with the screen where it can, and makes up for a frame that is a little late.
      const isInStep = !nextFrame || Math.abs(shownAt - nextFrame) < 4;
      nextFrame = (isInStep ? shownAt : Math.max(nextFrame, shownAt - interval / 2)) + interval;
      return nextFrame - work - MARGIN - performance.now();
    },
  };
  return pace;
}
