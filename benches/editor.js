// How soon the editor shows a change, in files of several sizes. Needs BADGEKIT set to a release build.
import { launchChromium } from "../tests/browser/support/browsers.js";
import { startEditor } from "../tests/browser/support/editor.js";
import { quantile } from "../tests/browser/support/pixels.js";
import { tomlOf } from "./support.js";

const fileOf = (level, others) =>
  `[presets.a]\nextends = "smoke"\nhooks.final = "col.r = ${level}.0 / 255.0;"\n${tomlOf(others, ["smoke", "satin", "blur"])}`;

/** From saving in a text editor to the first picture of the new material. */
async function savedElsewhere(page, chip, save) {
  const delays = [];
  for (let level = 1; level <= 15; level++) {
    const shown = chip.evaluate(async (canvas, level) => {
      while (canvas.getContext("2d").getImageData(0, 0, 1, 1).data[0] !== level)
        await new Promise((done) => setTimeout(done, 4));
      return Date.now();
    }, level);
    await page.waitForTimeout(200);
    const saved = Date.now();
    save(level);
    delays.push((await shown) - saved);
  }
  return delays;
}

/** From a slider's move to the next change of the picture, which is otherwise paused. */
async function dragged(page, chip) {
  await page.getByLabel("Pause").check();
  const slider = page.control("scale x");
  await slider.hover();
  await page.waitForTimeout(1000);
  return slider.evaluate(
    async (slider, canvas) => {
      const lags = [];
      const context = canvas.getContext("2d");
      for (let step = 0; step < 40; step++) {
        const begun = performance.now();
        await new Promise((done) => {
          context.drawImage = (...args) => done(Object.getPrototypeOf(context).drawImage.apply(context, args));
          slider.stepUp();
          slider.dispatchEvent(new Event("input"));
        });
        lags.push(performance.now() - begun);
        await new Promise(requestAnimationFrame);
      }
      return lags;
    },
    await chip.elementHandle(),
  );
}

async function timed(action) {
  const begun = performance.now();
  return [await action(), Math.round(performance.now() - begun)];
}

const browser = await launchChromium();
const summary = (times) => `${Math.round(quantile(times, 0.5))}, at worst ${Math.round(Math.max(...times))}`;
const rows = [];
for (const presets of [10, 100, 1000]) {
  const cleanups = [];
  const files = { "presets.toml": fileOf(0, presets - 1) };
  const editor = await startEditor({ after: (cleanup) => cleanups.push(cleanup) }, browser, files);
  const [page, openMs] = await timed(editor.open);
  const chip = page.locator("shader-badge canvas[data-live]").first();
  const saves = await savedElsewhere(page, chip, (level) => editor.write("presets.toml", fileOf(level, presets - 1)));
  const drags = await dragged(page, chip);
  const [, saveButtonMs] = await timed(page.save);
  rows.push({ presets, openMs, savedElsewhereMs: summary(saves), sliderMs: summary(drags), saveButtonMs });
  for (const cleanup of cleanups) await cleanup();
}
console.table(rows);
await browser.close();
process.exit();
