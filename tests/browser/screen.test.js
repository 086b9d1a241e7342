// What only Chromium's own tools can show: the screen, the printer, and a real reset of the GPU.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, it } from "node:test";
import { launchChromium } from "./support/browsers.js";
import { allLive, decode, openPage } from "./support/pages.js";
import { ROOT, bundle, exportsOf, generate } from "./support/project.js";
import { serve } from "./support/remote.js";

const typescript = exportsOf(generate(readFileSync(join(ROOT, "tests/fixtures/browser.toml"))), "badge-renderer.ts");
const server = await serve({
  "/": '<!doctype html><link rel="icon" href="data:,"><body style="margin:0;background:#000">',
  "/worker.js": bundle(typescript),
  "/page.js": bundle(typescript),
  "/rust.js": bundle(exportsOf("tests/browser/bridge/index.js")),
  "/bridge.wasm": readFileSync(join(ROOT, "tests/browser/bridge/dist/app_bg.wasm")),
});
after(server.close);

/** A page with `add(preset, css, options)`. */
async function open(test, renderer, flags, options) {
  const browser = await launchChromium(flags);
  const page = await openPage(test, browser, server.url, options);
  test.after(() => browser.close());
  await page.evaluate(async (renderer) => {
    const { ready, registerBadge, configureBadges } = await import(`/${renderer}.js`);
    await ready;
    configureBadges({ worker: renderer === "worker" });
    window.add = (preset, css, options) => {
      const canvas = document.body.appendChild(document.createElement("canvas"));
      canvas.style.cssText = `position:absolute;width:48px;height:28px;${css}`;
      registerBadge(canvas, preset, { paused: true, ...options });
    };
  }, renderer);
  return page;
}

for (const renderer of ["worker", "page", "rust"]) {
  for (const [screen, flags, options] of [
    ["an emulated screen", [], {}],
    ...[1.5, 2].map((ratio) => [
      `a screen of ${ratio}x`,
      [`--force-device-scale-factor=${ratio}`],
      { viewport: null, deviceScaleFactor: undefined },
    ]),
  ]) {
    it(`${renderer}: keeps chips at fractional places sharp, on ${screen}`, async (test) => {
      const page = await open(test, renderer, flags, options);
      await page.evaluate(() => {
        for (let index = 0; index < 20; index++) {
          const [left, top] = [(index % 5) * 60.13 + index * 0.07, Math.floor(index / 5) * 40.31 + index * 0.11];
          window.add(
            "checks",
            `left:${left}px;top:${top}px;width:${47 + index * 0.17}px;height:${27 + index * 0.09}px`,
          );
        }
      });
      await allLive(page, 20);
      const { data } = decode(await page.screenshot());
      assert.ok(data.filter((value, at) => at % 4 === 0 && value === 255).length > 20_000);
      assert.equal(data.filter((value) => value > 8 && value < 247).length, 0, "grey pixels");
    });
  }

  it(`${renderer}: has its still chips and textures back after a reset of the GPU`, async (test) => {
    const page = await open(test, renderer, ["--use-angle=swiftshader"], { deviceScaleFactor: 1 });
    await page.evaluate(() => {
      const front = Object.assign(document.createElement("canvas"), { width: 300, height: 300 });
      Object.assign(front.getContext("2d"), { fillStyle: "red" }).fillRect(0, 0, 300, 300);
      window.add("pictures", "width:300px;height:300px", { textures: { front } });
      window.add("knobs", "left:300px", { params: { level: 0, glow: "blue" } });
    });
    await allLive(page, 2);
    const shown = async () => {
      const { data, width } = decode(await page.screenshot());
      return [10, 310].map((x) => [...data.subarray(4 * (10 * width + x)).subarray(0, 3)]).join(" ");
    };
    assert.equal(await shown(), "255,0,0 0,0,255");
    await page.evaluate(() => {
      window.wiped = new Promise((done) =>
        document.querySelector("canvas").addEventListener("contextrestored", () => done()),
      );
    });
    await (await page.context().browser().newBrowserCDPSession()).send("Browser.crashGpuProcess");
    await page.evaluate(() => window.wiped);
    await page.waitForTimeout(1000);
    for (let tries = 0; (await shown()) !== "255,0,0 0,0,255"; tries++) {
      assert.ok(tries < 50, await shown());
      await page.waitForTimeout(200);
    }
    page.complaints = page.complaints.filter((text) => !/CONTEXT_LOST/.test(text));
  });

  it(`${renderer}: prints a chip that was never in view`, async (test) => {
    const page = await open(test, renderer);
    await page.evaluate(() => [window.add("smoke", ""), window.add("blur", "top:3000px;width:55px")]);
    await allLive(page, 1);
    assert.match((await page.pdf()).toString("latin1"), /\/Width 110\s+\/Height 56/);
  });
}
