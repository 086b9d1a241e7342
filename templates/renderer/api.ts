// What an app calls

import type { Inputs } from "./badge";
import { COARSE, FRAGMENT, FRAMED, INPUTS, MOTION, SURFACE_UNIT, type BadgePreset } from "./badge-shaders";
import { complain } from "./complaints";
import {
  DEFAULT_BADGE_SETTINGS,
  type BadgeHandle,
  type BadgeOptions,
  type BadgeSettings,
  type PresentBadgeSettings,
} from "./options";
import { createMotion } from "./motion";
import { createParams } from "./params";
import { createRenderer, type Renderer } from "./renderer";
import { createTextures } from "./textures";

interface PageState {
  settings: PresentBadgeSettings;
  listeners: Set<() => void>;
  /** It starts with the first badge. `null` is a browser without WebGL. */
  renderer?: Renderer | null;
}

/** The first copy of this module on a page serves the rest, so hot reloads and second bundles share its context. */
function pageState(): PageState {
  const shared = globalThis as Record<symbol, PageState>;
  return (shared[Symbol.for("badgekit.3")] ??= { settings: DEFAULT_BADGE_SETTINGS, listeners: new Set() });
}

function pageRenderer(): Renderer | null {
  const page = pageState();
  try {
    if (page.renderer === undefined) page.renderer = createRenderer(page.settings);
  } catch {
    page.renderer = null;
  }
  return page.renderer;
}

/** Draws a preset on a canvas. Without WebGL, or for an unknown preset, it gives `null`. */
export function registerBadge<P extends BadgePreset>(
  canvas: HTMLCanvasElement,
  preset: P,
  options: BadgeOptions<P> = {},
): BadgeHandle<P> | null {
  return register(canvas, preset, options, []);
}

/**
 * The same for a canvas of any size and shape. Its forms take their size from its area, since from its height a tall one
 * would show a sliver of them.
 */
export function registerSurface<P extends BadgePreset>(
  canvas: HTMLCanvasElement,
  preset: P,
  options: BadgeOptions<P> = {},
): BadgeHandle<P> | null {
  const byArea: Inputs = { addTo: (sketch) => (sketch.zoom = Math.sqrt(sketch.height / sketch.width) / SURFACE_UNIT) };
  return register(canvas, preset, options, FRAMED.includes(preset) ? [] : [byArea]);
}

function register<P extends BadgePreset>(
  canvas: HTMLCanvasElement,
  preset: P,
  options: BadgeOptions<P>,
  inputs: Inputs[],
): BadgeHandle<P> | null {
  const shader: unknown = FRAGMENT[preset];
  if (!canvas || typeof shader !== "string") return null;
  // `Object.hasOwn` is newer than the types of many apps, and Biome puts it in place of `hasOwnProperty`.
  const has = (table: object): boolean => !!Object.getOwnPropertyDescriptor(table, preset);
  //% if inputs
  if (has(INPUTS)) {
    const declared = INPUTS[preset]!;
    const redraw = (): void => handle?.update({});
    inputs.push(createParams(declared.params, canvas, redraw), createTextures(declared, redraw));
  }
  //% endif
  //% if motion
  if (has(MOTION)) inputs.push(createMotion(MOTION[preset]!, canvas));
  //% endif
  const material = { shader, coarse: has(COARSE) ? COARSE[preset] : undefined };
  const handle = pageRenderer()?.add(canvas, material, options as BadgeOptions, inputs);
  return (handle ?? null) as BadgeHandle<P> | null;
}

/** Changes the settings that it names, for every badge on the page. `undefined` puts one back to its default. */
export function configureBadges(changes: BadgeSettings): void {
  const page = pageState();
  const defaults = DEFAULT_BADGE_SETTINGS;
  const { paused = defaults.paused, fps = defaults.fps, worker = defaults.worker } = { ...page.settings, ...changes };
  if (!(fps > 0)) complain("fps", fps, "a number above 0");
  const next = { paused, fps: fps > 0 ? fps : defaults.fps, worker };
  if (JSON.stringify(next) === JSON.stringify(page.settings)) return;
  page.settings = next;
  page.renderer?.configure(next);
  for (const listener of [...page.listeners]) listener();
}

/** It is the same object until a setting changes. */
export function badgeSettings(): PresentBadgeSettings {
  return pageState().settings;
}

/** Calls `listener` after each change of the settings. Gives the function that unsubscribes. */
export function onBadgeSettings(listener: (settings: PresentBadgeSettings) => void): () => void {
  const { listeners } = pageState();
  const tell = (): void => listener(badgeSettings());
  listeners.add(tell);
  return () => void listeners.delete(tell);
}
