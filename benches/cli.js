// The commands, beside glslangValidator and Chromium's software GL. Needs Linux, GNU time, and BADGEKIT set to a release build.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "../tests/browser/support/browsers.js";
import { quantile } from "../tests/browser/support/pixels.js";
import { BADGEKIT, badgekit, generate, scratch, shadersOf } from "../tests/browser/support/project.js";
import { openRemote } from "../tests/browser/support/remote.js";
import { pixelRate } from "./pixel-rate.js";
import { race, run, variations } from "./support.js";

const builtIns = badgekit(["list"]).match(/^\S+/gm);
const tomlOf = (count) =>
  variations(count, builtIns)
    .map((lines, index) => `[presets.p${index}]\n${lines.join("\n")}\n`)
    .join("");
const projects = new Map([3, 1000, 10_000].map((count) => [count, generate(tomlOf(count), "--target", "glsl")]));

console.table(
  [...projects].map(([presets, folder]) => {
    const shaders = readdirSync(folder).filter((name) => name.endsWith(".frag"));
    const [genMs, glslangMs] = race(
      presets > 3 ? 3 : 41,
      (round) => run(BADGEKIT, ["gen", "--out", `next${round}`], folder),
      () => run("glslangValidator", ["--glsl-version", "100", ...shaders], folder),
    );
    const kilobytes = spawnSync("time", ["-f", "%M", BADGEKIT, "gen", "--check", "--out", "next0"], {
      cwd: folder,
    }).stderr;
    return { presets, genMs, glslangMs, genMegabytes: Math.round(kilobytes / 1024) };
  }),
);

const TARGETS = ["rust", "element", "shadcn", "glsl", "glsl300", "wgsl", "hlsl", "three", "godot", "textmode"];
const commands = [
  () => ["list"],
  ...TARGETS.map((target) => (round) => ["gen", "--target", target, "--out", target + round]),
];
console.table(
  commands.map((command) => {
    const times = [3, 1000].map((count) => [
      `${count} presets, ms`,
      race(3, (round) => run(BADGEKIT, command(round), projects.get(count)))[0],
    ]);
    return { command: command(0).slice(0, 3).join(" "), ...Object.fromEntries(times) };
  }),
);
const onBuiltIns = [
  "check",
  "render --out a.png",
  "render smoke --out a.gif",
  "render --out a.gif",
  "render --out a.apng",
];
console.table(onBuiltIns.map((command) => ({ command, ms: race(3, () => badgekit(command.split(" ")))[0] })));

const SIDE = 1536;
const remote = await openRemote("chromium", {});
const { FRAGMENT } = await shadersOf(generate());
const rates = [];
for (const [preset, shader] of Object.entries(FRAGMENT)) {
  const job = { preset, shader, api: "webgl", side: SIDE, uniforms: { uResolution: [SIDE, SIDE] } };
  rates.push({ preset, ...(await pixelRate(remote, job)) });
}
await remote.close();
console.table(rates);
const shares = rates.map((rate) => rate.shareOfChromiumsRate);
console.table([{ median: quantile(shares, 0.5), worst: Math.min(...shares) }]);

// From saving a file to the first picture of the new material, in the editor.
const folder = scratch();
const save = (level) =>
  writeFileSync(
    join(folder, "presets.toml"),
    `[presets.a]\nextends = "smoke"\nhooks.final = "col.r = ${level}.0 / 255.0;"`,
  );
save(0);
const [server, browser] = [spawn(BADGEKIT, ["dev", "--port", "0"], { cwd: folder }), await launchChromium()];
const page = await browser.newPage();
await page.goto(String(await once(server.stdout, "data")).match(/http:\S+/)[0]);
const chip = page.locator("shader-badge canvas[data-live]").first();
await chip.waitFor();
const delays = [];
for (let level = 1; level <= 15; level++) {
  const shown = chip.evaluate(async (canvas, level) => {
    while (canvas.getContext("2d").getImageData(0, 0, 1, 1).data[0] !== level)
      await new Promise((done) => setTimeout(done, 4));
    return Date.now();
  }, level);
  await page.waitForTimeout(200);
  const saved = Date.now();
  save(level);
  delays.push((await shown) - saved);
}
console.table([{ "dev, save to picture: median ms": quantile(delays, 0.5), worst: Math.max(...delays) }]);

// From a slider's move to the next change of the picture, which is otherwise paused.
await page.getByLabel("Pause").check();
const slider = page.getByLabel("scale x", { exact: true });
await slider.hover();
await page.waitForTimeout(1000);
const lags = await slider.evaluate(
  async (slider, canvas) => {
    const lags = [];
    const context = canvas.getContext("2d");
    for (let step = 0; step < 40; step++) {
      const begun = performance.now();
      await new Promise((done) => {
        context.drawImage = (...args) => done(Object.getPrototypeOf(context).drawImage.apply(context, args));
        slider.stepUp();
        slider.dispatchEvent(new Event("input"));
      });
      lags.push(performance.now() - begun);
      await new Promise(requestAnimationFrame);
    }
    return lags;
  },
  await chip.elementHandle(),
);
console.table([{ "dev, slider to picture: median ms": quantile(lags, 0.5), worst: Math.max(...lags) }]);
await browser.close();
server.kill();
