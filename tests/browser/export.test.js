// What `badgekit render --label` writes, against the badge that the browser lays out.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, it } from "node:test";
import { launchChromium } from "./support/browsers.js";
import { allLive, decode, openPage } from "./support/pages.js";
import { difference } from "./support/pixels.js";
import { ROOT, badgekit, generate } from "./support/project.js";
import { serve } from "./support/remote.js";

const output = (program, ...args) => execFileSync(program, args, { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 26 });
const { packages } = JSON.parse(output("cargo", "metadata", "--format-version", "1", "--locked"));
const inter = packages.find(({ name }) => name === "damascene-fonts-inter");
const INTER = join(dirname(inter.manifest_path), "fonts/InterVariable.ttf");
const WOFF2 = join(ROOT, "node_modules/next/dist/next-devtools/server/font/geist-latin.woff2");
const MANY_SCRIPTS = output("fc-match", "--format", "%{file}", "DejaVu Sans");
const folder = generate(undefined, "--target", "element");

let browser;
before(async () => (browser = await launchChromium(["--font-render-hinting=none", "--disable-lcd-text"])));
after(() => browser.close());

function exported(name, ...flags) {
  badgekit(["render", ...flags, "--out", name], folder);
  return readFileSync(join(folder, name));
}

async function open(test, body, files, options, own = browser) {
  const head = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; background: #789">`;
  const server = await serve({ "/": head + body, ...files });
  test.after(server.close);
  return openPage(test, own, server.url, options);
}

const shot = async (page, clip) => decode(await page.screenshot({ clip })).data;

for (const { preset, label, text = "", tone = "dark", scale = 2, font } of [
  { preset: "smoke", label: "New", text: "UI Vision is now available" },
  { preset: "mist", label: "AVAIL 1500+", text: "Café -> naïve, office", tone: "light" },
  { preset: "veil", label: "Beta", scale: 3 },
  { preset: "satin", label: "Pro", text: "At one pixel to a pixel", scale: 1 },
  { preset: "blur", label: "Yours", text: "From a web font", font: WOFF2 },
  { preset: "gold", label: "جديد", text: "Now שלום עולם (2), Привет", font: MANY_SCRIPTS },
]) {
  it(`draws the browser's badge: ${preset}, ${label}`, async (test) => {
    const flags = ["--label", label, "--text", text, "--tone", tone, "--scale", `${scale}`];
    const png = exported("a.png", preset, ...flags, ...(font ? ["--font", font] : []));
    const { width, height } = decode(png);
    const page = await open(
      test,
      `<script type="module" src="/badge.js"></script>
      <style>@font-face { font-family: own; src: url(/font); font-weight: 100 900 } body > * { position: absolute }</style>
      <shader-badge style="top: 1px; left: 1px; font-family: own" preset="${preset}" label="${label}" tone="${tone}"
        seed="0" time="0" paused>${text}</shader-badge><img style="top: 50px" src="/a.png" height="${height / scale}">`,
      {
        "/a.png": png,
        "/font": readFileSync(font ?? INTER),
        "/badge.js": readFileSync(join(folder, "shader-badge.js")),
      },
      { deviceScaleFactor: scale },
    );
    await page.evaluate(() => document.fonts.ready);
    await allLive(page);
    await page.waitForTimeout(200);
    const box = await page.locator("shader-badge").boundingBox();
    assert.deepEqual([width / scale, height / scale], [Math.round(box.width) + 2, box.height + 2]);
    const clip = { x: 0, width: width / scale, height: height / scale };
    const apart = difference(await shot(page, { ...clip, y: 0 }), await shot(page, { ...clip, y: 50 }));
    test.diagnostic(`mean difference ${apart.toFixed(2)}/255`);
    // The two smooth the edges of glyphs differently.
    assert.ok(apart < 4);
  });
}

const BADGE = ["smoke", "--label", "New", "--text", "UI Vision"];
const WHOLE = { x: 0, y: 0, width: 150, height: 38 };

async function changeIn(page) {
  const first = await shot(page, WHOLE);
  await page.waitForTimeout(600);
  return difference(first, await shot(page, WHOLE));
}

it("moves in a plain <img>, in every format", async (test) => {
  for (const name of ["a.svg", "a.webp", "a.gif", "a.apng"]) {
    const page = await open(test, `<img src="/${name}" height="38">`, { [`/${name}`]: exported(name, ...BADGE) });
    assert.ok((await changeIn(page)) > 1, name);
  }
});

it("shows a contact sheet alike in every format", async (test) => {
  const names = ["a.apng", "a.webp", "a.gif", "a.svg"];
  const files = Object.fromEntries(
    names.map((name) => [`/${name}`, exported(name, "--duration", "0.12", "--scale", "1")]),
  );
  const { width, height } = decode(files["/a.apng"]);
  const body = names.map((name) => `<img src="/${name}" style="display: block">`).join("");
  const page = await open(test, body, files, { deviceScaleFactor: 1, viewport: { width, height: 4 * height } });
  await page.waitForTimeout(500);
  const [exact, ...others] = await Promise.all(
    names.map((_, at) => shot(page, { x: 0, y: at * height, width, height })),
  );
  others.forEach((other, at) =>
    assert.ok(difference(exact, other) < 6, `${names[at + 1]}: ${difference(exact, other)}`),
  );
});

it("is the still badge under reduced motion, as an SVG", async (test) => {
  const calm = await launchChromium(["--force-prefers-reduced-motion"]);
  const files = { "/a.svg": exported("a.svg", ...BADGE), "/a.png": exported("a.png", ...BADGE) };
  const body = '<img src="/a.svg" style="display: block"><img src="/a.png" height="38">';
  const page = await open(test, body, files, { reducedMotion: null }, calm);
  test.after(() => calm.close());
  assert.equal(await changeIn(page), 0);
  assert.ok(difference(await shot(page, WHOLE), await shot(page, { ...WHOLE, y: 38 })) < 3);
});

it("follows the colour scheme with the tone auto", async (test) => {
  const svg = exported("a.svg", ...BADGE, "--tone", "auto");
  for (const [scheme, grey] of Object.entries({ light: 255, dark: 10 })) {
    const page = await open(test, `<img src="/a.svg" style="color-scheme: ${scheme}">`, { "/a.svg": svg });
    assert.equal((await shot(page, { x: 60, y: 3, width: 1, height: 1 }))[0], grey);
  }
});

it("keeps words as text in an SVG, which has a name and needs nothing from outside", async (test) => {
  const [label, text] = ['"><script>', "</title> ]]> &amp; {{ 1 }} <image href='x'/> //% if"];
  const server = await serve({ "/": "", "/a.svg": exported("a.svg", "smoke", "--label", label, "--text", text) });
  test.after(server.close);
  const page = await openPage(test, browser, `${server.url}/a.svg`, {
    prepare: (page) => page.route("**/favicon.ico", (route) => route.fulfill()),
  });
  const found = await page.evaluate(() => ({
    names: [document.title, document.documentElement.ariaLabel, document.documentElement.role],
    tags: [...new Set([...document.querySelectorAll("*")].map((each) => each.localName))].sort().join(" "),
    outside: [...document.querySelectorAll("[href]")].filter(({ href }) => !/^(#|data:)/.test(href.baseVal)).length,
  }));
  assert.deepEqual(found, {
    names: [`${label}: ${text}`, `${label}: ${text}`, "img"],
    tags: "clipPath defs feGaussianBlur filter g image path rect style svg title use",
    outside: 0,
  });
});
