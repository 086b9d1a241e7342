// The check of both versions, the printer and the lowering, against Chromium. SCALE=10 tries ten times as many programs.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { difference } from "./support/pixels.js";
import { directiveMutant, mutant, program, standalone, standalone300 } from "./support/programs.js";
import { ROOT, rendered, shadersOf } from "./support/project.js";
import { openRemote } from "./support/remote.js";
import { generateAccepted } from "./support/verdicts.js";

const SCALE = Number(process.env.SCALE ?? 1);
const CASES = join(ROOT, "../shared/cases/webgl1-verdicts.jsonl");
/** What WebGL lets pass and a hook may not have, as docs/hooks.md lists it. */
const SLIPS = [
  "`smoothstep` is undefined unless its first edge is below its second",
  "this divides an int by zero",
  "this loop never ends, or runs too long",
];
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
    alpha: false,
  });
  return shaders.map((source) => {
    gl.clear(gl.COLOR_BUFFER_BIT);
    return kit.drawWith(gl, kit.link(gl, source), { uResolution: [24, 14], uTime: [0.7] });
  });
};

/** `older` has the complaints about them as 1.00. A program is valid if either version takes it. */
async function compare(test, programs, older) {
  const newer = await complaints(programs.map(standalone300), "webgl2");
  // As in 1.00, code may overload a built-in. What badgekit writes has another name for it.
  const theirs = older.map((complaint, index) => complaint && newer[index].replaceAll(/.*be redeclared.*\n/g, ""));
  const { folder, accepted, refusals } = generateAccepted(programs);
  const { FRAGMENT } = await shadersOf(folder);
  assert.deepEqual(
    accepted.filter((index) => theirs[index]).map((index) => [index, theirs[index]]),
    [],
    "accepted, though Chromium refuses",
  );
  const isOlder = (shader) => !shader.startsWith("#version");
  for (const [api, shaders] of [
    ["webgl", Object.values(FRAGMENT).filter(isOlder)],
    ["webgl2", Object.values(FRAGMENT)],
  ])
    assert.deepEqual((await complaints(shaders, api)).filter(Boolean), [], `${api} refuses what badgekit wrote`);
  assert.deepEqual(
    accepted.filter((index) => !older[index] && !isOlder(FRAGMENT[`p${index}`])),
    [],
    "written as 3.00, though 1.00 would do",
  );
  const valid = theirs.filter((complaint) => !complaint).length;
  const reasons = new Set([...refusals].filter(([index]) => !theirs[index]).map(([, message]) => message));
  test.diagnostic(
    `${programs.length} programs, ${valid} valid, ${accepted.length} accepted. Valid but refused: ${[...reasons].join("; ")}`,
  );
  assert.deepEqual(
    [...reasons].filter((reason) => !SLIPS.includes(reason)),
    [],
    "refused, though Chromium accepts",
  );
  assert.ok(valid > programs.length / 10, "enough of them are valid");
}

it("agrees with the recorded verdicts", { skip: !existsSync(CASES) && "no ../shared/cases" }, async (test) => {
  const cases = readFileSync(CASES, "utf8").trim().split("\n").map(JSON.parse);
  await compare(
    test,
    cases,
    cases.map(({ valid }) => (valid ? "" : "recorded as invalid")),
  );
});

function rules(name) {
  const lines = readFileSync(join(ROOT, `badge-presets/tests/rules/${name}.txt`), "utf8").match(/^[^#\n].*/gm);
  return lines.map((line) => line.split("@")).map(([functions, body]) => ({ functions, body }));
}

it("has cases for its rules on which Chromium agrees", async (test) => {
  for (const [name, isValid] of Object.entries({ invalid: false, refused: true })) {
    const cases = rules(name);
    const older = await complaints(cases.map(standalone));
    const newer = await complaints(cases.map(standalone300), "webgl2");
    assert.deepEqual(
      cases.filter((_, at) => !(older[at] && newer[at]) !== isValid),
      [],
      name,
    );
  }
  const valid = rules("valid").map((own) => ({ ...own, body: `col.g = 1.0; bool ok; ${own.body} col.g = float(ok);` }));
  await compare(test, valid, await complaints(valid.map(standalone)));
  const written = Object.values((await shadersOf(generateAccepted(valid).folder)).FRAGMENT);
  const pictures = await inBatches(written, "webgl2", draw);
  assert.deepEqual(
    valid.filter((_, at) => pictures[at].slice(0, 3).join() !== "0,255,0"),
    [],
  );
});

it("agrees with Chromium on damaged directives", async (test) => {
  const programs = several(200, directiveMutant);
  await compare(test, programs, await complaints(programs.map(standalone)));
});

for (const [version, isNewer, api, asShader] of [
  ["1.00", false, "webgl", standalone],
  ["3.00", true, "webgl2", standalone300],
]) {
  const pictures = (shaders, browser) => inBatches(shaders, api, draw, browser);

  it(`agrees with Chromium on damaged programs in ${version}`, async (test) => {
    const programs = several(800, (seed) => mutant(seed, isNewer));
    await compare(test, programs, await complaints(programs.map(standalone)));
  });

  it(`takes each damaged whole shader in ${version} that Chromium takes, and writes only what compiles`, async () => {
    const shaders = several(200, (seed) => asShader(mutant(seed + 5000, isNewer)));
    const theirs = await complaints(shaders, api);
    const { folder, accepted, refusals } = generateAccepted(shaders.map((shader) => ({ shader })));
    assert.deepEqual(
      [...refusals].filter(([index]) => !theirs[index]),
      [],
    );
    assert.ok(accepted.length > shaders.length / 10);
    const written = Object.values((await shadersOf(folder)).FRAGMENT);
    assert.deepEqual((await complaints(written, "webgl2")).filter(Boolean), []);
  });

  it(`accepts generated programs in ${version}, and draws them the same compacted and on the CPU`, async (test) => {
    const programs = several(80, (seed) => program(seed, { isNewer }));
    const { folder, refusals } = generateAccepted(programs);
    assert.deepEqual([...refusals], []);
    const wanted = await pictures(programs.map(asShader));
    const compacted = await pictures(Object.values((await shadersOf(folder)).FRAGMENT));
    // Some built-ins of 3.00 are written out, and round in their own way.
    assert.deepEqual(
      [...wanted.keys()].filter((index) => difference(wanted[index], compacted[index]) > (isNewer ? 1 : 0)),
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
      disputed.map((index) => asShader(programs[index])),
      firefox,
    );
    assert.deepEqual(
      disputed.filter((index, at) => difference(settled[at], ours[index]) > 2),
      [],
    );
  });
}
