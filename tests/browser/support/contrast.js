// The contrast of chips' words, from screenshots.
import { decode } from "./pages.js";
import { quantile } from "./pixels.js";

const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
export const luminance = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);

// The words alone, in white on black, tell where the glyphs are.
const GLYPHS = `html, body { background: black !important } ::part(chip) { visibility: hidden }
  ::part(word) { visibility: visible; color: white; text-shadow: none }`;

/** For each <shader-chip>, its ink, and the median contrast of that against the pixels within 1 CSS px of the glyphs. */
export async function wordContrasts(page) {
  const { data, width } = decode(await page.screenshot());
  const style = await page.addStyleTag({ content: GLYPHS });
  const mask = decode(await page.screenshot()).data;
  await style.evaluate((element) => element.remove());
  const [ratio, chips] = await page.evaluate(() => {
    const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const describe = (chip) => {
      Object.assign(context, { fillStyle: getComputedStyle(chip).color }).fillRect(0, 0, 1, 1);
      return { ...chip.getBoundingClientRect().toJSON(), ink: [...context.getImageData(0, 0, 1, 1).data] };
    };
    return [devicePixelRatio, [...document.querySelectorAll("shader-chip")].map(describe)];
  });
  const offsets = Array.from({ length: 2 * ratio + 1 }, (_, index) => index - ratio);
  return chips.map(({ left, top, right, bottom, ink }) => {
    const [contrasts, own] = [[], luminance(ink) + 0.05];
    for (let y = Math.round((top + 3) * ratio); y < (bottom - 3) * ratio; y++) {
      for (let x = Math.round((left + 3) * ratio); x < (right - 3) * ratio; x++) {
        const at = y * width + x;
        if (mask[4 * at + 1] > 10) continue;
        if (!offsets.some((dy) => offsets.some((dx) => mask[4 * (at + dy * width + dx) + 1] > 127))) continue;
        const ground = luminance(data.subarray(4 * at, 4 * at + 3)) + 0.05;
        contrasts.push(own > 0.5 ? own / ground : ground / own);
      }
    }
    return { isDark: own < 0.5, contrast: quantile(contrasts, 0.5) };
  });
}
