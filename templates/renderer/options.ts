// One WebGL context draws every badge on the page onto a sheet, and each chip copies its part to its own 2D canvas.
// A context a badge would not do: browsers allow about sixteen, and then blank the oldest.
//
// There are three jobs, kept apart: watching the page, keeping time, and painting. The painter touches no DOM, so it
// runs in a worker where there is one to be had, and in the page where there is not.
import type { BadgeParams, BadgePreset, BadgeTextures } from "./badge-shaders";

export interface BadgeOptions<P extends BadgePreset = BadgePreset> {
  /** Where in the field the badge lies, 0..1. Each badge gets its own unless given. */
  seed?: number | undefined;
  /** Multiplies the clock. */
  speed?: number | undefined;
  /** Sets the badge's clock, in seconds. With `seed` and `paused`, it fixes one exact picture. */
  time?: number | undefined;
  paused?: boolean | undefined;
  params?: BadgeParams<P> | undefined;
  textures?: BadgeTextures<P> | undefined;
}

/** Call it to stop drawing the badge. */
export interface BadgeHandle<P extends BadgePreset = BadgePreset> {
  (): void;
  /** Changes the options that it names. `undefined` puts one back to its default. */
  update(options: BadgeOptions<P>): void;
  /** The options with which a later registration goes on from this picture. */
  moment(): { seed: number; time: number };
}

export interface BadgeSettings {
  /** Holds every badge on the page still. */
  paused?: boolean | undefined;
  /** Frames a second. */
  fps?: number | undefined;
  /** `false` paints in the page, for a site whose CSP reports every blocked worker. */
  worker?: boolean | undefined;
}

export type PresentBadgeSettings = { readonly [Name in keyof BadgeSettings]-?: NonNullable<BadgeSettings[Name]> };

export const DEFAULT_BADGE_SETTINGS: PresentBadgeSettings = { paused: false, fps: 30, worker: true };
