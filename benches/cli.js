// The commands, beside glslangValidator and Chromium's software GL. Needs Linux, GNU time, and BADGEKIT set to a release build.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { quantile } from "../tests/browser/support/pixels.js";
import { BADGEKIT, badgekit, generate, shadersOf } from "../tests/browser/support/project.js";
import { openRemote } from "../tests/browser/support/remote.js";
import { pixelRate } from "./pixel-rate.js";
import { race, run, tomlOf } from "./support.js";

const builtIns = badgekit(["list"]).match(/^\S+/gm);
const projects = new Map(
  [3, 1000, 10_000].map((count) => [count, generate(tomlOf(count, builtIns), "--target", "glsl")]),
);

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
