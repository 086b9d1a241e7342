// The contrast of a chip's white word, from screenshots.
import { decode } from "./pages.js";
import { quantile } from "./pixels.js";

const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);

/** The median contrast of white against the pixels within 1 CSS px of the glyphs. */
export async function wordContrast(chip, ratio) {
  const { data, width } = decode(await chip.screenshot());
  // The word alone, on black, tells where the glyphs are.
  const style =
    "canvas { visibility: hidden } span { background: black !important; text-shadow: none !important; border-radius: 0 !important }";
  const mask = decode(await chip.screenshot({ style })).data;
  const margin = 3 * ratio;
  const contrasts = [];
  for (let at = margin * width; at < mask.length / 4 - margin * width; at++) {
    if (mask[4 * at + 1] > 10 || at % width < margin || at % width >= width - margin) continue;
    const offsets = Array.from({ length: 2 * ratio + 1 }, (_, index) => index - ratio);
    if (!offsets.some((y) => offsets.some((x) => mask[4 * (at + y * width + x) + 1] > 127))) continue;
    contrasts.push(
      1.05 /
        (0.2126 * linear(data[4 * at]) + 0.7152 * linear(data[4 * at + 1]) + 0.0722 * linear(data[4 * at + 2]) + 0.05),
    );
  }
  return quantile(contrasts, 0.5);
}
