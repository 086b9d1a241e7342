// The example app, through `next build`, in Chromium.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, before, describe, it } from "node:test";
import axe from "axe-core";
import { launchChromium } from "./support/browsers.js";
import { copyOfExample, startNext } from "./support/next.js";
import {
  allLive,
  assertPaintsInWorker,
  chipPixels,
  contextCount,
  decode,
  framesWhileIdle,
  motion,
  openPage,
} from "./support/pages.js";
import { deviation, difference, greys, mean } from "./support/pixels.js";
import { badgekit, generate } from "./support/project.js";

const CHIP = "span:has(> canvas)";
const ADDED = `
[presets.added]
palette = ["#200", "#f0a"]

[presets.awkward]
extends = "added"
description = "quotes \\" ' \` \${x} */ </script>"
fallback = """linear-gradient(red, /* a " comment */ blue), url("data:image/svg+xml,<svg a_b='\`\${x}*/</script>'/>")"""
`;

const app = copyOfExample();
let browser, server;
before(async () => {
  badgekit(["gen", "--check"], app);
  appendFileSync(join(app, "presets.toml"), ADDED);
  badgekit(["gen"], app);
  [browser, server] = await Promise.all([launchChromium(), startNext(app)]);
});
after(() => Promise.all([browser?.close(), server?.close()]));

const open = (test, path, options) => openPage(test, browser, server.url + path, options);
const style = (locator, name) => locator.evaluate((element, name) => getComputedStyle(element)[name], name);
const backgrounds = (page) =>
  page.locator(CHIP).evaluateAll((chips) => chips.map((chip) => getComputedStyle(chip).backgroundImage));

describe("acceptance", () => {
  it("moves twenty badges of three materials within half a second, on one context", async (test) => {
    const page = await open(test, "/twenty");
    await allLive(page, 20);
    const changes = await motion(page, 500);
    assert.ok(
      changes.every((change) => change > 0.5) && changes.slice(0, 3).every((change) => change > 3),
      String(changes),
    );
    await assertPaintsInWorker(page);
  });

  it("shows different parts of the field on two badges of one preset", async (test) => {
    const page = await open(test, "/twenty", { reducedMotion: "reduce" });
    await allLive(page, 20);
    // A chip's width depends on where it falls among the screen's pixels, so only their left parts are compared.
    const chips = (await chipPixels(page)).map((pixels) =>
      pixels.filter((_, at) => at % (pixels.length / 56) < 4 * 80),
    );
    for (let index = 0; index < 17; index++) assert.ok(difference(chips[index], chips[index + 3]) > 8);
  });

  it("stops the loop when scrolled out of view", async (test) => {
    const page = await open(test, "/twenty");
    await allLive(page, 20);
    await page.evaluate(() => scrollTo(0, 1e5));
    assert.equal(await framesWhileIdle(page), 0);
  });

  it("gives every chip a still frame under reduced motion", async (test) => {
    const page = await open(test, "/twenty", { reducedMotion: "reduce" });
    await allLive(page, 20);
    assert.equal(await framesWhileIdle(page), 0);
    for (const chip of await chipPixels(page)) assert.ok(deviation(greys(chip)) > 3);
  });

  it("shows every gradient with WebGL disabled", async (test) => {
    const plain = await launchChromium(["--disable-3d-apis"]);
    const page = await openPage(test, plain, `${server.url}/parts`);
    test.after(() => plain.close());
    await page.getByText("Pause badges").click();
    assert.equal(await page.locator("canvas[data-live]").count(), 0);
    for (const background of await backgrounds(page)) assert.match(background, /gradient/);
  });
});

describe("the components", () => {
  it("show a preset that was added by editing only TOML", async (test) => {
    const page = await open(test, "/parts");
    await allLive(page);
    const { data } = decode(await page.locator(CHIP, { hasText: "added" }).locator("canvas").screenshot());
    const sum = (channel) => data.reduce((total, value, at) => total + (at % 4 === channel ? value : 0), 0);
    assert.ok(sum(0) > 1.3 * sum(1));
  });

  it("render the fallback on the server under a CSP without inline styles, and shift nothing", async (test) => {
    const prepare = (page) =>
      page.route(server.url + "/parts", async (route) => {
        const response = await route.fetch();
        await route.fulfill({
          response,
          headers: { ...response.headers(), "content-security-policy": "style-src 'self'" },
        });
      });
    const boxes = (page) =>
      page.locator(CHIP).evaluateAll((chips) => chips.map((chip) => JSON.stringify(chip.getBoundingClientRect())));
    const served = await open(test, "/parts", { javaScriptEnabled: false, prepare });
    const live = await open(test, "/parts", { prepare });
    await allLive(live);
    for (const background of await backgrounds(served)) assert.match(background, /gradient/);
    assert.match(
      await style(served.locator(CHIP, { hasText: "awkward" }), "backgroundImage"),
      /^linear-gradient.*%3C\/script%3E/,
    );
    assert.deepEqual(await boxes(live), await boxes(served));
    assert.deepEqual(
      new Set(await backgrounds(live)),
      new Set(["none"]),
      "a fallback under a live chip shows as a fringe",
    );
  });

  it("pass axe, keep the word as text, and hide the canvas from screen readers", async (test) => {
    const page = await open(test, "/parts");
    await allLive(page);
    await page.evaluate(axe.source);
    assert.deepEqual(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id)), []);
    assert.equal(await page.getByRole("link", { name: "New Twenty badges on one context", exact: true }).count(), 1);
    assert.equal(await page.locator("canvas:not([aria-hidden=true])").count(), 0);
  });

  it("ring a focused link, work inside next/link, and let a class win", async (test) => {
    const page = await open(test, "/parts");
    await allLive(page);
    for (let presses = 0; presses < 2; presses++) await page.keyboard.press("Tab");
    assert.match(await style(page.locator(":focus"), "outline"), /solid 2px/);
    const pill = (text) => page.getByText(text).locator("..");
    assert.notEqual(await style(pill("A longer"), "backgroundColor"), await style(pill("a month"), "backgroundColor"));
    await page.getByText("teams").click();
    await page.getByText("Release 20").waitFor();
    await allLive(page, 20);
    assert.deepEqual([await contextCount(page), await page.evaluate(() => window.seen.observed)], [1, 20]);
  });

  it("fit 320 px, in three sizes and right to left", async (test) => {
    const page = await open(test, "/parts", { viewport: { width: 320, height: 900 } });
    const box = (locator) => locator.first().boundingBox();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    const heights = await Promise.all(["Beta", "New", "Hot"].map((hasText) => box(page.locator(CHIP, { hasText }))));
    assert.deepEqual(
      heights.map(({ height }) => height),
      [24, 28, 32],
    );
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    await page.setViewportSize({ width: 900, height: 900 });
    assert.ok((await box(page.locator(`[dir=rtl] ${CHIP}`))).x > (await box(page.getByText("فريق"))).x);
  });

  it("keep an outline in forced colours", async (test) => {
    const page = await open(test, "/parts", { forcedColors: "active" });
    for (const part of [page.locator(CHIP).first(), page.getByRole("link").first()])
      assert.match(await style(part, "outline"), /solid 1px/);
  });

  it("pause for the whole page, and follow a theme", async (test) => {
    const page = await open(test, "/parts");
    await allLive(page);
    await page.getByText("Pause badges").click();
    assert.equal(await framesWhileIdle(page), 0);
    const before = await chipPixels(page);
    await page.getByLabel("Warm").click();
    await page.waitForTimeout(300);
    assert.equal((await chipPixels(page)).filter((pixels, index) => difference(pixels, before[index]) > 0).length, 1);
  });

  it("keep the pause, and show it, across links, Back and reloads", async (test) => {
    const page = await open(test, "/parts");
    await allLive(page);
    await page.getByLabel("Pause badges").check();
    const follow = (name) => () =>
      page
        .getByText(name)
        .click()
        .then(() => page.getByText("Release 20").waitFor());
    for (const move of [
      follow("teams"),
      () => page.goBack(),
      follow("Twenty badges on"),
      () => page.goBack(),
      () => page.reload(),
    ]) {
      await move();
      await page.locator("canvas[data-live]").first().waitFor();
      assert.equal(await framesWhileIdle(page), 0);
      assert.ok(await page.getByLabel("Pause badges").isChecked());
    }
    // Playwright turns the back/forward cache off, so this stands in for a page that comes out of it.
    await page.evaluate(() => {
      localStorage.setItem("badges-paused", "false");
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    });
    await page.getByRole("checkbox", { name: "Pause badges", checked: false }).waitFor();
  });

  it("stay sharp through a real zoom", async (test) => {
    const page = await open(test, "/twenty", { deviceScaleFactor: 1, reducedMotion: "reduce" });
    await allLive(page, 20);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setDeviceMetricsOverride", {
      width: 450,
      height: 400,
      deviceScaleFactor: 2,
      mobile: false,
    });
    await page.waitForFunction(() => document.querySelector("canvas").height === 56, null, { polling: 20 });
  });
});

describe("the landing page", () => {
  const viewport = { width: 1100, height: 1300 };
  const prepare = (page) =>
    page.addInitScript(() => {
      window.entries = [];
      for (const type of ["longtask", "layout-shift"])
        new PerformanceObserver((list) => window.entries.push(...list.getEntries())).observe({ type });
    });

  for (const colorScheme of ["light", "dark"]) {
    it(`shifts nothing, and passes axe, in the ${colorScheme} theme`, async (test) => {
      const page = await open(test, "/", { colorScheme, viewport, prepare });
      await allLive(page, 9);
      await page.getByText("Start for free").hover();
      assert.ok((await framesWhileIdle(page)) > 0);
      const entries = await page.evaluate(() => window.entries.map((entry) => entry.toJSON()));
      test.diagnostic(`long tasks, in ms: ${entries.map(({ duration }) => duration).join(", ") || "none"}`);
      assert.deepEqual(
        entries.filter(({ entryType }) => entryType === "layout-shift"),
        [],
      );
      const [hero] = await chipPixels(page);
      assert.equal(mean(greys(hero)) > 128, colorScheme === "light");
      await page.evaluate(axe.source);
      assert.deepEqual(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id)), []);
    });
  }

  it("fits 320 px at 200% text", async (test) => {
    const page = await open(test, "/", { viewport: { width: 320, height: 900 } });
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
});

it("keeps one context, and shows the new material, across a hot reload", async (test) => {
  const dev = await startNext(app, "dev");
  const page = await openPage(test, browser, `${dev.url.replace("127.0.0.1", "localhost")}/parts`, {
    reducedMotion: "reduce",
  });
  test.after(dev.close);
  await allLive(page);
  await page.evaluate(() => (window.survivor = true));
  const before = await chipPixels(page);
  const presets = join(app, "presets.toml");
  writeFileSync(presets, readFileSync(presets, "utf8").replace('"#f0a"', '"#0f0"'));
  badgekit(["gen"], app);
  const changed = async () =>
    (await chipPixels(page)).filter(
      (pixels, index) => pixels.length !== before[index].length || difference(pixels, before[index]) > 0,
    ).length;
  for (let tries = 0; (await changed()) !== 2; tries++) {
    assert.ok(tries < 100, `${await changed()} chips changed, not the two that use the colour`);
    await page.waitForTimeout(200);
  }
  assert.deepEqual([page.workers().length, await contextCount(page)], [1, 1]);
  assert.deepEqual(await page.evaluate(() => [window.survivor, window.seen.observed]), [true, before.length]);
});

it("keeps an edited preset's fallback through every save, under `next dev`, however soon `gen` follows it", async (test) => {
  const [dev, plain] = await Promise.all([startNext(app, "dev"), launchChromium(["--disable-3d-apis"])]);
  const page = await openPage(test, plain, `${dev.url.replace("127.0.0.1", "localhost")}/parts`);
  test.after(() => Promise.all([dev.close(), plain.close()]));
  await page.getByLabel("Pause badges").check();
  const presets = join(app, "presets.toml");
  const shaders = "components/badge/badge-shaders.ts";
  const lost = [];
  for (let red = 1; red <= 16; red++) {
    const edited = readFileSync(presets, "utf8").replace(
      /(?<=presets.added\]\npalette = \[)"[^"]+"/,
      `"rgb(${red} 1 2)"`,
    );
    const generated = readFileSync(join(generate(edited), basename(shaders)));
    // The save itself sets Tailwind to work, and it misses a file that changes meanwhile.
    writeFileSync(presets, edited);
    await page.waitForTimeout(3 * red);
    writeFileSync(join(app, shaders), generated);
    const shows = async () =>
      (await style(page.locator(CHIP, { hasText: "added" }), "backgroundImage")).includes(`rgb(${red}, 1, 2)`);
    for (let tries = 0; tries < 50 && !(await shows()); tries++) await page.waitForTimeout(100);
    if (!(await shows())) lost.push(red);
  }
  assert.deepEqual(lost, []);
});
