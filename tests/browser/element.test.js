// <shader-badge>, on a static page and in Vue.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, it } from "node:test";
import axe from "axe-core";
import { launchChromium } from "./support/browsers.js";
import { snippet } from "./support/docs.js";
import { MOMENT, assertMatches, picture, target } from "./support/hosts.js";
import { allLive, chipPixels, contextCount, framesWhileIdle, motion, openPage } from "./support/pages.js";
import { ROOT, badgekit, generate, typeErrors } from "./support/project.js";
import { openRemote, serve } from "./support/remote.js";
import { OLDER } from "./support/stylesheets.js";

const folder = target("element");
const files = {
  "/components/badge/shader-badge.js": readFileSync(join(folder, "shader-badge.js")),
  "/components/badge/shader-badge.css": readFileSync(join(folder, "shader-badge.css")),
  "/vue.js": readFileSync(join(ROOT, "node_modules/vue/dist/vue.esm-browser.prod.js")),
  "/front.png": picture,
};

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

async function open(test, body, more) {
  const head = '<!doctype html><html lang="en"><title>Test</title><link rel="icon" href="data:,">';
  const server = await serve({ ...files, ...more, "/": `${head}<main><h1>Test</h1>${body}</main>` });
  test.after(server.close);
  return openPage(test, browser, server.url);
}

it("works on the static page of the docs, with a module that has no params in it", async (test) => {
  const plain = generate(undefined, "--target", "element", "--only", "smoke,satin,blur");
  const policy = `<script>document.head.insertAdjacentHTML("beforeend", \`<meta http-equiv="content-security-policy" content="style-src 'self'">\`)</script>`;
  const page = await open(test, policy + snippet("targets.md", "<shader-chip"), {
    "/components/badge/shader-badge.js": readFileSync(join(plain, "shader-badge.js")),
  });
  await allLive(page, 3);
  assert.ok((await motion(page, 500)).every((change) => change > 1));
  assert.equal((await page.getByRole("link", { name: /^New / }).boundingBox()).height, 36);
  await page.evaluate(axe.source);
  assert.deepEqual(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id)), []);
  await page.evaluate(() => document.querySelector("main").remove());
  assert.deepEqual([await framesWhileIdle(page), await page.evaluate(() => window.seen.observed)], [0, 0]);
});

it("follows a Vue app's bindings", async (test) => {
  const page = await open(
    test,
    `<div id="app"></div><script type="module">
    import { createApp, reactive } from "/vue.js";
    window.state = reactive({ preset: "smoke", paused: false, word: "<b>", params: { glow: "red" } });
    const app = createApp({ data: () => state, template: '<shader-badge :preset :paused :label="word" :params.prop="params">Hi</shader-badge>' });
    app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith("shader-");
    app.mount("#app");
    await import("/components/badge/shader-badge.js");
  </script>`,
  );
  await allLive(page, 1);
  assert.ok((await motion(page, 500))[0] > 1);
  assert.equal(await page.locator("bdi").textContent(), "<b>");
  const colorAfter = async (changes) => {
    await page.evaluate((changes) => Object.assign(window.state, changes), changes);
    assert.equal(await framesWhileIdle(page), 0);
    return (await chipPixels(page))[0][0];
  };
  assert.deepEqual(
    [await colorAfter({ preset: "class", paused: true }), (await colorAfter({ params: {} })) < 100],
    [255, true],
  );
  assert.equal(await contextCount(page), 1);
});

it("draws what the CPU draws", async (test) => {
  const remote = await openRemote("chromium", files);
  test.after(remote.close);
  const pictures = await remote.run(
    "/components/badge/shader-badge.js",
    async (kit, moment) => {
      const chip = document.body.appendChild(document.createElement("shader-chip"));
      const [canvas, pictures] = [chip.shadowRoot.querySelector("canvas"), []];
      canvas.style.width = "48px";
      chip.textures = { front: await kit.image("/front.png") };
      for (const preset of kit.badgePresets) {
        for (const [name, value] of Object.entries({ ...moment, paused: "", preset })) chip.setAttribute(name, value);
        await kit.drawn(canvas);
        pictures.push(kit.pixels(canvas));
      }
      return pictures;
    },
    MOMENT,
  );
  assertMatches(test, pictures);
});

const SCRIPT = '<script type="module" src="/components/badge/shader-badge.js"></script>';

it("shows its label and works as a link before its script runs, and then shifts nothing", async (test) => {
  const example = snippet("targets.md", 'slot="label"');
  const page = await open(
    test,
    `${example}<p><shader-badge preset="smoke" label="New">A plain one</shader-badge><shader-badge preset="smoke" label="Alone"></shader-badge>`.replace(
      /<script.*/,
      "",
    ),
  );
  const boxes = () =>
    page.locator("shader-badge").evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const served = await boxes();
  assert.equal((await page.getByRole("link", { name: /^New / }).locator("shader-badge").boundingBox()).height, 36);
  await page.evaluate(() => import("/components/badge/shader-badge.js").then(() => {}));
  await allLive(page, 3);
  assert.deepEqual(await boxes(), served);
});

it("has a property for each attribute, also before it is defined", async (test) => {
  const values = {
    preset: "smoke",
    size: "lg",
    seed: 0.25,
    speed: 2,
    time: 3,
    paused: true,
    label: "New",
    tone: "light",
    href: "#a",
    target: "_top",
    rel: "next",
  };
  const page = await open(
    test,
    `<p><shader-badge id="early"></shader-badge><p><shader-badge id="late"></shader-badge><script>Object.assign(early, ${JSON.stringify(values)})</script>${SCRIPT}`,
  );
  await page.evaluate((values) => void Object.assign(window.late, values), values);
  await allLive(page, 2);
  assert.equal(await framesWhileIdle(page), 0);
  assert.deepEqual(...(await chipPixels(page)));
  for (const id of ["early", "late"]) {
    const read = ([id, names]) => names.map((name) => [window[id][name], window[id].hasAttribute(name)]);
    assert.deepEqual(
      await page.evaluate(read, [id, Object.keys(values)]),
      Object.values(values).map((value) => [value, true]),
    );
  }
  assert.equal(await page.getByRole("link", { name: "New" }).count(), 2);
  await page.evaluate(() => void Object.assign(window.late, { paused: false, href: undefined }));
  assert.ok((await motion(page, 500))[1] > 1);
  assert.equal(await page.getByRole("link").count(), 1);
});

it("takes a width, its parts' styles, and a sentence that comes later", async (test) => {
  const css = "shader-chip, .wide { width: 200px } .own::part(pill) { background: red; padding: 8px }";
  const body =
    '<shader-chip preset="smoke">A</shader-chip><shader-badge class="wide" href="#" preset="smoke" label="B">b</shader-badge><shader-badge class="own" preset="smoke" label="C"> </shader-badge>';
  const page = await open(test, `<style>${css}</style>${body}${SCRIPT}`);
  await allLive(page, 3);
  const width = async (selector) => (await page.locator(selector).first().boundingBox()).width;
  assert.deepEqual(
    [await width("canvas"), await width(".wide a"), await width(".own")],
    [200, 200, (await width(".own canvas")) + 16],
  );
  assert.equal(await width(".own a"), await width(".own"));
  await page.evaluate(() => (document.querySelector(".own").firstChild.data = "now"));
  assert.ok((await width(".own")) > (await width(".own canvas")) + 40);
});

it("keeps its picture and its styles when it is moved, to a shadow root or another document too", async (test) => {
  const badge = '<p><shader-badge preset="smoke" label="New" time="1">Hi</shader-badge></p>';
  const page = await open(
    test,
    `${badge}${badge}<div id="host"></div><iframe title="other" srcdoc="<!doctype html>"></iframe>${SCRIPT}`,
  );
  await allLive(page, 2);
  await page.waitForTimeout(500);
  await page.evaluate(() => void ((window.moved = document.querySelectorAll("shader-badge")[1]).paused = true));
  const state = async () => {
    await page.waitForTimeout(300);
    return page.evaluate(() => [
      window.moved.offsetHeight,
      getComputedStyle(window.moved).backgroundColor,
      window.moved.shadowRoot.querySelector("canvas").toDataURL(),
    ]);
  };
  const first = await state();
  assert.deepEqual(first.slice(0, 2), [36, "rgb(10, 10, 10)"]);
  await page.evaluate(() => [window.moved, document.querySelector("shader-badge")].forEach((each) => each.remove()));
  for (const move of [
    () => document.querySelector("main").prepend(window.moved),
    () => window.host.attachShadow({ mode: "open" }).append(window.moved),
    () => document.querySelector("iframe").contentDocument.body.append(window.moved),
  ]) {
    // Blank, so that only a new picture can match.
    await page.evaluate(() => window.moved.shadowRoot.querySelector("canvas").getContext("2d").reset());
    await page.evaluate(move);
    assert.ok(String(await state()) === String(first), String(move));
  }
});

it("names a preset that it does not have", async (test) => {
  const warnings = "<script>window.warnings = []; console.warn = (text) => warnings.push(text)</script>";
  const chips = ["smoke", "smok", "toString"].map((preset) => `<shader-chip preset="${preset}">A</shader-chip>`);
  const page = await open(test, warnings + chips.join("") + SCRIPT);
  const named = await page.evaluate(() => window.warnings.map((text) => /no preset "(.*)"/.exec(text)[1]));
  assert.deepEqual(named, ["smok", "toString"]);
});

it("has JSX types for React 18 and 19, which also compile with no React", () => {
  const right = `import type { ShaderBadge } from "./shader-badge"; import { createRef } from "react";
    export const page = <shader-badge preset="smoke" label="New" tone="auto" seed={0.2} paused id="a" ref={createRef<ShaderBadge>()}><shader-chip class="b" /></shader-badge>;`;
  const wrong = ['<shader-badge preset="smok" />', '<shader-chip label="New" />', '<shader-chip size="xl" />'];
  const fresh = () => generate(undefined, "--target", "element", "--only", "smoke");
  for (const packages of [ROOT, OLDER]) assert.equal(typeErrors(fresh(), right, wrong, packages), "");
  const tsc = [
    join(ROOT, "node_modules/.bin/tsc"),
    ["--strict", "--noEmit", "--lib", "dom,esnext", "shader-badge.d.ts"],
  ];
  assert.equal(spawnSync(...tsc, { cwd: fresh(), encoding: "utf8" }).stdout, "");
});

it("has types, and may be imported on a server", async () => {
  const right =
    'import { badgePresets } from "./shader-badge";\nconst badge = document.createElement("shader-badge");\nbadge.params = { level: 1 };';
  assert.equal(typeErrors(folder, right, ["badge.params = { levle: 1 }", 'badgePresets.includes("nope")']), "");
  const { badgePresets } = await import(
    `data:text/javascript,${encodeURIComponent(files["/components/badge/shader-badge.js"])}`
  );
  assert.equal(badgePresets[0], badgekit(["list"]).split(" ")[0]);
});
