// Draws the docs' pictures: badges and surfaces on a dark page and a light one, and the editor. It needs Chromium.
// Usage: node scripts/gallery.js [OUT_FOLDER [PIXEL_RATIO [SEED]]]
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { chromium } from "playwright-core";

const [out = "docs", ratio = "2", seed = "0.3"] = process.argv.slice(2);
const STYLE = `
  body { margin: 0; display: grid; grid-template-columns: 1fr 1fr; font: 13px Inter, sans-serif }
  div { display: grid; grid-template-columns: repeat(3, 1fr); justify-items: start; gap: 10px 8px; padding: 24px }
  div:first-child { background: #161618; color: #a1a1aa }
  div:last-child { background: #f4f4f5; color: #52525b }
  h2 { grid-column: 1 / -1; margin: 0; font: inherit; font-weight: 600 } * + h2 { margin-top: 14px }
  figure { margin: 0; width: 100% } shader-surface { height: 56px; margin-bottom: 3px; border-radius: 10px }`;

const BADGEKIT = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/badgekit");

/** @type {(args: string[], cwd: string) => string} */
const badgekit = (args, cwd) => execFileSync(BADGEKIT, args, { cwd, encoding: "utf8" });

/** @type {(text: string) => string} */
const readmeBlockWith = (text) =>
  readFileSync("README.md", "utf8")
    .split(/^```\w*\n/m)
    .find((block) => block.includes(text)) ?? "";

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });

/** @type {(picture: string, size: string, files: Record<string, string>) => Promise<void>} */
async function draw(picture, size, files) {
  const folder = mkdtempSync(join(tmpdir(), "badgekit-gallery-"));
  Object.entries(files).forEach(([name, text]) => writeFileSync(join(folder, name), text));
  badgekit(["gen", "--target", "element", "--out", "."], folder);
  const lines = badgekit(["list"], folder).trim().split("\n");
  const [words = [], surfaces = []] = [/^(?!.*\(for a surface)/, /a surface\)$/].map((suits) =>
    lines.filter((line) => suits.test(line)).map((line) => line.split(" ")[0]),
  );
  const script = readFileSync(join(folder, "shader-badge.js"), "utf8");
  rmSync(folder, { recursive: true });

  const grounds = ["dark", "light"].map((tone) => {
    const still = `seed="${seed}" time="2" paused`;
    const badges = words.map(
      (name) =>
        `<shader-badge preset="${name}" label="New" size="${size}" tone="${tone}" ${still}>${name}</shader-badge>`,
    );
    const tiles = surfaces.map(
      (name) => `<figure><shader-surface preset="${name}" ${still}></shader-surface>${name}</figure>`,
    );
    const parts = tiles.length ? ["<h2>For a word</h2>", ...badges, "<h2>For a surface</h2>", ...tiles] : badges;
    return `<div>${parts.join("")}</div>`;
  });
  const page = await browser.newPage({ viewport: { width: 1040, height: 1400 }, deviceScaleFactor: Number(ratio) });
  await page.setContent(`<!doctype html><style>${STYLE}</style>${grounds.join("")}`);
  await page.addScriptTag({ type: "module", content: script });
  await page
    .locator("canvas[data-live]")
    .nth(2 * (words.length + surfaces.length) - 1)
    .waitFor();
  await page.locator("body").screenshot({ path: join(out, picture) });
}

async function drawEditor() {
  const folder = mkdtempSync(join(tmpdir(), "badgekit-gallery-"));
  const server = spawn(BADGEKIT, ["dev", "--port", "0"], { cwd: folder });
  const page = await browser.newPage({ viewport: { width: 1360, height: 780 }, reducedMotion: "reduce" });
  await page.goto(String(await once(server.stdout, "data")).match(/http:\S+/)?.[0] ?? "");
  await page.getByRole("button", { name: "sunset" }).click();
  await page.getByText("Starts from sunset").waitFor();
  await page.getByLabel("Brand colour").fill("#4d7cfe");
  await page.getByRole("button", { name: "Neighbours" }).click();
  await page.waitForTimeout(5000);
  await page.screenshot({ path: join(out, "editor.png") });
  server.kill();
  rmSync(folder, { recursive: true });
}

await drawEditor();
await draw("gallery.png", "md", {});
await draw("pasted.png", "lg", {
  "presets.toml": readmeBlockWith("[presets.ribbons]"),
  "ribbons.glsl": readmeBlockWith("// ribbons.glsl"),
});
await browser.close();
