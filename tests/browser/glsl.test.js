// The WebGL1 check, the printer and the lowering, against Chromium. SCALE=10 tries ten times as many programs.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { difference } from "./support/pixels.js";
import { mutant, program, standalone } from "./support/programs.js";
import { ROOT, rendered, shadersOf } from "./support/project.js";
import { openRemote } from "./support/remote.js";
import { generateAccepted } from "./support/verdicts.js";

const SCALE = Number(process.env.SCALE ?? 1);
const CASES = join(ROOT, "../shared/cases/webgl1-verdicts.jsonl");
const several = (count, make) => Array.from({ length: count * SCALE }, (_, seed) => make(seed));

let remote;
before(async () => (remote = await openRemote("chromium", {})));
after(() => remote.close());

async function inBatches(shaders, api, action, browser = remote) {
  const results = [];
  for (let at = 0; at < shaders.length; at += 50)
    results.push(...(await browser.run(null, action, [shaders.slice(at, at + 50), api])));
  return results;
}

/** For each shader, Chromium's complaint, or "". */
const complaints = (shaders, api = "webgl") =>
  inBatches(shaders, api, (_, [shaders, api]) => {
    const gl = document.createElement("canvas").getContext(api);
    return shaders.map((source) => {
      const shader = gl.createShader(gl.FRAGMENT_SHADER);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      return gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? "" : gl.getShaderInfoLog(shader) || "refused";
    });
  });

const draw = (kit, [shaders, api]) => {
  const gl = Object.assign(document.createElement("canvas"), { width: 24, height: 14 }).getContext(api, {
    antialias: false,
  });
  return shaders.map((source) => kit.drawWith(gl, kit.link(gl, source), { uResolution: [24, 14], uTime: [0.7] }));
};
const pictures = (shaders, browser) => inBatches(shaders, "webgl", draw, browser);

async function compare(test, programs, theirs) {
  const { folder, accepted, refusals } = generateAccepted(programs);
  const { FRAGMENT } = await shadersOf(folder);
  assert.deepEqual(
    accepted.filter((index) => theirs[index]).map((index) => [index, theirs[index]]),
    [],
    "accepted, though Chromium refuses",
  );
  for (const api of ["webgl", "webgl2"])
    assert.deepEqual(
      (await complaints(Object.values(FRAGMENT), api)).filter(Boolean),
      [],
      `${api} refuses what badgekit wrote`,
    );
  const valid = theirs.filter((complaint) => !complaint).length;
  const reasons = new Set([...refusals].filter(([index]) => !theirs[index]).map(([, message]) => message));
  test.diagnostic(
    `${programs.length} programs, ${valid} valid, ${accepted.length} accepted. Valid but refused: ${[...reasons].join("; ")}`,
  );
  assert.ok(accepted.length >= 0.95 * valid);
}

it("agrees with Chromium on damaged programs", async (test) => {
  const programs = several(800, mutant);
  await compare(test, programs, await complaints(programs.map(standalone)));
});

it("agrees with the recorded verdicts", { skip: !existsSync(CASES) && "no ../shared/cases" }, async (test) => {
  const cases = readFileSync(CASES, "utf8").trim().split("\n").map(JSON.parse);
  await compare(
    test,
    cases,
    cases.map(({ valid }) => (valid ? "" : "recorded as invalid")),
  );
});

it("accepts generated programs, and draws them the same compacted and on the CPU", async (test) => {
  const programs = several(80, program);
  const { folder, refusals } = generateAccepted(programs);
  assert.deepEqual([...refusals], []);
  const wanted = await pictures(programs.map(standalone));
  const compacted = await pictures(Object.values((await shadersOf(folder)).FRAGMENT));
  assert.deepEqual(
    [...wanted.keys()].filter((index) => difference(wanted[index], compacted[index]) > 0),
    [],
  );
  const ours = programs.map((_, index) => rendered(folder, `p${index}`, { time: 0.7, size: "24x14" }));
  // Chromium miscompiles a few, such as the program of seed 36, so Firefox settles each dispute.
  const disputed = [...ours.keys()].filter((index) => difference(wanted[index], ours[index]) > 2);
  test.diagnostic(`Chromium and the CPU differ on: ${disputed.join(", ")}`);
  assert.ok(disputed.length <= programs.length / 50);
  const firefox = await openRemote("firefox", {});
  test.after(() => firefox.close());
  const settled = await pictures(
    disputed.map((index) => standalone(programs[index])),
    firefox,
  );
  assert.deepEqual(
    disputed.filter((index, at) => difference(settled[at], ours[index]) > 2),
    [],
  );
});
