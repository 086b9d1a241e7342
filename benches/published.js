// Shadertoy's shaders, unedited: how many draw what Chromium draws from their own text, and how fast `render` is on them.
// Usage: node benches/published.js CLONE [COUNT] [SEED], with a clone of github.com/GabeRundlett/shadertoy-api-shaders.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { difference, quantile, random } from "../tests/browser/support/pixels.js";
import { rendererOf, scratch, tryBadgekit } from "../tests/browser/support/project.js";
import { openRemote } from "../tests/browser/support/remote.js";
import { pixelRate } from "./pixel-rate.js";

const [clone, count = 400, seed = 1] = process.argv.slice(2);
const SECONDS = 2.5;
const SIDE = 768;
/** One shader in this many is also timed. */
const TIMED = 8;

const git = (...args) => execFileSync("git", ["-C", clone, ...args], { encoding: "utf8", maxBuffer: 1 << 28 });
const next = random(Number(seed));
const files = git("ls-tree", "--name-only", "HEAD:shaders").match(/^\d.*/gm);

const asShadertoyRunsIt = (code) => `#version 300 es
precision highp float;
precision highp int;
uniform vec3 iResolution, iChannelResolution[4];
uniform vec4 iMouse, iDate;
uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
int iFrame;
out vec4 shownColor;
void mainImage(out vec4 color, vec2 place);
void main() {
  iFrame = int(iTime * iFrameRate);
  mainImage(shownColor, gl_FragCoord.xy);
  shownColor.a = 1.0;
}
${code}`;
const inputs = (size, time) => ({ iResolution: [...size, 1], iTime: [time], iTimeDelta: [1 / 60], iFrameRate: [60] });

/** Its pixels, or nothing if Chromium refuses it. */
function drawnByChromium(kit, [shader, uniforms]) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 96, height: 56 });
  const gl = canvas.getContext("webgl2", { antialias: false });
  const program = kit.link(gl, shader);
  return typeof program === "string" ? null : kit.drawWith(gl, program, uniforms);
}

const served = {};
let remote = await openRemote("chromium", served);
const [outcomes, rates] = [[], []];

async function outcomeOf(id, code) {
  const shader = asShadertoyRunsIt(code);
  const wanted = await remote.run(null, drawnByChromium, [shader, inputs([96, 56], SECONDS)]);
  if (!wanted) return undefined;
  const folder = scratch();
  writeFileSync(join(folder, "pasted.glsl"), code);
  writeFileSync(join(folder, "presets.toml"), 'presets.pasted.shader.file = "pasted.glsl"');
  if (tryBadgekit(["gen", "--out", "."], folder).status !== 0) return "refused";
  served[`/${id}.js`] = rendererOf(folder);
  const ours = await remote.run(
    `/${id}.js`,
    (kit, time) => kit.still("pasted", { seed: 0, time }, 96 / devicePixelRatio, 56 / devicePixelRatio),
    SECONDS,
  );
  if (outcomes.length % TIMED === 0) {
    const job = { preset: "pasted", folder, shader, api: "webgl2", side: SIDE, uniforms: inputs([SIDE, SIDE], 0) };
    rates.push({ id, ...(await pixelRate(remote, job)) });
  }
  if (code.includes("iDate")) return "draws, and reads the date";
  return difference(ours, wanted) <= 2 ? "same" : "different";
}

while (outcomes.length < Number(count) && files.length) {
  const [file] = files.splice(Math.floor(next() * files.length), 1);
  const { info, renderpass: passes } = JSON.parse(git("show", `HEAD:shaders/${file}`)).Shader ?? {};
  if (passes?.length !== 1 || passes[0].type !== "image" || passes[0].inputs.length) continue;
  const outcome = await outcomeOf(info.id, passes[0].code).catch(async (error) => {
    await remote.close();
    remote = await openRemote("chromium", served);
    return error.message.split("\n")[0];
  });
  if (outcome) outcomes.push([outcome, info.id]);
}
await remote.close();

console.table(
  [...new Set(outcomes.map(([outcome]) => outcome))].map((outcome) => {
    const ids = outcomes.filter(([own]) => own === outcome).map(([, id]) => id);
    return { outcome, shaders: ids.length, first: ids.slice(0, 8).join(" ") };
  }),
);
console.table(rates);
const shares = rates.map((rate) => rate.shareOfChromiumsRate);
console.table([{ median: quantile(shares, 0.5), worst: Math.min(...shares) }]);
