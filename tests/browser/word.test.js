// The word's ink and shadow, measured on screenshots.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { launchChromium } from "./support/browsers.js";
import { wordContrasts } from "./support/contrast.js";
import { allLive, openPage } from "./support/pages.js";
import { quantile, random } from "./support/pixels.js";
import { badgekit, generate } from "./support/project.js";
import { serve } from "./support/remote.js";

const SCALE = Number(process.env.SCALE ?? 1);
const BUILT_INS = badgekit(["list"]).match(/^\S+/gm);
const GREYS = [0, 90, 120, 130, 150, 180, 215, 255];
const OPEN = ["smoke", "satin", "holo", "sunset"];
const folder = generate(
  [
    `include = ${JSON.stringify(BUILT_INS)}`,
    ...GREYS.flatMap((grey) =>
      ["light", "dark"].map(
        (ink) => `[presets.${ink}${grey}]\nink = "${ink}"\nhooks.body = "col = vec3(${grey}.0 / 255.0);"`,
      ),
    ),
    ...OPEN.map((name) => `[presets.open-${name}]\nextends = "${name}"\nparams.palette = true`),
    `[presets.open-dark]\nextends = "smoke"\nparams.palette = true\nink = "dark"`,
    `[presets.open-inverted]\npalette = ["navy", "white"]\nparams.palette = true\nhooks.final = "col = 1.0 - col;"`,
  ].join("\n"),
  "--target",
  "element",
);

let browser, server;
before(async () => {
  browser = await launchChromium();
  server = await serve({
    "/": `<!doctype html><link rel="icon" href="data:,"><script type="module" src="/badge.js"></script>
      <body style="margin: 0; display: flex; flex-wrap: wrap; font-family: Inter">`,
    "/badge.js": readFileSync(join(folder, "shader-badge.js")),
  });
});
after(() => browser.close().finally(server.close));

const open = (test, ratio) =>
  openPage(test, browser, server.url, { deviceScaleFactor: ratio, viewport: { width: 720, height: 300 } });

/** Shows a paused chip with each set of properties. */
async function measure(page, chips) {
  await page.evaluate((chips) => {
    const make = (own) =>
      Object.assign(document.createElement("shader-chip"), { textContent: "New", paused: true }, own);
    document.body.replaceChildren(...chips.map(make));
  }, chips);
  await allLive(page, chips.length);
  return wordContrasts(page);
}

const moments = (count, next) => Array.from({ length: count }, () => ({ seed: next(), time: 300 * next() }));
const worstOf = (results) => Math.min(...results.map(({ contrast }) => contrast));

for (const ratio of [1, 2]) {
  it(`holds 4.5:1 on each built-in's worst frame, with no more shadow than that takes, at ${ratio}x`, async (test) => {
    const [page, next, figures, dark] = [await open(test, ratio), random(ratio), {}, []];
    for (const preset of BUILT_INS) {
      const results = [];
      for (let round = 0; round < SCALE; round++)
        results.push(
          ...(await measure(
            page,
            moments(100, next).map((moment) => ({ ...moment, preset })),
          )),
        );
      figures[preset] = [
        worstOf(results),
        quantile(
          results.map(({ contrast }) => contrast),
          0.5,
        ),
      ];
      if (results[0].isDark) dark.push(preset);
    }
    test.diagnostic(
      `worst and median: ${JSON.stringify(figures, (_, value) => value.toFixed?.(1) ?? value).replaceAll('"', "")}`,
    );
    assert.deepEqual(
      Object.entries(figures).filter(([, [worst]]) => worst < 4.5),
      [],
    );
    assert.ok(
      quantile(
        Object.values(figures).map(([worst]) => worst),
        0.5,
      ) < (ratio === 1 ? 8 : 10),
    );
    assert.deepEqual(dark, ["brushed", "engraved", "holo", "mist", "pearl", "cream"]);
  });

  it(`holds it with either ink on any grey, in each size and font, at ${ratio}x`, async (test) => {
    const page = await open(test, ratio);
    const presets = GREYS.flatMap((grey) => [`light${grey}`, `dark${grey}`]);
    const failures = [];
    for (const font of ["Inter", "sans-serif", "serif"]) {
      await page.evaluate((font) => (document.body.style.fontFamily = font), font);
      const chips = ["sm", "md", "lg"].flatMap((size) => presets.map((preset) => ({ preset, size })));
      const results = await measure(page, chips);
      test.diagnostic(`${font}: ${worstOf(results).toFixed(2)}`);
      failures.push(
        ...results.flatMap(({ contrast }, index) => (contrast < 4.5 ? { font, ...chips[index], contrast } : [])),
      );
    }
    assert.deepEqual(failures, []);
  });
}

it("holds it under any palette that the page sets", async (test) => {
  const [page, next] = [await open(test, 2), random(3)];
  const color = (from, to) => `oklch(${from + (to - from) * next()} ${0.2 * next()} ${360 * next()})`;
  const inks = new Set();
  for (const preset of [...OPEN, "dark", "inverted"].map((name) => `open-${name}`)) {
    for (let round = 0; round < SCALE; round++) {
      const chips = moments(100, next).map((moment, index) => {
        const [from, to] = [
          [0, 1],
          [0, 0.5],
          [0.5, 0.8],
          [0.7, 1],
        ][index % 4];
        return {
          ...moment,
          preset,
          params: { palette: Array.from({ length: 2 + (index % 5) }, () => color(from, to)) },
        };
      });
      const results = await measure(page, chips);
      test.diagnostic(`${preset}: ${worstOf(results).toFixed(2)}`);
      assert.deepEqual(
        results.flatMap(({ contrast }, index) => (contrast < 4.5 ? [[contrast, chips[index].params.palette]] : [])),
        [],
      );
      for (const { isDark } of results) inks.add(`${preset} ${isDark ? "dark" : "white"}`);
    }
  }
  for (const name of OPEN) assert.ok(inks.has(`open-${name} white`) && inks.has(`open-${name} dark`), name);
  assert.ok(!inks.has("open-dark white"));
});

it("holds it when the palette has the word's own colour", async (test) => {
  const params = { palette: ["currentColor", "color-mix(in srgb, currentcolor, pink)"] };
  const results = await measure(await open(test, 2), [{ preset: "open-smoke", params }]);
  assert.ok(worstOf(results) >= 4.5);
});
