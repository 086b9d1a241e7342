// The Rust renderer with the interface of badge-renderer.ts.
import init, { configure, listen, register, settings } from "./dist/app.js";

export const ready = init({ module_or_path: "/bridge.wasm" });
const refused = new Set();
// wasm-bindgen frees a handle when it is collected, which would stop a badge that a test has let go of.
const live = new Set();

export const registerSurface = (canvas, preset, first) => registerBadge(canvas, preset, first, true);

export function registerBadge(canvas, preset, first = {}, isSurface = false) {
  let handle = register(canvas, preset, isSurface);
  if (!handle) return null;
  live.add(handle);
  const options = {};
  const update = (changes) => {
    if (!handle) return;
    Object.assign(options, changes);
    handle.update(options.seed, options.speed ?? 1, changes.time, !!options.paused);
    for (const [name, value] of Object.entries(changes.params ?? {})) {
      const parts = [value].flat(2);
      const isTaken = typeof parts[0] === "string" ? handle.colors(name, parts) : handle.numbers(name, parts);
      // Rust says so in its result.
      if (!isTaken && !refused.has(name) && refused.add(name)) console.warn(name);
    }
    for (const [name, source] of Object.entries(changes.textures ?? {})) handle.texture(name, source);
  };
  update(first);
  const remove = () => {
    live.delete(handle);
    handle?.free();
    handle = undefined;
  };
  return Object.assign(remove, { update });
}

export function badgeSettings() {
  const [paused, fps] = settings();
  return { paused: !!paused, fps };
}

export function configureBadges(changes) {
  const { paused = false, fps = 30 } = { ...badgeSettings(), ...changes };
  configure(paused, fps);
}

export function onBadgeSettings(listener) {
  const subscription = listen(() => listener(badgeSettings()));
  return () => subscription.free();
}
