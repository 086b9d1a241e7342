// One suite for every kind of component, under each kind of site CSS.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { ENGINES, launchChromium } from "./support/browsers.js";
import { luminance } from "./support/contrast.js";
import { KINDS } from "./support/kinds.js";
import { allLive, chipPixels, decode, openPage } from "./support/pages.js";
import { difference } from "./support/pixels.js";
import { openRemote, serve } from "./support/remote.js";
import { BY_HAND, withTailwind3, withTailwind4 } from "./support/stylesheets.js";

const BADGE = { preset: "smoke", label: "New", text: "A short sentence" };
const CHIP = { preset: "smoke", label: "New" };
const LONG_LABEL = "A label of fifty-five characters, which is far too long";
const PALE = ["#fde68a", "oklch(0.95 0.05 90)", "var(--pale)"];
const GALLERY = [
  BADGE,
  { ...BADGE, size: "sm", href: "#" },
  { ...BADGE, preset: "holo", size: "lg", tone: "light" },
  { ...BADGE, tone: "auto", isInLink: true },
  { ...BADGE, label: "$4.99", text: "a month" },
  { ...BADGE, text: "Internationalisation has come to every plan, and this sentence is long enough to wrap" },
  { ...BADGE, label: LONG_LABEL },
  { ...BADGE, hasIcon: true },
  { ...BADGE, text: "" },
  { ...BADGE, preset: "brand", palette: PALE },
  { ...CHIP, preset: "brand", size: "sm" },
  { ...CHIP, hasIcon: true, size: "lg" },
  { ...CHIP, label: LONG_LABEL },
  { ...CHIP, label: "" },
];
const SURFACES = [
  { preset: "holo", label: "Fill", mode: "fill", class: "box" },
  { preset: "holo", label: "Border", mode: "border", class: "box" },
  { preset: "brand", label: "Pale", mode: "fill", class: "box tall", palette: PALE },
];
const CLASSES =
  "text-black hidden md:inline-flex p-0 max-w-40 ring-0 absolute w-32 h-5 bg-white rounded-none px-6 py-2";

const tailwind4 = await withTailwind4(CLASSES, KINDS.next.folder);
const tailwind3 = await withTailwind3(CLASSES);
/** Each is a kind of component, and the stylesheets of a page in their order. */
const SITES = {
  "next, Tailwind 4": ["next", () => [tailwind4]],
  "React 19, Tailwind 4": ["React 19", (ours) => [tailwind4, ours]],
  "React 19, before Tailwind 4": ["React 19", (ours) => [ours, tailwind4]],
  "React 18, Tailwind 3": ["React 18", (ours) => [tailwind3, ours]],
  "React 18, before a reset": ["React 18", (ours) => [ours, BY_HAND]],
  "element, Tailwind 4": ["element", (ours) => [tailwind4, ours]],
  "element, before a reset": ["element", (ours) => [ours, BY_HAND]],
  "Leptos, Tailwind 4": ["Leptos", () => [tailwind4]],
  "Leptos, Tailwind 3": ["Leptos", () => [tailwind3]],
};
const OWN = `:root { --pale: #fef9c3; color-scheme: light dark } html body { margin: 0; background: #888; font: 1rem/1.5 Inter }
  html body p { margin: 0; padding: 6px 16px }
  html .box { display: flex; box-sizing: border-box; width: 200px; height: 80px; margin: 8px; padding: 20px; border-radius: 30px }
  html .tall { width: 90px; height: 200px } html .box button { all: unset; color: black }`;

let browser;
before(async () => (browser = await launchChromium(["--disable-lcd-text"])));
after(() => browser.close());

function markup(site, cases, css = "") {
  const [kind, sheets] = SITES[site];
  const styles = [...sheets(KINDS[kind].css), OWN + css].map((text) => `<style>${text}</style>`).join("");
  return `${styles}<main>${KINDS[kind].served(cases)}</main>`;
}

/** Opens the page as the server wrote it. `start` then runs its script. */
async function openServed(test, site, cases, { css, ...options } = {}) {
  const head = '<!doctype html><link rel="icon" href="data:,">';
  const server = await serve({ ...KINDS[SITES[site][0]].files, "/": head + markup(site, cases, css) });
  test.after(server.close);
  const page = await openPage(test, browser, server.url, { deviceScaleFactor: 1, ...options });
  const start = () => page.evaluate(async (cases) => void (await (await import("/start.js")).start(cases)), cases);
  return Object.assign(page, {
    start,
    badges: page.locator("p > :not(a), p > a:has(> bdi, > * > bdi), p > a > :has(> * > bdi), p > a > shader-badge"),
  });
}

async function open(test, site, cases, options) {
  const page = await openServed(test, site, cases, options);
  await page.start();
  await page
    .locator("canvas")
    .nth(cases.length - 1)
    .waitFor({ state: "attached" });
  if (!options?.forcedColors) await allLive(page, await page.locator("canvas:visible").count());
  return page;
}

const styles = (locator, name) =>
  locator.evaluateAll((all, name) => all.map((each) => getComputedStyle(each)[name]), name);
const boxes = (locator) => locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

/** The colour of the screen at an offset from the middle of a box's left edge. */
async function colorBy(page, { left, top, height }, offset) {
  const { data, width } = decode(await page.screenshot());
  return [...data.subarray(4 * (Math.round(top + height / 2) * width + Math.round(left + offset))).subarray(0, 3)];
}

const NARROW = { viewport: { width: 320, height: 3000 }, css: "html { font-size: 200% }" };
const viewport = { width: 900, height: 1100 };
const SETTINGS = {
  "as it is": { deviceScaleFactor: 2, viewport },
  "in the dark": { colorScheme: "dark", viewport },
  "at 320 px with 200% text": NARROW,
  "in forced colours": { forcedColors: "active" },
};
const references = {};
const gallery = async (test, site, options) =>
  (await open(test, site, [...SURFACES, ...GALLERY], options)).screenshot();

for (const site of Object.keys(SITES)) {
  describe(site, () => {
    for (const [name, options] of Object.entries(SETTINGS)) {
      it(`looks like every other, ${name}`, async (test) => {
        const png = await gallery(test, site, options);
        if (process.env.SHOTS) writeFileSync(join(process.env.SHOTS, `${name} - ${site}.png`), png);
        const other = Object.keys(SITES).find((each) => each !== site);
        const [{ data }, reference] = [
          decode(png),
          (references[other + name] ??= decode(await gallery(test, other, options)).data),
        ];
        const apart = data.filter((value, at) => Math.abs(value - reference[at]) > 24).length;
        assert.ok(difference(data, reference) < 0.05 && apart < 120, `${apart} channels differ`);
      });
    }

    it("lets classes win", async (test) => {
      const long = "A sentence that is wider than ten rem";
      const page = await open(test, site, [
        { ...BADGE, class: "text-black p-0 ring-0 absolute bg-white rounded-none" },
        { ...CHIP, class: "text-black p-0 absolute w-32 h-5 rounded-none" },
        { ...BADGE, text: long, class: "max-w-40" },
        { ...CHIP, label: long, class: "max-w-40" },
        { ...BADGE, class: "hidden md:inline-flex" },
        { ...CHIP, class: "hidden md:inline-flex" },
      ]);
      const [pill, chip, ...rest] = await boxes(page.badges);
      const firstTwo = async (name) => (await styles(page.badges, name)).slice(0, 2);
      assert.deepEqual([pill.height, chip.width, chip.height, rest[0].width, rest[1].width], [28, 128, 20, 160, 160]);
      assert.deepEqual((await boxes(page.locator("canvas")))[1], chip);
      assert.deepEqual(await firstTwo("position"), ["absolute", "absolute"]);
      assert.deepEqual(await firstTwo("padding"), ["0px", "0px"]);
      assert.deepEqual(await firstTwo("borderRadius"), ["0px", "0px"]);
      assert.equal((await styles(page.locator("bdi"), "color"))[1], "rgb(0, 0, 0)");
      assert.equal((await styles(page.getByText(BADGE.text), "color"))[0], "rgb(0, 0, 0)");
      assert.equal((await firstTwo("backgroundColor"))[0], "rgb(255, 255, 255)");
      assert.doesNotMatch((await firstTwo("boxShadow"))[0], /1px/);
      assert.deepEqual([rest[2].height, rest[3].height], [36, 28]);
      await page.setViewportSize({ width: 600, height: 600 });
      assert.deepEqual((await styles(page.badges, "display")).slice(4), ["none", "none"]);
    });

    it("keeps an icon in line, and has no tail without a sentence", async (test) => {
      const page = await open(test, site, [
        { ...BADGE, hasIcon: true },
        { ...BADGE, text: "" },
      ]);
      const [[icon], [withIcon, alone], pills] = await Promise.all(
        [page.locator("svg"), page.locator("canvas"), page.badges].map(boxes),
      );
      assert.ok(
        withIcon.height === 28 &&
          Math.abs(icon.top + 6 - (withIcon.top + 14)) <= 1 &&
          withIcon.width > alone.width + 12,
      );
      assert.ok(Math.abs(pills[1].width - alone.width - 8) < 0.1);
    });

    it("gives a box a fill or a border, from the server on, and leaves its children their clicks", async (test) => {
      const page = await openServed(test, site, SURFACES);
      const seen = async () => {
        const [fill, border] = await boxes(page.locator(".box"));
        const corner = { ...fill, height: 4 };
        const places = [
          [fill, 1],
          [fill, 150],
          [corner, 1],
          [border, 1],
          [border, 150],
        ];
        const colors = await Promise.all(places.map((place) => colorBy(page, ...place)));
        return [colors.map((color) => color.join() !== "136,136,136"), await boxes(page.locator(".box, button"))];
      };
      const served = await seen();
      assert.deepEqual(served[0], [true, true, false, true, false]);
      await page.start();
      await allLive(page, 3);
      assert.deepEqual(await seen(), served);
      await page.getByText("Border").click({ timeout: 2000 });
    });

    it("hovers its material from anywhere on the component, and by keyboard, and holds still itself", async (test) => {
      const answers = { preset: "answers", isMoving: true };
      const page = await open(test, site, [
        { ...BADGE, ...answers, href: "#" },
        { ...CHIP, ...answers },
        { ...SURFACES[0], ...answers },
      ]);
      const before = await boxes(page.locator("canvas"));
      const becomes = async (wanted) => {
        for (let tries = 0; (await chipPixels(page)).map(([red]) => red).join() !== wanted; tries++) {
          assert.ok(tries < 100, wanted);
          await page.waitForTimeout(50);
        }
      };
      await page.waitForTimeout(200);
      await page.keyboard.press("Tab");
      await becomes("255,0,0");
      await page.keyboard.press("Tab");
      await page.getByText(BADGE.text).hover();
      await becomes("255,0,255");
      await page.mouse.click(before[1].left + 9, before[1].top + 9);
      await becomes("0,255,0");
      assert.deepEqual(await boxes(page.locator("canvas")), before);
    });

    it("keeps its size in a flex box, a grid and a narrow box", async (test) => {
      const sizes = async (css) =>
        (await boxes((await open(test, site, [BADGE, CHIP], { css })).badges)).map((box) => [box.width, box.height]);
      const usual = await sizes("");
      for (const layout of ["display: flex", "display: flex; flex-direction: column", "display: grid"])
        assert.deepEqual(await sizes(`p { height: 90px; ${layout} }`), usual, layout);
      assert.deepEqual((await sizes("p { width: 40px }"))[1], usual[1]);
    });

    it("keeps a label's own direction in a right-to-left page", async (test) => {
      const page = await open(test, site, [{ ...BADGE, label: "1500+" }], { css: "p { direction: rtl }" });
      const isInOrder = await page.evaluate(() => {
        const texts = document.createTreeWalker(document.querySelector("p"), NodeFilter.SHOW_TEXT);
        while (!texts.nextNode().data.includes("1500+"));
        const [digit, plus] = [0, 4].map((at) => {
          const range = new Range();
          range.setStart(texts.currentNode, at);
          range.setEnd(texts.currentNode, at + 1);
          return range.getBoundingClientRect().left;
        });
        return digit < plus;
      });
      assert.ok(isInOrder);
    });

    it("keeps the whole of a border in a right-to-left page", async (test) => {
      const page = await open(test, site, [SURFACES[1]], { css: "main { direction: rtl }" });
      const [box] = await boxes(page.locator(".box"));
      for (const offset of [1, box.width - 1]) assert.notDeepEqual(await colorBy(page, box, offset), [136, 136, 136]);
    });

    it("breaks no word and spills nothing at 320 px with 200% text", async (test) => {
      const page = await open(
        test,
        site,
        GALLERY.filter(({ text }) => !text?.startsWith("Inter")),
        NARROW,
      );
      const broken = await page.evaluate(() => {
        const [found, texts] = [[], document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)];
        while (texts.nextNode()) {
          for (const { 0: word, index } of texts.currentNode.data.matchAll(/\w+/g)) {
            const range = new Range();
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + word.length);
            if (range.getClientRects().length > 1 || range.getBoundingClientRect().right > 304) found.push(word);
          }
        }
        return found;
      });
      assert.deepEqual([broken, await page.evaluate(() => document.documentElement.scrollWidth)], [[], 320]);
      const [[chip], [sentence]] = await Promise.all([page.locator("canvas"), page.getByText(BADGE.text)].map(boxes));
      assert.ok(sentence.top >= chip.bottom);
    });

    it("answers focus and hover, as a link and inside one", async (test) => {
      const page = await open(test, site, [{ ...BADGE, href: "#" }, { ...BADGE, isInLink: true }, BADGE]);
      const pills = await boxes(page.badges);
      for (const pill of pills.slice(0, 2)) {
        await page.keyboard.press("Tab");
        assert.deepEqual(await colorBy(page, pill, -3), [43, 127, 255]);
      }
      assert.deepEqual(await styles(page.locator(":focus"), "outlineStyle"), ["none"]);
      const shades = [];
      for (const pill of pills) {
        await page.mouse.move(pill.right - 20, pill.top + 18);
        shades.push((await colorBy(page, pill, pill.width - 5))[0]);
      }
      assert.deepEqual(shades, [38, 38, 10]);
    });

    it("has a light pill, and one that follows the colour scheme", async (test) => {
      const page = await open(
        test,
        site,
        ["dark", "light", "auto"].map((tone) => ({ ...BADGE, tone })),
      );
      const shades = async () =>
        Promise.all((await boxes(page.badges)).map(async (pill) => (await colorBy(page, pill, pill.width - 5))[0]));
      assert.deepEqual(await shades(), [10, 255, 255]);
      await page.emulateMedia({ colorScheme: "dark" });
      assert.deepEqual(await shades(), [10, 255, 10]);
    });

    it("keeps a hidden picture hidden", async (test) => {
      const page = await open(test, site, [{ ...BADGE, hasIcon: true }]);
      const shown = await page.locator("svg").evaluate((icon) =>
        [false, true].map((hidden) => {
          const picture = Object.assign(new Image(12, 12), { hidden });
          icon.after(picture);
          return picture.checkVisibility();
        }),
      );
      assert.deepEqual(shown, [true, false]);
    });

    it("prints its pill where backgrounds are off", async (test) => {
      const page = await open(test, site, [BADGE]);
      const { data } = decode(
        execFileSync("pdftoppm", ["-png", "-r", "96", "-W", "300", "-H", "100"], { input: await page.pdf() }),
      );
      assert.ok(data.filter((value, at) => at % 4 === 0 && value < 20).length > 3000);
    });

    it("shows its text from the server, and shifts nothing when its script runs", async (test) => {
      for (const options of [{}, NARROW]) {
        const page = await openServed(test, site, GALLERY, options);
        const served = await boxes(page.badges);
        assert.equal(served.length, GALLERY.length);
        assert.ok(await page.getByText("$4.99").isVisible());
        const [red, , blue] = await colorBy(page, served[10], 6);
        assert.ok(blue > red + 30, "no fallback");
        await page.start();
        await allLive(page, GALLERY.length);
        assert.deepEqual(await boxes(page.badges), served);
      }
    });

    it("fits the word and the fallback to a palette, without WebGL, through a change of theme", async (test) => {
      const cases = [
        { ...CHIP, preset: "brand" },
        { ...CHIP, preset: "brand", palette: ["var(--pale)", "var(--pale)"] },
      ];
      cases.push({ ...cases[1], palette: ["red; position: fixed", "var(--undefined)"] });
      const prepare = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
      const page = await openServed(test, site, cases, { prepare });
      const seen = async () => {
        const chips = await boxes(page.badges);
        const inks = await page
          .locator("bdi")
          .evaluateAll((words) => words.map((word) => getComputedStyle(word).color));
        const isWhite = (ink) => /^(rgb\(255, 255, 255|oklch\(1 0)/.test(ink);
        return Promise.all(
          chips.map(async (chip, index) => [luminance(await colorBy(page, chip, 5)) > 0.5, isWhite(inks[index])]),
        );
      };
      const [DARK, LIGHT] = [
        [false, true],
        [true, false],
      ];
      // An element takes its params from a script.
      if (!site.startsWith("element")) assert.deepEqual(await seen(), [DARK, LIGHT, DARK]);
      await page.start();
      await page.waitForTimeout(200);
      assert.deepEqual(await seen(), [DARK, LIGHT, DARK]);
      await page.evaluate(() => document.body.style.setProperty("--pale", "navy"));
      assert.deepEqual(await seen(), [DARK, DARK, DARK]);
      assert.ok(!(await styles(page.badges, "position")).includes("fixed"));
    });
  });
}

it("Leptos serves a long page with few copies of its rules, also from inside a Suspense", () => {
  for (const flags of [[], ["suspended"]]) {
    const copies = (count) => KINDS.Leptos.served(Array(count).fill(CHIP), ...flags).split("<style>").length - 1;
    assert.deepEqual([3, 20, 1000].map(copies), [3, 16, 21]);
  }
});

it("gives `auto` a pill in a browser that has no relative colours", async (test) => {
  const { css, served } = KINDS["React 19"];
  const server = await serve({
    "/": `<!doctype html><link rel="icon" href="data:,"><style>${OWN}${css.replaceAll("(from ", "(unknown ")}</style>${served([{ ...BADGE, tone: "auto" }])}`,
  });
  test.after(server.close);
  const page = await openPage(test, browser, server.url);
  assert.deepEqual(await styles(page.locator("[data-tone]"), "backgroundColor"), ["rgb(255, 255, 255)"]);
});

for (const engine of ENGINES.filter((name) => name === "firefox")) {
  it(`${engine} shows one focus ring under Tailwind 3, which is ours`, async (test) => {
    const remote = await openRemote(engine, {});
    test.after(remote.close);
    const html = markup("React 18, Tailwind 3", [
      { ...BADGE, href: "#" },
      { ...BADGE, isInLink: true },
    ]);
    const outlines = (_, html) => {
      document.body.innerHTML = html;
      return [...document.links].flatMap((link) => {
        link.focus({ focusVisible: true });
        return [link, ...link.querySelectorAll("[data-tone]")].map((each) => getComputedStyle(each).outlineStyle);
      });
    };
    assert.deepEqual(await remote.run(null, outlines, html), ["solid", "none", "solid"]);
  });
}

for (const engine of ENGINES.filter((name) => name !== "chromium")) {
  it(`${engine} lays them out alike, and works out a palette's ink`, async (test) => {
    const files = {};
    const remote = await openRemote(engine, files);
    test.after(remote.close);
    const cases = [...GALLERY, { ...BADGE, class: "p-0" }, { ...CHIP, class: "px-6 py-2" }];
    const results = [];
    for (const site of [
      "next, Tailwind 4",
      "React 19, Tailwind 4",
      "React 18, Tailwind 3",
      "element, Tailwind 4",
      "element, before a reset",
    ]) {
      const script = `/${results.length}.js`;
      files[script] = KINDS[SITES[site][0]].files["/start.js"];
      const measure = async (kit, { html, cases }) => {
        document.body.innerHTML = html;
        kit.start(cases);
        await kit.wait(300);
        const badges = [...document.querySelectorAll("p")].map((row) =>
          row.querySelector("p > :not(a), a > :last-child").closest("p > * > shader-badge, p > *"),
        );
        const heights = badges.map((badge) => Math.round(badge.closest("p").offsetHeight));
        const word = (badges[9].shadowRoot ?? badges[9]).querySelector("bdi");
        const context = document.createElement("canvas").getContext("2d");
        Object.assign(context, { fillStyle: getComputedStyle(word).color }).fillRect(0, 0, 1, 1);
        const spills = badges.some((badge) => badge.getBoundingClientRect().right > 220);
        return { heights, spills, isInkDark: context.getImageData(0, 0, 1, 1).data[1] < 60 };
      };
      results.push(await remote.run(script, measure, { html: markup(site, cases, "main { width: 220px }"), cases }));
    }
    const [{ heights }] = results;
    assert.deepEqual(results, Array(5).fill({ heights, spills: false, isInkDark: true }));
    assert.ok(heights[4] === 48 && heights[12] > 44, String(heights));
  });
}
