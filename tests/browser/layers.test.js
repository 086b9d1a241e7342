// Layers against the browser's own compositing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { launchChromium } from "./support/browsers.js";
import { allLive, decode, openPage } from "./support/pages.js";
import { difference } from "./support/pixels.js";
import { generate } from "./support/project.js";
import { serve } from "./support/remote.js";

const MODES = `normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference
  exclusion plus-lighter`.split(/\s+/);
const COATS = `
[presets.under]
hooks.body = "col = vec3(uv.x / aspect, 1.0 - uv.x / aspect, step(0.5, uv.y));"
[presets.over]
hooks.body = "col = vec3(uv.y, step(0.5, uv.x / aspect), 1.0 - uv.y);"
[presets.sheer-under]
extends = "under"
hooks.final = "alpha = 0.5 + 0.6 * sin(6.0 * uv.y);"
[presets.sheer-over]
palette = ["#f00", "#0f04", "transparent", "#fffa"]
# With a hook, it is framed alone as it is in a stack.
hooks.uv = "uv *= 1.5;"
`;
const CASES = MODES.flatMap((mode) =>
  [
    ["under", "over", 1],
    ["under", "sheer-over", 0.7],
    ["sheer-under", "over", 0.6],
    ["sheer-under", "sheer-over", 1],
  ].map(([under, over, opacity], index) => ({ name: `${mode}${index}`, mode, under, over, opacity })),
);
const layered = ({ name, mode, under, over, opacity }) =>
  `[presets.${name}]\nextends = "${under}"\nlayers = [{ extends = "${over}", mode = "${mode}", opacity = ${opacity} }]\n`;
const FADE = '[presets.fade]\npalette = ["transparent", "white"]\n';
const OPEN = ["opacity = 0.3", 'mask = "linear"', 'layers = [{ palette = ["blue", "blue"], opacity = 0.8 }]'].map(
  (line, index) => `[presets.open${index}]\npalette = ["navy", "teal"]\nparams.palette = true\n${line}\n`,
);
const folder = generate(COATS + FADE + OPEN.join("") + CASES.map(layered).join(""), "--target", "element");

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

async function open(test, body, { hasScript = true } = {}) {
  const server = await serve({
    "/": `<!doctype html><link rel="icon" href="data:,">${hasScript ? '<script type="module" src="/badge.js"></script>' : ""}
      <style>${readFileSync(join(folder, "shader-badge.css"))} body { margin: 0; display: flex; flex-wrap: wrap }
      div { isolation: isolate; display: grid } shader-surface { grid-area: 1 / 1; width: 48px; height: 32px }</style>${body}`,
    "/badge.js": readFileSync(join(folder, "shader-badge.js")),
  });
  test.after(server.close);
  const page = await openPage(test, browser, server.url, { deviceScaleFactor: 1 });
  if (hasScript) await allLive(page);
  return page;
}

const surface = (preset, style = "") =>
  `<shader-surface preset="${preset}" seed="0.3" paused style="${style}"></shader-surface>`;

it("blends as mix-blend-mode does, in every mode, opaque or not", async (test) => {
  const stacked = ({ mode, under, over, opacity }) =>
    surface(under) + surface(over, `mix-blend-mode: ${mode}; opacity: ${opacity}`);
  const pairs = CASES.map((each) => `<div>${surface(each.name)}</div><div>${stacked(each)}</div>`);
  const page = await open(test, `<body style="background: #6a8">${pairs.join("")}`);
  const { data, width } = decode(await page.screenshot());
  const boxes = await page.locator("div").evaluateAll((all) => all.map((each) => [each.offsetLeft, each.offsetTop]));
  const pictures = boxes.map(([x, y]) =>
    Array.from({ length: 32 }, (_, row) => [...data.subarray(4 * ((y + row) * width + x)).subarray(0, 4 * 48)]).flat(),
  );
  const differences = CASES.map(({ name }, index) => [name, difference(pictures[2 * index], pictures[2 * index + 1])]);
  test.diagnostic(`worst mean difference ${Math.max(...differences.map(([, each]) => each)).toFixed(2)}/255`);
  assert.deepEqual(
    differences.filter(([, each]) => each > 1),
    [],
  );
  assert.equal(new Set(pictures.filter((_, index) => index % 8 === 0).map(String)).size, MODES.length);
});

it("lets the page show through with no dark fringe, in the fallback too", async (test) => {
  for (const hasScript of [true, false]) {
    const extremes = async (ground) => {
      const page = await open(test, `<body style="background: ${ground}">${surface("fade", "width: 300px")}`, {
        hasScript,
      });
      const { data } = decode(await page.locator("shader-surface").screenshot());
      const reds = data.filter((_, at) => at % 4 === 0);
      return [Math.min(...reds), Math.max(...reds)];
    };
    const [[darkestOnWhite], [darkest, lightest]] = [await extremes("white"), await extremes("black")];
    assert.ok(darkestOnWhite >= 253 && darkest < 30 && lightest > 200, `${[darkestOnWhite, darkest, lightest]}`);
  }
});

it("keeps the mask and the layers in the fallback of a palette that the page sets", async (test) => {
  const surfaces = OPEN.map((_, index) => surface(`open${index}`));
  const page = await open(test, `<body style="background: white">${surfaces.join("")}`);
  await page.locator("shader-surface").evaluateAll(async (all) => {
    for (const each of all) each.params = { palette: ["#e02020", "#e02020"] };
    await new Promise((done) => setTimeout(done, 500));
  });
  const shoot = async () => decode(await page.screenshot({ clip: { x: 0, y: 0, width: 144, height: 32 } })).data;
  const live = await shoot();
  await page.locator("canvas").evaluateAll((all) => all.forEach((canvas) => canvas.remove()));
  const fallback = await shoot();
  assert.notDeepEqual(fallback, live);
  assert.ok(difference(fallback, live) < 4, `${difference(fallback, live)}`);
});
