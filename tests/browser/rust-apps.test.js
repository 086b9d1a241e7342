// The Rust examples, as scripts/build-wasm leaves them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { gzipSync } from "node:zlib";
import { launchChromium } from "./support/browsers.js";
import { allLive, contextCount, framesWhileIdle, motion, openPage } from "./support/pages.js";
import { ROOT, bundle, exportsOf } from "./support/project.js";
import { serve } from "./support/remote.js";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

const built = (example, name) => readFileSync(join(ROOT, "examples", example, "dist", name));

async function open(test, example, options) {
  const server = await serve({
    "/": built(example, "index.html"),
    "/app.js": built(example, "app.js"),
    "/app_bg.wasm": built(example, "app_bg.wasm"),
    "/favicon.ico": "",
  });
  test.after(server.close);
  return openPage(test, browser, server.url, options);
}

const backgrounds = (page) =>
  page
    .locator("canvas, :has(> canvas)")
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundImage));

for (const [example, count] of [
  ["leptos", 20],
  ["web-sys", 3],
]) {
  it(`${example}: shows its fallbacks without WebGL, and fits a phone at 200% text`, async (test) => {
    const prepare = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    const page = await open(test, example, { prepare, isMobile: true, viewport: { width: 320, height: 700 } });
    await page
      .locator("canvas:visible")
      .nth(count - 1)
      .waitFor();
    assert.equal((await backgrounds(page)).filter((each) => each.includes("gradient")).length, count);
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
}

it("animates twenty Leptos badges on one context, and cleans up after them", async (test) => {
  const page = await open(test, "leptos");
  await allLive(page, 20);
  assert.ok((await motion(page, 500)).every((change) => change > 0.5));
  assert.equal((await page.getByRole("link", { name: "Hot Declared inline" }).boundingBox()).height, 36);
  assert.deepEqual(new Set(await backgrounds(page)), new Set(["none"]));
  await page.getByLabel("Pause").check();
  assert.equal(await framesWhileIdle(page), 0);
  await page.getByLabel("Show").uncheck();
  await page.waitForFunction(() => window.seen.observed === 0);
  await page.getByLabel("Show").check();
  await allLive(page, 20);
  assert.equal(await contextCount(page), 1);
});

it("fits a web-sys page with three presets in 32 kB, and leaves the other presets out", async (test) => {
  await allLive(await open(test, "web-sys"), 3);
  const wasm = built("web-sys", "app_bg.wasm");
  const glue = bundle(`export { default } from "${join(ROOT, "examples/web-sys/dist/app.js")}";`, { minify: true });
  const sizes = [wasm, glue, bundle(exportsOf("examples/web-sys/dist/app.js"))].map((part) => gzipSync(part).length);
  test.diagnostic(`wasm ${sizes[0]} bytes, minified glue ${sizes[1]}, plain glue ${sizes[2]}`);
  assert.ok(sizes[0] + sizes[2] <= 32_000);
  // Each has its whole shader, and the two passes of a large surface.
  assert.equal(wasm.toString("latin1").match(/gl_FragColor=/g).length, 3 * 3);
});
