// Whole pages in Chromium, under Playwright.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { difference } from "./pixels.js";

function instrument() {
  const seen = (window.seen = { contexts: new Set(), frames: 0, observed: 0 });
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    const context = getContext.call(this, type, options);
    if (context && type.startsWith("webgl")) seen.contexts.add(context);
    return context;
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => (seen.frames++, request(callback));
  for (const [name, change] of [
    ["observe", 1],
    ["unobserve", -1],
  ]) {
    const original = ResizeObserver.prototype[name];
    ResizeObserver.prototype[name] = function (target, ...rest) {
      if (target instanceof HTMLCanvasElement) seen.observed += change;
      original.call(this, target, ...rest);
    };
  }
}

/** Opens a page at 2x for the length of a test, which fails on any error or warning in the console. */
export async function openPage(test, browser, url, { prepare, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 900, height: 800 }, deviceScaleFactor: 2, ...options });
  page.complaints = [];
  page.on("pageerror", (error) => page.complaints.push(error.message));
  page.on("console", (message) => {
    // Software GL remarks on every read-back.
    const isNoise = /GL Driver Message|willReadFrequently/.test(message.text());
    if (["error", "warning"].includes(message.type()) && !isNoise) page.complaints.push(message.text());
  });
  test.after(() => page.close().then(() => assert.deepEqual(page.complaints, [])));
  await page.addInitScript(instrument);
  await prepare?.(page);
  await page.goto(url);
  return page;
}

/** Locators, unlike selectors in the page, see into shadow roots. */
export async function allLive(page, count) {
  for (let tries = 0; ; tries++) {
    const live = await page.locator("canvas[data-live]").count();
    if (live > 0 && live === (count ?? (await page.locator("canvas").count()))) return;
    assert.ok(tries < 600, `${live} chips are live`);
    await page.waitForTimeout(50);
  }
}

export const decode = (png) => PNG.sync.read(png);

export async function chipPixels(page) {
  const urls = await page.locator("canvas").evaluateAll((canvases) => canvases.map((canvas) => canvas.toDataURL()));
  return urls.map((url) => decode(Buffer.from(url.split(",")[1], "base64")).data);
}

/** How much each chip changes while `milliseconds` pass. */
export async function motion(page, milliseconds) {
  const before = await chipPixels(page);
  await page.waitForTimeout(milliseconds);
  return (await chipPixels(page)).map((pixels, index) => difference(pixels, before[index]));
}

export async function framesWhileIdle(page) {
  await page.waitForTimeout(400);
  const count = () => page.evaluate(() => window.seen.frames);
  const before = await count();
  await page.waitForTimeout(400);
  return (await count()) - before;
}

/** Those that are open in the page, and one for each worker. */
export const contextCount = async (page) =>
  page.workers().length +
  (await page.evaluate(() => [...window.seen.contexts].filter((gl) => !gl.isContextLost()).length));

export async function assertPaintsInWorker(page) {
  await allLive(page);
  assert.ok((await motion(page, 500)).some((change) => change > 0.5));
  assert.deepEqual([page.workers().length, await contextCount(page)], [1, 1]);
}
