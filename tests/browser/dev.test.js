// `badgekit dev`, in Chromium.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, renameSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { after, before, it } from "node:test";
import axe from "axe-core";
import { launchChromium } from "./support/browsers.js";
import { allLive, contextCount, motion, openPage } from "./support/pages.js";
import { BADGEKIT, badgekit, scratch } from "./support/project.js";

const PRESETS = `[presets.sea]
description = "<img src=x onerror=alert(1)>"
palette = ["#000", "#f00"]
hooks.final = { file = "sea.glsl" }
`;

let browser;
const servers = [];
before(async () => (browser = await launchChromium()));
after(() => browser.close().finally(() => servers.forEach((server) => server.kill())));

async function startDev(test) {
  const folder = scratch();
  const write = (name, text) => writeFileSync(join(folder, name), text);
  write("presets.toml", PRESETS);
  write("sea.glsl", "col *= 1.0;");
  // With an empty PATH, it can lean on no Node.
  const server = spawn(BADGEKIT, ["dev", "--port", "0"], { cwd: folder, env: { PATH: "" } });
  servers.push(server);
  const [url] = String(await once(server.stdout, "data")).match(/http:\S+/);
  const open = async () => {
    const page = await openPage(test, browser, url, {
      viewport: { width: 1100, height: 800 },
      deviceScaleFactor: 1,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await allLive(page, 3);
    return page;
  };
  return { folder, url, write, open };
}

/** Waits until one channel outweighs the others on the first chip. */
const turns = (page, channel) =>
  page.waitForFunction(
    (channel) => {
      const canvas = document.querySelector("shader-chip").shadowRoot.querySelector("canvas");
      const sums = [0, 0, 0, 0];
      canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height)
        .data.forEach((value, at) => (sums[at % 4] += value));
      return sums[channel] > 0.8 * (sums[0] + sums[1] + sums[2]);
    },
    channel,
    { polling: 20, timeout: 10_000 },
  );

it("shows live badges, follows saved files, and keeps the last good picture through an error", async (test) => {
  const { folder, write, open } = await startDev(test);
  const page = await open();
  assert.ok((await motion(page, 500)).every((change) => change > 0.5));
  assert.equal(await page.getByText("<img src=x").count(), 1);
  await turns(page, 0);
  // As editors do it.
  write("saving", PRESETS.replace("#f00", "#0f0"));
  renameSync(join(folder, "saving"), join(folder, "presets.toml"));
  await turns(page, 1);
  write("sea.glsl", "col = col.rbg * 1;");
  assert.match(await page.getByRole("alert").textContent(), /sea\.glsl:1:\d+[^]*1\.0/);
  await turns(page, 1);
  write("sea.glsl", "col = col.rbg;");
  await turns(page, 2);
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.equal(await contextCount(page), 1);
});

it("changes the picture as controls move, and gives TOML that works when pasted", async (test) => {
  const { folder, open } = await startDev(test);
  const page = await open();
  await page.getByLabel("palette 2").fill("#0000ff");
  await turns(page, 2);
  await page.getByLabel("scale x", { exact: true }).fill("250");
  await page.getByLabel("glint", { exact: true }).check();
  await page.getByLabel("glint.rate, exactly").fill("0.5");
  await page.getByLabel("grain", { exact: true }).check();
  await page.getByText("grain = true").waitFor();
  await page.getByText("Copy TOML").click();
  await page.getByText("Copied").waitFor();
  const toml = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(
    toml,
    '[presets.sea-tuned]\nextends = "sea"\nglint.rate = 0.5\ngrain = true\npalette = ["#000000", "#0000ff"]\nscale = [2.31, 1.6]\n',
  );
  await page.evaluate(axe.source);
  assert.deepEqual(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id)), []);
  appendFileSync(join(folder, "presets.toml"), toml);
  await page.getByRole("button", { name: "sea-tuned" }).waitFor();
  assert.match(badgekit(["list"], folder), /sea-tuned/);
  await page.getByRole("button", { name: "Reset" }).click();
  await turns(page, 0);
});

it("serves only its own page and data, and only to itself", async (test) => {
  const { url } = await startDev(test);
  const status = async (path, headers = {}, body = undefined) => {
    const [response] = await once(request(url, { path, headers, method: body ? "POST" : "GET" }).end(body), "response");
    return response.resume().statusCode;
  };
  const tweak = (changes) => JSON.stringify({ preset: "smoke", changes });
  assert.match(url, /^http:\/\/127\.0\.0\.1:/);
  assert.deepEqual([await status("/state"), await status("/tweak", {}, tweak({ scale: 2 }))], [200, 200]);
  for (const path of ["/presets.toml", "/sea.glsl", "/../presets.toml", "/dev/../state"])
    assert.equal(await status(path), 404);
  for (const headers of [{ host: "example.test" }, { origin: "http://example.test" }, { origin: "null" }])
    assert.equal(await status("/state", headers), 403);
  for (const changes of [{ "hooks.final.file": "sea.glsl" }, { scale: { file: "sea.glsl" } }])
    assert.equal(await status("/tweak", {}, tweak(changes)), 400);
});
