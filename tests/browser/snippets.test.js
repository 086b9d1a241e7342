// The examples in docs/targets.md and docs/cli.md, as they are written there.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, it } from "node:test";
import { WEBGPU } from "./support/browsers.js";
import { snippet } from "./support/docs.js";
import { deviation, greys } from "./support/pixels.js";
import { BADGEKIT, bundle, exportsOf, generate, scratch } from "./support/project.js";
import { openRemote } from "./support/remote.js";

const smoke = (target) => generate(undefined, "--target", target, "--only", "smoke");
const shell = (script, cwd) =>
  execSync(`set -e\n${script}`, {
    cwd,
    encoding: "utf8",
    env: { ...process.env, HOME: cwd, PATH: `${dirname(BADGEKIT)}:${process.env.PATH}` },
    timeout: 60_000,
  });
const files = {};

let remote;
before(async () => (remote = await openRemote("chromium", files, WEBGPU)));
after(() => remote.close());

/** Runs a snippet between two pieces of code, in a module that has `imports`, and gives what the second returns. */
function runBetween(imports, before, text, after) {
  const path = `/${Object.keys(files).length}.js`;
  files[path] = bundle(
    `${imports}\nexport async function example(kit) { const seconds = 2; ${before}\n${snippet("targets.md", text)}\n${after} }`,
  );
  return remote.run(path, (kit) => kit.example(kit));
}
const source = (folder, name) => `const source = ${JSON.stringify(readFileSync(join(folder, name), "utf8"))};`;
const assertDrawn = (pixels) => assert.ok(deviation(greys(pixels)) > 10);

it("glsl", async () => {
  const setUp =
    'const gl = document.createElement("canvas").getContext("webgl"), program = kit.link(gl, source); kit.drawWith(gl, program, {});';
  assertDrawn(
    await runBetween(source(smoke("glsl"), "smoke.frag"), setUp, "gl.useProgram", "return kit.pixels(gl.canvas);"),
  );
});

it("wgsl", async () => {
  const setUp =
    'const device = await (await navigator.gpu.requestAdapter()).requestDevice(), format = "bgra8unorm"; device.pushErrorScope("validation");';
  assert.equal(
    await runBetween(
      source(smoke("wgsl"), "smoke.wgsl"),
      setUp,
      "createShaderModule",
      "return (await device.popErrorScope())?.message;",
    ),
    undefined,
  );
});

it("three", async () => {
  const imports = `import * as THREE from "three"; ${exportsOf(smoke("three"), "badge-materials.ts").replace("export *", "import { createBadgeMaterial }")}`;
  const draw =
    "const view = new THREE.WebGLRenderer(); view.render(mesh, new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1)); return kit.pixels(view.domElement);";
  assertDrawn(await runBetween(imports, "", "createBadgeMaterial", draw));
});

it("textmode", async () => {
  const folder = smoke("textmode");
  const imports = `import { textmode } from "textmode.js"; ${exportsOf(folder, "badge-textmode.js").replace("export *", "import { badgeUniforms }")}`;
  const setUp =
    'const t = textmode.create({ width: 320, height: 160, loadingScreen: { transition: "none" } }); await new Promise((ready) => t.setup(ready));';
  const read = "await kit.wait(500); await new Promise(requestAnimationFrame); return kit.pixels(t.canvas);";
  assertDrawn(await runBetween(imports + source(folder, "smoke.frag"), setUp, "createFilterShader", read));
});

it("hlsl", () => assert.equal(shell(snippet("targets.md", "glslangValidator"), smoke("hlsl")).trim(), "smoke.hlsl"));

it("godot", () => {
  const folder = smoke("godot");
  const setUp =
    'var rect = ColorRect.new()\nvar file = File.new()\nfile.open("smoke.gdshader", File.READ)\nvar source = file.get_as_text()\n';
  const body = `${setUp}${snippet("targets.md", "shader.code")}print("uSeed" in str(rect.material.get_property_list()))\nquit()`;
  writeFileSync(join(folder, "use.gd"), `extends SceneTree\nfunc _init():\n${body.replace(/^/gm, "\t")}\n`);
  assert.match(shell("xvfb-run -a godot3 --audio-driver Dummy -s use.gd 2>&1", folder), /^True$/m);
});

it("render", () => {
  const folder = scratch();
  shell(snippet("cli.md", "badgekit render"), folder);
  assert.deepEqual(readdirSync(folder).sort(), ["all.png", "smoke.gif", "smoke.png"]);
});
