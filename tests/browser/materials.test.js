// The look of the built-in materials.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { blocks, deviation, difference, greys, mean, quantile, random } from "./support/pixels.js";
import { ROOT, bundle, exportsOf, generate, rendererOf } from "./support/project.js";
import { openRemote } from "./support/remote.js";

const ORIGINALS = ["smoke", "satin", "blur"];
const YARDSTICK = join(ROOT, "../shared/baseline/badge-shaders.ts");
const GRAIN = '[presets.grain]\npalette = ["grey", "grey"]\ngrain = { amount = 0.8, mode = "film" }\n';

const files = {
  "/built-in.js": rendererOf(generate()),
  "/readable.js": rendererOf(generate(undefined, "--readable")),
  "/classic.js": rendererOf(
    generate(ORIGINALS.map((name) => `[presets.${name}]\nextends = "${name}"\nhash = "classic"\n`).join("")),
  ),
  "/grain.js": rendererOf(generate(GRAIN)),
};

let remote;
before(async () => (remote = await openRemote("chromium", files)));
after(() => remote.close());

const next = random(7);
const moments = (count, longest) => Array.from({ length: count }, () => ({ seed: next(), time: next() * longest }));
const stills = (module, preset, options, width = 48) =>
  remote.run(
    module,
    (kit, [preset, options, width]) => Promise.all(options.map((each) => kit.still(preset, each, width))),
    [preset, options, width],
  );
const builtIns = () => remote.run("/built-in.js", (kit) => kit.badgePresets);

it(
  "draws the hand-written originals with the classic hash",
  { skip: !existsSync(YARDSTICK) && "no ../shared/baseline" },
  async (test) => {
    files["/yardstick.js"] = bundle(exportsOf(YARDSTICK));
    for (const preset of ORIGINALS) {
      const options = [{ seed: 0, time: 0.45 }, ...moments(20, 60), ...moments(10, 4096)];
      const wanted = await remote.run(
        "/yardstick.js",
        (kit, [preset, options]) => {
          const gl = Object.assign(document.createElement("canvas"), { width: 96, height: 56 }).getContext("webgl", {
            antialias: false,
          });
          const program = kit.link(gl, kit.FRAGMENT[preset]);
          return options.map(({ seed, time }) =>
            kit.drawWith(gl, program, { uSeed: [seed], uTime: [time], uResolution: [96, 56] }),
          );
        },
        [preset, options],
      );
      const worst = Math.max(
        ...(await stills("/classic.js", preset, options)).map((still, index) => difference(still, wanted[index])),
      );
      test.diagnostic(`${preset}: worst mean difference ${worst.toFixed(3)}/255`);
      assert.ok(worst <= 1.5);
    }
  },
);

it("keeps the classic hash's brightness and size of forms with the default one", async (test) => {
  for (const preset of ORIGINALS) {
    const options = moments(600, 600);
    const [classic, portable] = [
      await stills("/classic.js", preset, options),
      await stills("/built-in.js", preset, options),
    ].map((pictures) => {
      const forms = pictures.map((picture) => blocks(greys(picture), 96));
      const steps = forms.flatMap((form) =>
        form.slice(1).flatMap((value, at) => ((at + 1) % 24 ? Math.abs(value - form[at]) : [])),
      );
      return { levels: [0.1, 0.5, 0.9].map((share) => quantile(forms.flat(), share)), detail: mean(steps) };
    });
    test.diagnostic(`${preset}: ${JSON.stringify({ classic, portable }, (_, value) => value.toFixed?.(1) ?? value)}`);
    classic.levels.forEach((level, index) => assert.ok(Math.abs(level - portable.levels[index]) < 12));
    assert.ok(Math.abs(portable.detail / classic.detail - 1) < 0.15);
  }
});

it("has grain that stands still and shows no pattern", async () => {
  const [first, later] = (
    await stills(
      "/grain.js",
      "grain",
      [
        { seed: 0.3, time: 0 },
        { seed: 0.3, time: 9 },
      ],
      128,
    )
  ).map(greys);
  assert.deepEqual(first, later);
  const centre = mean(first);
  const variance = deviation(first) ** 2;
  for (let lag = 1; lag < 256 * 24; lag++) {
    let sum = 0;
    for (let at = lag; at < first.length; at++) sum += (first[at] - centre) * (first[at - lag] - centre);
    assert.ok(Math.abs(sum / (first.length - lag) / variance) < 0.05, `the grain repeats after ${lag} pixels`);
  }
});

it("never opens the first eight badges of a page on a flat colour", async () => {
  for (const preset of await builtIns()) {
    const spreads = (await stills("/built-in.js", preset, Array(8).fill({}))).map((picture) => {
      const channels = [0, 1, 2].map((channel) => picture.filter((_, at) => at % 4 === channel));
      return Math.max(...channels.map((values) => deviation(blocks(values, 96))));
    });
    assert.ok(Math.min(...spreads) > 10, `${preset}: ${spreads.map(Math.round)}`);
  }
});

it("draws the same from readable and compact GLSL", async () => {
  for (const preset of await builtIns()) {
    const options = moments(1, 100);
    assert.deepEqual(
      await stills("/readable.js", preset, options),
      await stills("/built-in.js", preset, options),
      preset,
    );
  }
});

it("keeps a large surface within 2/255 of one pass, for built-ins and for random options", async (test) => {
  const next = random(3);
  const number = (least, most) => (least * (most / least) ** next()).toFixed(3);
  const color = () => `[${[0, 0, 0].map(() => next().toFixed(2))}]`;
  const sometimes = (line) => (next() < 0.5 ? line : "");
  const range = (from = 0.2 + 0.3 * next()) => `[${from.toFixed(3)}, ${(from + +number(0.05, 0.5)).toFixed(3)}]`;
  const tables = Array.from(
    { length: 40 },
    (_, index) => `[presets.r${index}]
    palette = [${color()}, ${color()}]
    scale = [${number(0.2, 4)}, ${number(0.2, 4)}]
    warp = ${number(0.3, 6)}
    ${sometimes(`stretch = ${range()}`)}
    ${sometimes(`stops = [${range()}]`)}
    ${sometimes(`grain = { amount = ${number(0.05, 1)}, mode = "${next() < 0.5 ? "film" : "stipple"}" }`)}
    ${sometimes(`tint = { color = ${color()}, amount = ${number(0.1, 2)}, range = ${range()}, mode = "${next() < 0.7 ? "add" : "crest"}" }`)}
    ${sometimes(`hill = { softness = ${number(0.01, 0.3)} }`)}
    ${sometimes(`sheen = { exponent = ${number(2, 200)}, specular = ${number(0.1, 2)}, rib = ${number(0.02, 1)} }`)}
    ${sometimes(`glint = { strength = ${number(0.5, 5)}, thinness = ${number(10, 300)} }`)}
    ${sometimes("params.palette = true")}`,
  );
  files["/random.js"] = rendererOf(generate([`include = ${JSON.stringify(await builtIns())}`, ...tables].join("\n")));
  const errors = await remote.run("/random.js", async (kit) => {
    const gl = Object.assign(document.createElement("canvas"), { width: 200 }).getContext("webgl", {
      antialias: false,
    });
    const errors = [];
    for (const [preset, { rows }] of Object.entries(kit.COARSE).filter(([, { rows }]) => rows <= 600)) {
      // At twice its rows, the first pass is at its coarsest.
      gl.viewport(0, 0, 200, (gl.canvas.height = 2 * rows));
      const uniforms = { uResolution: [200, 2 * rows], uSeed: [0.02], uTime: [0.3] };
      if (kit.INPUTS[preset]) uniforms.u_palette = kit.INPUTS[preset].params[0].defaults;
      const whole = kit.drawWith(gl, kit.link(gl, kit.FRAGMENT[preset]), uniforms);
      errors.push([kit.difference(whole, await kit.still(preset, { seed: 0.02, time: 0.3 }, 100, rows)), preset]);
    }
    return errors.sort(([a], [b]) => b - a);
  });
  test.diagnostic(`${errors.length} materials, the worst at ${errors.slice(0, 4).join("; ")}`);
  assert.ok(errors.length > 30 && errors[0][0] <= 2, errors.join("; "));
});
