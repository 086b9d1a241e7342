// <shader-badge>, on a static page and in Vue.
import assert from "node:assert/strict";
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

const folder = target("element");
const files = {
  "/components/badge/shader-badge.js": readFileSync(join(folder, "shader-badge.js")),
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
  const plain = generate(undefined, "--target", "element", "--only", "smoke,lava");
  const policy = `<script>document.head.insertAdjacentHTML("beforeend", \`<meta http-equiv="content-security-policy" content="style-src 'none'">\`)</script>`;
  const page = await open(test, policy + snippet("targets.md", "<shader-chip"), {
    "/components/badge/shader-badge.js": readFileSync(join(plain, "shader-badge.js")),
  });
  await allLive(page, 2);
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

it("has types, and may be imported on a server", async () => {
  const right =
    'import { badgePresets } from "./shader-badge";\nconst badge = document.createElement("shader-badge");\nbadge.params = { level: 1 };';
  assert.equal(typeErrors(folder, right, ["badge.params = { levle: 1 }", 'badgePresets.includes("nope")']), "");
  const { badgePresets } = await import(
    `data:text/javascript,${encodeURIComponent(files["/components/badge/shader-badge.js"])}`
  );
  assert.equal(badgePresets[0], badgekit(["list"]).split(" ")[0]);
});
