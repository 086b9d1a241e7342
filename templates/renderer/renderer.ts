// What to paint, and when

import { applyOptions, seedOf, show, sketchOf, type Badge, type Inputs } from "./badge";
import type { Material } from "./brush";
import { createConnection } from "./connection";
import type { BadgeHandle, BadgeOptions, PresentBadgeSettings } from "./options";
import { createPace } from "./pace";
import type { Cell } from "./painter";
import { studioInPage, type Painted, type Sketch } from "./studio";
import { createWatcher } from "./watcher";

/** The device pixels from which a surface is large. */
const LARGE = 160_000;

export interface Renderer {
  add(canvas: HTMLCanvasElement, material: Material, options: BadgeOptions, inputs: Inputs[]): BadgeHandle;
  configure(settings: PresentBadgeSettings): void;
}

/** It throws without WebGL. */
export function createRenderer(settings: PresentBadgeSettings): Renderer {
  const materials = new Map<string, Material>();
  const broken = new Set<Material>();
  // A badge that mounts takes over from one that has just gone, so that a remount keeps its picture.
  const justRemoved: Badge[] = [];
  const freeSlots: number[] = [];
  let slotCount = 0;

  let moving = new Set<Badge>();
  /** What the painter is at. The next waits for it, so a busy page collects no queue. */
  let job: { badges: Badge[]; isFrame: boolean } | undefined;
  let isRunQueued = false;
  let isResting = true;
  let frames: "stopped" | "waiting" | "due" = "stopped";
  let request = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const pace = createPace();
  const watcher = createWatcher<Badge>(queueRun);
  const connection = createConnection({ onSheet: (sheet, cells) => copy(job!.badges, sheet, cells), onPainted }, () => {
    job = undefined;
    isRunQueued = false;
    broken.clear();
    watcher.refresh();
  });

  const isDrawable = ({ box, material }: Badge): unknown => box?.css.width && box.css.height && !broken.has(material);

  function isLarge(badge: Badge): boolean {
    const { width, height } = watcher.sizeOf(badge);
    return width * height > LARGE;
  }

  function sketch(badge: Badge, detail: number): Sketch {
    const { width, height } = watcher.sizeOf(badge);
    badge.isStale = false;
    badge.isRough = detail < 1 && moving.has(badge) && isLarge(badge);
    const scale = badge.isRough ? detail : 1;
    return sketchOf(badge, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  }

  function copy(badges: Badge[], sheet: HTMLCanvasElement | ImageBitmap, cells: Cell[]): void {
    for (const cell of cells) {
      const badge = badges[cell.index]!;
      if (watcher.all.get(badge.canvas) === badge) show(badge, sheet, cell);
    }
  }

  function startJob(badges: Badge[], isFrame: boolean): void {
    job = { badges, isFrame };
    isResting = !badges.length;
    connection.studio!.paint(badges.map((badge) => sketch(badge, pace.detail)));
  }

  function onPainted({ readiness, milliseconds }: Painted): void {
    const { badges, isFrame } = job!;
    job = undefined;
    badges.forEach((badge, index) => {
      if (readiness[index] === "broken") broken.add(badge.material);
      badge.isStale ||= readiness[index] !== "ready";
    });
    if (isFrame) awaitNextFrame(milliseconds);
    if (readiness.some((each) => each !== "ready")) setTimeout(run, 8);
    else if (isRunQueued || !isFrame) queueMicrotask(run);
  }

  /**
   * Painting begins once the page has shown the last frame, or the two would fight for the processor. A timer sleeps
   * through the refreshes between frames, where an empty callback would wake the whole pipeline.
   */
  function awaitNextFrame(cost: number): void {
    stopFrames();
    frames = "waiting";
    request = requestAnimationFrame(
      (shownAt) => (timer = setTimeout(frame, pace.endFrame(settings.fps, shownAt, cost))),
    );
  }

  function stopFrames(): void {
    cancelAnimationFrame(request);
    clearTimeout(timer);
    frames = "stopped";
  }

  function frame(): void {
    frames = "due";
    run();
  }

  function queueRun(): void {
    if (!isRunQueued) queueMicrotask(run);
    isRunQueued = true;
  }

  /** Paints what is out of date, and is the one place that starts and stops the frames. */
  function run(): void {
    for (const badge of justRemoved.splice(0).reverse()) freeSlots.push(badge.slot);
    // The painter's answer will bring it here again.
    isRunQueued = !!job;
    if (job) return;

    const shown = connection.studio ? [...watcher.visible].filter(isDrawable) : [];
    const isStill = settings.paused || watcher.wantsStillness();
    moving = new Set(shown.filter(({ options }) => !isStill && !options.paused && options.speed !== 0));
    if (!moving.size) {
      stopFrames();
    } else if (frames === "stopped") {
      pace.restart();
      awaitNextFrame(0);
    }

    const isFrame = frames === "due";
    if (isFrame) {
      const seconds = pace.beginFrame(settings.fps, [...moving].some(isLarge));
      for (const badge of moving) {
        badge.clock += seconds * (badge.options.speed ?? 1);
        for (const inputs of badge.inputs) inputs.advance?.(seconds);
      }
    }
    const due = shown.filter((badge) => badge.isStale || (moving.has(badge) ? isFrame : badge.isRough));
    if (due.length || (connection.studio && !moving.size && !isResting)) startJob(due, isFrame);
  }

  function remove(badge: Badge): void {
    if (watcher.all.get(badge.canvas) !== badge) return;
    watcher.unwatch(badge);
    for (const inputs of badge.inputs) inputs.release?.();
    justRemoved.push(badge);
    // The painter may hold its textures.
    isResting &&= !badge.inputs.length;
    queueRun();
  }

  /** Print shows what was never scrolled into view, and cannot wait for a worker. */
  function paintForPrint(): void {
    const badges = [...watcher.all.values()].filter(
      (badge) => isDrawable(badge) && (badge.isStale || badge.isRough || job?.badges.includes(badge)),
    );
    if (!badges.length) return;
    const studio = studioInPage({ onSheet: (sheet, cells) => copy(badges, sheet, cells), onPainted() {}, onLost() {} });
    studio?.paint(
      badges.map((badge) => sketch(badge, 1)),
      true,
    );
    studio?.close();
  }

  // The answer is needed now, and a worker's would come later.
  const probe = document.createElement("canvas");
  (probe.getContext("webgl2") ?? probe.getContext("webgl"))!.getExtension("WEBGL_lose_context")?.loseContext();
  connection.open(settings.worker);
  addEventListener("beforeprint", paintForPrint);

  return {
    add(canvas, material, options, inputs) {
      const earlier = watcher.all.get(canvas);
      if (earlier) remove(earlier);
      if (!materials.has(material.shader)) materials.set(material.shader, material);
      const heir = justRemoved.shift();
      const badge: Badge = {
        canvas,
        material: materials.get(material.shader)!,
        inputs,
        options: {},
        slot: heir?.slot ?? freeSlots.pop() ?? slotCount++,
        clock: heir && heir.options.time === undefined ? heir.clock : 0,
        isStale: true,
      };
      const update = (changes: BadgeOptions): void => {
        if (watcher.all.get(canvas) !== badge) return;
        applyOptions(badge, changes);
        queueRun();
      };
      watcher.watch(badge);
      update(options);
      return Object.assign(() => remove(badge), { update, moment: () => ({ seed: seedOf(badge), time: badge.clock }) });
    },
    configure(next) {
      if (next.worker !== settings.worker) connection.open(next.worker);
      // Or the old interval would have to run out.
      if (next.fps !== settings.fps) stopFrames();
      settings = next;
      queueRun();
    },
  };
}
