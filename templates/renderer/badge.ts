// One badge

import { SEED_STEP } from "./badge-shaders";
import type { Material, Size } from "./brush";
import { complain } from "./complaints";
import type { BadgeOptions } from "./options";
import { momentOf } from "./pace";
import type { Cell } from "./painter";
import type { Sketch } from "./studio";
import type { Watched } from "./watcher";

/** What only some badges have, such as params or textures. */
export interface Inputs {
  update?(changes: BadgeOptions): void;
  /** Before each frame in which the badge moves. */
  advance?(seconds: number): void;
  addTo(sketch: Sketch): void;
  release?(): void;
}

export interface Badge extends Watched {
  material: Material;
  inputs: Inputs[];
  options: BadgeOptions;
  /** Gives the default seed. */
  slot: number;
  clock: number;
  context?: CanvasRenderingContext2D | null;
  /** Its picture has less than full detail. */
  isRough?: boolean;
}

export function applyOptions(badge: Badge, changes: BadgeOptions): void {
  const { options } = badge;
  Object.assign(options, changes);
  for (const name of ["seed", "speed", "time"] as const) {
    if (Number.isFinite(options[name] ?? 0)) continue;
    complain(name, options[name], "a finite number");
    options[name] = undefined;
  }
  if ("time" in changes) badge.clock = options.time ?? badge.clock;
  for (const inputs of badge.inputs) inputs.update?.(changes);
  badge.isStale = true;
}

export function seedOf({ options, slot }: Badge): number {
  return options.seed ?? (slot * SEED_STEP) % 1;
}

export function sketchOf(badge: Badge, size: Size): Sketch {
  const sketch = { material: badge.material, seed: seedOf(badge), ...size, ...momentOf(badge.clock) };
  for (const inputs of badge.inputs) inputs.addTo(sketch);
  return sketch;
}

export function show(badge: Badge, sheet: HTMLCanvasElement | ImageBitmap, cell: Cell): void {
  const { x, y, width, height } = cell;
  const { canvas, box } = badge;
  const context = (badge.context ??= canvas.getContext("2d"));
  if (!context) return;
  // Resizing clears a canvas, so it waits until there is a picture to put there.
  if (canvas.width !== width || canvas.height !== height) {
    // With no size from CSS, its box would follow its pixels, and they its box.
    if (canvas.width === box!.css.width && canvas.height === box!.css.height) {
      Object.assign(canvas.style, { contain: "size", containIntrinsicSize: `${canvas.width}px ${canvas.height}px` });
    }
    Object.assign(canvas, { width, height });
  }
  // Or a translucent picture would pile up on the last.
  context.globalCompositeOperation = "copy";
  context.drawImage(sheet, x, sheet.height - y - height, width, height, 0, 0, width, height);
  // The fallback goes in the same frame in which the picture comes.
  canvas.toggleAttribute("data-live", true);
}
