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
}
export interface BadgeSettings {
  /** Holds every badge on the page still. */
  paused?: boolean | undefined;
  /** Frames a second, 30 unless given. */
  fps?: number | undefined;
}
/** Draws a preset on a canvas that CSS gives a size. Without WebGL, or for an unknown preset, it gives `null`. */
export declare function registerBadge<P extends BadgePreset>(
  canvas: HTMLCanvasElement,
  preset: P,
  options?: BadgeOptions<P>,
): BadgeHandle<P> | null;
/** Sets the frame rate or the pause for every badge on the page. */
export declare function configureBadges(changes: BadgeSettings): void;
