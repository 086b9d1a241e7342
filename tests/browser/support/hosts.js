// One project for every target, and the pictures that `badgekit render` draws from it.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { difference, onBlack } from "./pixels.js";
import { program } from "./programs.js";
import { ROOT, badgekit, generate, rendered, shadersOf } from "./project.js";

export const MOMENT = { seed: 0.37, time: 12.5 };
const PROGRAMS = 16 * Number(process.env.SCALE ?? 1);

const builtIns = badgekit(["list"]).match(/^\S+/gm);
// Chromium miscompiles the program of seed 36, which glsl.test.js has Firefox judge.
const seeds = [...Array(PROGRAMS).keys()].filter((seed) => seed !== 36);
const programs = seeds.flatMap((seed) => [
  { name: `p${seed}`, ...program(seed) },
  { name: `newer-p${seed}`, ...program(seed, { isNewer: true }) },
]);
const tables = programs.map(
  ({ name, functions, body }) => `[presets.${name}.hooks]\nfunctions = '''${functions}'''\nbody = '''${body}'''`,
);

const globals = Array.from({ length: 300 }, (_, index) => `g${index}`);
const manyGlobals = `[presets.many-globals.hooks]
functions = "float ${globals.join()}; void fill() { ${globals.map((name) => `${name} += 0.003;`).join("")} }"
body = "fill(); ${globals.map((name) => `col.g += ${name};`).join("")}"`;
const fixtures = [
  ...["hosts", "meaning", "newer", "pasted", "layers"].map((name) => `tests/fixtures/${name}.toml`),
  "badge-presets/tests/dialects.toml",
].map((path) => readFileSync(join(ROOT, path)));

export const project = generate(
  [`include = ${JSON.stringify(builtIns)}`, ...fixtures, manyGlobals, ...tables].join("\n"),
);
export const { badgePresets: presets, INPUTS } = await shadersOf(project);
/** Those that Godot 3 can express, and those in GLSL ES 1.00. */
export const plainPresets = presets.filter(
  (name) => !/^(newer-)?p\d*[13579]$|^newer-(bits|rewritten|levels|indices|underscores)$/.test(name),
);
export const olderPresets = presets.filter((name) => !name.startsWith("newer-"));

/** It has no symmetry, so a flip shows. */
export const picture = (() => {
  const png = new PNG({ width: 64, height: 32 });
  png.data = png.data.map((_, at) => [((at >> 2) % 64) * 4, (at >> 8) * 8, 90, 255][at % 4]);
  return PNG.sync.write(png);
})();
writeFileSync(join(project, "front.png"), picture);

/** Generates a target, and gives its folder. */
export function target(name, only = presets) {
  badgekit(["gen", "--target", name, "--out", name, "--only", only.join()], project);
  return join(project, name);
}

/** For each preset, its text in a target that writes a file a preset, with what that needs. */
export function shaderFiles(name, ending, names = presets) {
  const folder = target(name, names);
  return names.map((preset) => {
    const { params = [], textures = [] } = Object.hasOwn(INPUTS, preset) ? INPUTS[preset] : {};
    const uniforms = { uResolution: [96, 56], uSeed: [MOMENT.seed], uTime: [MOMENT.time] };
    for (const param of params) uniforms[`u_${param.name.replace(".", "_")}`] = param.defaults;
    return {
      preset,
      source: readFileSync(join(folder, preset + ending), "utf8"),
      uniforms,
      textures,
      paletteWidth: params[0]?.width,
    };
  });
}

/** The numbers of a uniform buffer, laid out as the header of a WGSL or HLSL file says. */
export function uniformBuffer(source, uniforms, paletteWidth) {
  const values = Array(source.match(/takes (\d+) bytes/)[1] / 4).fill(0);
  for (const [, offset, name, stride] of source.matchAll(/byte (\d+): (\w+)(?:, (\d+))?/g))
    uniforms[name]?.forEach((value, at) => {
      const width = stride ? paletteWidth : 4;
      values[offset / 4 + Math.floor(at / width) * ((stride ?? 0) / 4) + (at % width)] = value;
    });
  return values;
}

const references = new Map();
export function reference(preset, size = "96x56") {
  const textures = INPUTS[preset]?.textures?.includes("front") ? ["--texture", "front=front.png"] : [];
  if (!references.has(preset + size))
    references.set(preset + size, rendered(project, preset, { ...MOMENT, size }, ...textures));
  return references.get(preset + size);
}

const alphaOf = (picture) => Array.from(picture, (_, at) => picture[at | 3]);

/** Pictures are compared as they look on black, and by their alpha. */
export function assertMatches(test, pictures, { names = presets, limit = 2, size, isPremultiplied } = {}) {
  assert.equal(pictures.length, names.length);
  const differences = names
    .map((name, index) => [
      name,
      Math.max(
        difference(isPremultiplied ? pictures[index] : onBlack(pictures[index]), onBlack(reference(name, size))),
        difference(alphaOf(pictures[index]), alphaOf(reference(name, size))),
      ),
    ])
    .sort((a, b) => b[1] - a[1]);
  test.diagnostic(`worst mean difference ${differences[0][1].toFixed(2)}/255, on ${differences[0][0]}`);
  assert.deepEqual(
    differences.filter(([, each]) => each > limit),
    [],
  );
}
