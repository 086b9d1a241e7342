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
  moment(): {
    seed: number;
    time: number;
  };
}
export interface BadgeSettings {
  /** Holds every badge on the page still. */
  paused?: boolean | undefined;
  /** Frames a second. */
  fps?: number | undefined;
  /** `false` paints in the page, for a site whose CSP reports every blocked worker. */
  worker?: boolean | undefined;
}
export type PresentBadgeSettings = {
  readonly [Name in keyof BadgeSettings]-?: NonNullable<BadgeSettings[Name]>;
};
export declare const DEFAULT_BADGE_SETTINGS: PresentBadgeSettings;
/** Draws a preset on a canvas. Without WebGL, or for an unknown preset, it gives `null`. */
export declare function registerBadge<P extends BadgePreset>(
  canvas: HTMLCanvasElement,
  preset: P,
  options?: BadgeOptions<P>,
): BadgeHandle<P> | null;
/**
 * The same for a canvas of any size and shape. Its forms take their size from its area, since from its height a tall one
 * would show a sliver of them.
 */
export declare function registerSurface<P extends BadgePreset>(
  canvas: HTMLCanvasElement,
  preset: P,
  options?: BadgeOptions<P>,
): BadgeHandle<P> | null;
/** Changes the settings that it names, for every badge on the page. `undefined` puts one back to its default. */
export declare function configureBadges(changes: BadgeSettings): void;
/** It is the same object until a setting changes. */
export declare function badgeSettings(): PresentBadgeSettings;
/** Calls `listener` after each change of the settings. Gives the function that unsubscribes. */
export declare function onBadgeSettings(listener: (settings: PresentBadgeSettings) => void): () => void;
/**
 * The custom properties that give a chip the fallback, ink and shadow of `params.palette`. The browser works them out,
 * so they may come from a server, need no WebGL, and follow a theme.
 */
export declare function paletteStyle<P extends BadgePreset>(preset: P, params?: BadgeParams<P>): Record<string, string>;
