// Watching the page

import type { Size } from "./brush";

export interface Watched {
  canvas: HTMLCanvasElement;
  /** In CSS pixels, and as the browser snaps that to the screen's own. */
  box?: { css: Size; snapped: Size };
  /** Its canvas does not show its present state. */
  isStale: boolean;
}

export interface Watcher<Badge> {
  all: Map<EventTarget, Badge>;
  visible: Set<Badge>;
  watch(badge: Badge): void;
  unwatch(badge: Badge): void;
  /** Makes every badge stale. */
  refresh(): void;
  wantsStillness(): boolean;
  /** The pixels to draw for a badge that has a box. */
  sizeOf(badge: Badge): Size;
}

/** A box at a fractional place covers a device pixel more or less than its size says. */
function snappedSize({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry, place: DOMRect): Size {
  const { width, height } = contentRect;
  const reported = devicePixelContentBoxSize?.[0];
  const isAt = (density: number): boolean | undefined =>
    reported &&
    Math.abs(reported.inlineSize - width * density) <= 1 &&
    Math.abs(reported.blockSize - height * density) <= 1;
  // An emulated screen snaps to CSS pixels. Safari reports nothing.
  const density = [devicePixelRatio, 1].find(isAt);
  if (density) return { width: reported!.inlineSize / density, height: reported!.blockSize / density };
  const snap = (edge: number): number => Math.round(edge * devicePixelRatio) / devicePixelRatio;
  return { width: snap(place.x + width) - snap(place.x), height: snap(place.y + height) - snap(place.y) };
}

export function createWatcher<Badge extends Watched>(onChange: () => void): Watcher<Badge> {
  const all = new Map<EventTarget, Badge>();
  const visible = new Set<Badge>();
  const firstRatio = devicePixelRatio;

  const sizes = new ResizeObserver((entries) => {
    for (const entry of entries) {
      const badge = all.get(entry.target);
      if (!badge) continue;
      const place = badge.canvas.getBoundingClientRect();
      // Intersections are reported only after the first paint.
      const isInView = place.bottom > 0 && place.right > 0 && place.top < innerHeight && place.left < innerWidth;
      if (!badge.box && isInView) visible.add(badge);
      badge.box = { css: entry.contentRect, snapped: snappedSize(entry, place) };
      badge.isStale = true;
    }
    onChange();
  });
  const box = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype ? "device-pixel-content-box" : "content-box";

  const sight = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const badge = all.get(target);
      if (badge) visible[isIntersecting ? "add" : "delete"](badge);
    }
    onChange();
  });

  const refresh = (): void => {
    for (const badge of all.values()) badge.isStale = true;
    onChange();
  };

  /** A reset of the GPU wipes 2D canvases too. Until the next picture, the fallback shows. */
  const onWiped = ({ target }: Event): void => {
    const badge = all.get(target!)!;
    badge.canvas.removeAttribute("data-live");
    badge.isStale = true;
    onChange();
  };

  /** Zooming, or moving to another screen, resizes nothing in CSS pixels. */
  const watchRatio = (): void => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
    refresh();
  };
  watchRatio();

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  reducedMotion.addEventListener("change", onChange);
  document.addEventListener("visibilitychange", onChange);

  return {
    all,
    visible,
    refresh,
    watch(badge) {
      all.set(badge.canvas, badge);
      sizes.observe(badge.canvas, { box });
      sight.observe(badge.canvas);
      badge.canvas.addEventListener("contextrestored", onWiped);
    },
    unwatch(badge) {
      all.delete(badge.canvas);
      visible.delete(badge);
      sizes.unobserve(badge.canvas);
      sight.unobserve(badge.canvas);
      badge.canvas.removeEventListener("contextrestored", onWiped);
    },
    wantsStillness: () => document.hidden || reducedMotion.matches,
    sizeOf({ box }) {
      // Denser than 2x costs much and shows little, unless someone has zoomed in to look.
      const ratio = devicePixelRatio > firstRatio ? devicePixelRatio : Math.min(devicePixelRatio, 2);
      const { width, height } = box!.snapped;
      return { width: Math.round(width * ratio) || 1, height: Math.round(height * ratio) || 1 };
    },
  };
}
