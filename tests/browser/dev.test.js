// The editor, in Chromium. src/dev/edit/tests.rs has the forms in which it writes.
import assert from "node:assert/strict";
import { once } from "node:events";
import { chmodSync, readFileSync, readdirSync, renameSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { after, before, it } from "node:test";
import { launchChromium } from "./support/browsers.js";
import { startEditor, turns, violations } from "./support/editor.js";
import { contextCount, motion } from "./support/pages.js";
import { badgekit } from "./support/project.js";

const SEA = `[presets.sea]
description = "<img src=x onerror=alert(1)>"
palette = ["#000", "#f00"] # night
hooks.final = { file = "sea.glsl" }
`;
const FILES = { "presets.toml": SEA, "sea.glsl": "col *= 1.0;" };

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const openAll = async (page) => {
  const closed = page.locator('[aria-expanded="false"]:visible');
  while (await closed.count()) await closed.first().click();
};

it("follows saved files, and keeps the last good picture through an error", async (test) => {
  const { folder, write, open } = await startEditor(test, browser, FILES);
  const page = await open();
  assert.ok((await motion(page, 500)).every((change) => change > 0.5));
  assert.equal(await page.locator("nav button").first().getAttribute("title"), "<img src=x onerror=alert(1)>");
  await turns(page, 0);
  // As editors do it.
  write("saving", SEA.replace("#f00", "#0f0"));
  renameSync(join(folder, "saving"), join(folder, "presets.toml"));
  await turns(page, 1);
  write("sea.glsl", "col = col.rbg * 1;");
  const error = page.getByRole("alert");
  assert.match(await error.textContent(), /sea\.glsl:1:\d+[^]*1\.0/);
  const [panel, stage, rest] = await Promise.all(
    [error, page.locator("#stage"), page.locator("#finish")].map((each) => each.boundingBox()),
  );
  assert.ok(stage.y + stage.height <= panel.y && panel.y + panel.height <= rest.y, "the error covers nothing");
  assert.deepEqual(await violations(page), []);
  await turns(page, 1);
  write("sea.glsl", "col = col.rbg;");
  await turns(page, 2);
  assert.equal(await error.count(), 0);
  assert.equal(await contextCount(page), 1);
});

it("goes from a brand colour to a saved preset, its code and its export, in an empty folder", async (test) => {
  const { folder, open, read } = await startEditor(test, browser);
  const page = await open();
  await page.button("iris").click();
  await page.getByText("Starts from iris").waitFor();
  await page.control("Name").fill("acme");
  await page.control("Brand colour").fill("#00e000");
  await page.button("Deep").click();
  await turns(page, 1);
  await page.control("Word").fill('"Go"');
  await page.control("Sentence").fill("<b> & {1}");
  assert.deepEqual(readdirSync(folder), []);
  await page.save();
  assert.match(
    read(),
    /\[gen\][^]*\[presets\.acme\]\nextends = "iris"\npalette = \[.*"#00e000"\]\n\n\[\[presets\.acme\.layers/,
  );
  assert.deepEqual(readdirSync(folder), ["presets.toml"]);
  assert.match(badgekit(["check", "--strict"], folder), /acme/);
  await page.getByText("Nothing found").waitFor();
  assert.equal(await page.button("smoke").count(), 1, "the built-ins stay");

  await page.button("Copy the code").click();
  await page.getByText("Copied the code").waitFor();
  assert.equal(await clipboard(page), '<Badge preset="acme" label={"\\"Go\\""}>{"<b> & {1}"}</Badge>');
  const [download] = await Promise.all([page.waitForEvent("download"), page.button("Download").click()]);
  badgekit(["render", "acme", "--label", '"Go"', "--text", "<b> & {1}", "--out", "a.svg"], folder);
  assert.equal(download.suggestedFilename(), "acme.svg");
  assert.equal(readFileSync(await download.path(), "utf8"), readFileSync(join(folder, "a.svg"), "utf8"));
  assert.deepEqual(await violations(page), []);
});

it("has a control for every option of the schema", async (test) => {
  const { open } = await startEditor(test, browser, { "presets.toml": '[presets.a]\nextends = "storm"' });
  const page = await open();
  await openAll(page);
  const labels = await page
    .locator("#controls :is(input, select):visible")
    .evaluateAll((all) => all.map((each) => each.ariaLabel));
  const { properties } = JSON.parse(badgekit(["schema"])).properties.presets.additionalProperties;
  const keys = Object.entries(properties).flatMap(([key, { anyOf }]) =>
    anyOf?.[0].properties ? Object.keys(anyOf[0].properties).map((own) => `${key}.${own}`) : key,
  );
  const has = (key) => labels.some((label) => label.replace(/^layer 1 /, "").split(/[ ,]/)[0] === key);
  assert.deepEqual(keys.filter((key) => !has(key)).sort(), [
    "extends",
    "hooks",
    "layers",
    "params",
    "shader",
    "textures",
  ]);
  assert.ok(["params.palette", "params.scale", "hover", "tint", "hill"].every(has) && labels.includes("new layer"));
  assert.deepEqual(await violations(page), []);
});

it("writes stages, layers and params, and refuses a number out of range aloud", async (test) => {
  const own =
    '[presets.a]\nextends = "smoke"\nparams.level = { type = "float", default = 1 }\nhooks.final = "col *= level;"\n';
  const { open, read } = await startEditor(test, browser, { "presets.toml": own });
  const page = await open();
  await page.control("glint").uncheck();
  await page.control("hover").check();
  await page.control("hover.light, exactly").fill("0,5");
  await page.control("hover.speed, exactly").fill("11");
  assert.equal(await page.getByRole("alert").textContent(), "Use a number from 0 to 10. It is still 2.");
  await page.button("Params").click();
  await page.control("params.scale").check();
  await page.control("params.level, exactly").fill("0");
  await page.locator("#findings", { hasText: /flat|one colour/i }).waitFor();
  assert.equal(await page.control("hover.speed, exactly").inputValue(), "11");
  await page.control("params.level, exactly").fill("0.8");
  await page.button("Layers").click();
  for (const [index, name] of ["pool", "gold"].entries()) {
    await page.control("new layer").selectOption(name);
    await page.button("Add layer").click();
    await page.control(`layer ${index + 1} mode`).waitFor();
  }
  await page.control("layer 2 mode").selectOption("overlay");
  await page.button("Lower layer 2").click();
  await page.button("Layer 1: gold").waitFor();
  await page.save();
  const layer = (name, mode) => `\n[[presets.a.layers]]\nextends = "${name}"\nmode = "${mode}"\nopacity = 0.6\n`;
  const tuned = own.replace("1 }\n", "0.8 }\nparams.scale = true\n") + "glint = false\nhover = { light = 0.5 }\n";
  assert.equal(read(), tuned + layer("gold", "overlay") + layer("pool", "screen"));
});

it("keeps unsaved tuning through a reload and a save from outside, and undoes it", async (test) => {
  const saved = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const { write, open, read } = await startEditor(test, browser, { ...FILES, "presets.toml": saved(SEA) });
  const page = await open();
  await page.control("palette 2").fill("#0000ff");
  await page.control("mono").check();
  await page.writes("mono = true");
  await page.reload();
  await page.getByText("Unsaved changes").waitFor();
  await page.button("Undo").click();
  await turns(page, 2);
  await page.button("Discard").click();
  await turns(page, 0);
  await page.keyboard.press("Control+z");
  await turns(page, 2);

  const outside = `# Ours\n${SEA}scale = 3 # fine\n`;
  write("presets.toml", saved(outside));
  await page.writes("scale = 3");
  await turns(page, 2);
  await page.save();
  assert.equal(read(), saved(outside.replace("#f00", "#0000ff")));
});

it("asks before it saves over a key that was also changed in the file", async (test) => {
  const { write, open, read } = await startEditor(test, browser, FILES);
  const page = await open();
  for (const [answer, color, wanted] of [
    ["Take the file's", "#00ff00", "#00ff00"],
    ["Keep mine", "#ffff00", "#0000ff"],
  ]) {
    await page.control("palette 2").fill("#0000ff");
    await page.control("dither").click();
    const outside = read().replace(/, "#\w+"\]/, `, "${color}"]`);
    write("presets.toml", outside);
    await page.getByText("presets.toml has also changed palette").waitFor();
    await page.button("Save").click();
    await page.locator("#keep:focus").waitFor();
    assert.equal(read(), outside);
    await page.button(answer).click();
    await page.save();
    assert.ok(read().includes(`"${wanted}"]`) && read().includes("dither") === (answer !== "Keep mine"), read());
  }
});

it("keeps the right layers, and asks again after a redo, when the file has changed", async (test) => {
  const file = (scale, ...names) =>
    `[presets.a]\nextends = "smoke"\nscale = ${scale}\n` +
    names.map((name) => `\n[[presets.a.layers]]\nextends = "${name}"\nopacity = 0.5\n`).join("");
  const { write, open, read } = await startEditor(test, browser, { "presets.toml": file(2, "gold", "mist") });
  const page = await open();
  await page.button("Layers (2)").click();
  await page.button("Remove layer 1").click();
  write("presets.toml", file(2, "holo", "gold", "mist"));
  await page.button("Keep mine").click();
  await page.save();
  assert.equal(read(), file(2, "mist"));

  await page.control("scale x, exactly").fill("5");
  await page.button("Undo").click();
  write("presets.toml", file(9, "mist"));
  await page.writes("scale = 9");
  await page.button("Redo").click();
  await page.getByText("has also changed scale").waitFor();
});

it("takes no part of a bad number or name, and keeps tuning through a switch and a copy", async (test) => {
  const own = '[presets.a]\nextends = "smoke"\nscale = 2\n';
  const { open, read } = await startEditor(test, browser, { "presets.toml": own });
  const page = await open();
  await page.control("scale x, exactly").selectText();
  await page.control("scale x, exactly").pressSequentially("150");
  await page.getByText("It is still 2.").waitFor();
  await page.button("Grain").click();
  await page.control("grain.amount, exactly").fill("0.7");
  await page.control("grain").uncheck();
  await page.writes("grain = false");
  await page.control("grain").check();
  await page.writes("grain.amount = 0.7");
  await page.button("Duplicate").click();
  for (const [name, complaint] of Object.entries({ "My Badge": "joined by hyphens", lava: "already" })) {
    await page.control("Name").fill(name);
    await page.button("Save").click();
    await page.locator("#name:focus").waitFor();
    assert.match(await page.locator("#name-complaint").textContent(), new RegExp(complaint));
  }
  await page.control("Name").fill("b");
  await page.save();
  assert.equal(read(), `${own}\n[presets.b]\nextends = "a"\ngrain.amount = 0.7\n`);
});

it("follows a drag with no server and no compile, and frees old programs", async (test) => {
  const page = await (await startEditor(test, browser, FILES)).open();
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const { prototype } = self.WebGL2RenderingContext;
    self.calls = { createProgram: 0, deleteProgram: 0, createShader: 0, deleteShader: 0 };
    for (const [name, original] of Object.keys(self.calls).map((name) => [name, prototype[name]])) {
      prototype[name] = function (...args) {
        self.calls[name]++;
        return original.apply(this, args);
      };
    }
  });
  const calls = () => worker.evaluate(() => self.calls);
  await Promise.all([page.waitForResponse("**/preview"), page.control("palette 2").hover()]);
  while (!(await calls()).createProgram) await page.waitForTimeout(50);
  await page.waitForTimeout(1000);
  const [compiled, held] = [await calls(), []];
  await page.route("**/preview", (route) => held.push(route));
  for (const [channel, color] of ["#ff0101", "#00ff00", "#0000ff"].entries()) {
    await page.control("palette 2").fill(color);
    await turns(page, channel);
  }
  assert.deepEqual(await calls(), compiled);
  await page.unroute("**/preview");
  await Promise.allSettled(held.map((route) => route.continue()));

  for (let step = 1; step <= 24; step++) {
    const { createProgram } = await calls();
    await page.control("stops 1 from, exactly").fill(`${step / 100}`);
    while ((await calls()).createProgram === createProgram) await page.waitForTimeout(20);
  }
  const { createProgram, deleteProgram, createShader, deleteShader } = await calls();
  assert.ok(createProgram - deleteProgram <= 9 && createShader - deleteShader <= 18, JSON.stringify(await calls()));
});

for (const [width, height] of [
  [1280, 720],
  [900, 500],
  [640, 360],
  [320, 560],
]) {
  it(`keeps the preview and the focused control in sight at ${width} x ${height}`, async (test) => {
    const page = await (await startEditor(test, browser)).open({ width, height });
    await page.control("Pause").check();
    await page.control("Name").focus();
    for (const key of [...Array(45).fill("Tab"), ...Array(30).fill("Shift+Tab")]) {
      await page.keyboard.press(key);
      const hidden = await page.evaluate(() =>
        [document.activeElement, document.querySelector("shader-badge")].flatMap((each) => {
          const { x, y, width, height } = each.getBoundingClientRect();
          return each.contains(document.elementFromPoint(x + Math.min(width / 2, 20), y + height / 2))
            ? []
            : each.outerHTML;
        }),
      );
      assert.deepEqual(hidden, []);
    }
    const [preview, bar] = await Promise.all(["#preview", "header"].map((part) => page.locator(part).boundingBox()));
    assert.ok(width > 1000 || height - preview.height - bar.height >= height / 2, "the controls have half the window");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    assert.deepEqual(await violations(page), []);
  });
}

it("answers only its own page, and writes only a valid draft over the file that was seen", async (test) => {
  const { folder, url, write, read } = await startEditor(test, browser, FILES);
  const origin = url.slice(0, -1);
  const send = async (path, headers = {}, body = undefined) =>
    (
      await once(request(url, { path, headers, method: body ? "POST" : "GET" }).end(JSON.stringify(body)), "response")
    )[0];
  const status = async (...all) => (await send(...all)).resume().statusCode;
  assert.match(url, /^http:\/\/127\.0\.0\.1:/);
  assert.equal(await status("/state"), 200);
  for (const path of ["/presets.toml", "/sea.glsl", "/../presets.toml", "/save"]) assert.equal(await status(path), 404);

  const draft = { name: "sea", changes: { mono: true } };
  const { stamp: seen } = await json(await send("/preview", { origin }, { draft }));
  for (const headers of [{}, { host: "example.test" }, { origin: "http://example.test" }, { origin: "null" }])
    assert.equal(await status("/save", headers, { draft, seen }), 403);
  for (const wrong of [
    { changes: { "hooks.final.file": "sea.glsl" } },
    { changes: { scale: { file: "sea.glsl" } } },
    { changes: { opacity: 2 } },
    { name: "sea", parent: "smoke" },
    { name: "../up", parent: "smoke" },
    { name: 'a]\nshader.file = "sea.glsl"\n[presets.b', parent: "smoke" },
    { layers: [{ from: "sea", changes: {} }] },
  ]) {
    assert.equal(
      await status("/save", { origin }, { draft: { ...draft, ...wrong }, seen }),
      400,
      JSON.stringify(wrong),
    );
  }
  chmodSync(join(folder, "presets.toml"), 0o444);
  assert.equal(await status("/save", { origin }, { draft, seen }), 400);
  chmodSync(join(folder, "presets.toml"), 0o644);
  assert.equal(read(), SEA);
  write("presets.toml", `${SEA}# Just now`);
  assert.equal(await status("/save", { origin }, { draft, seen }), 400);
  write("presets.toml", SEA);
  assert.equal(await status("/save", { origin }, { draft, seen }), 200);
  assert.deepEqual([read(), readdirSync(folder)], [`${SEA}mono = true\n`, ["presets.toml", "sea.glsl"]]);
});
