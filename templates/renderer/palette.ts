// The fallback and the word, for a palette that the page sets

import { INPUTS, WORD_SHADOW, type BadgeParams, type BadgePreset } from "./badge-shaders";

/** Nothing in it can end a declaration, in a `style` that a server writes. */
const PLAIN_CSS = /^[\w\s#.,%()*/+-]+$/;

function cssColorOf(color: unknown): string | undefined {
  const text = Array.isArray(color) ? `color(srgb ${color.join(" ")})` : String(color);
  return color && PLAIN_CSS.test(text) && (globalThis.CSS?.supports?.("color", text) ?? true) ? text : undefined;
}

/**
 * The custom properties that give a chip the fallback, ink and shadow of `params.palette`. The browser works them out,
 * so they may come from a server, need no WebGL, and follow a theme.
 */
export function paletteStyle<P extends BadgePreset>(preset: P, params?: BadgeParams<P>): Record<string, string> {
  const given: unknown = (params as { palette?: unknown } | undefined)?.palette;
  const inputs = INPUTS[preset];
  if (!inputs?.paletteStyle || !Array.isArray(given) || given.length < 2) return {};
  const style = { ...inputs.paletteStyle };
  const count = inputs.params[0]!.defaults.length / inputs.params[0]!.width;
  for (let index = 0; index < count; index++) {
    const at = (index * (given.length - 1)) / (count - 1);
    const [from, to] = [Math.floor(at), Math.ceil(at)].map((which) => cssColorOf(given[which]));
    const color = at % 1 ? `color-mix(in srgb, ${from}, ${to} ${Math.round(100 * (at % 1))}%)` : from;
    // `initial` leaves the preset's own colour.
    style[`{{ color_prefix }}${index}`] = from && to ? color! : "initial";
  }
  // On a chip that is the word's own colour, so no ink can be chosen from it.
  if (/currentcolor/i.test(given.join()))
    return { ...style, "--badge-ink": "#fff", "--badge-shadow": WORD_SHADOW[preset] };
  return style;
}
