// Each shader target in its host, against `badgekit render`.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { WEBGPU } from "./support/browsers.js";
import {
  MOMENT,
  assertMatches,
  picture,
  plainPresets,
  presets,
  project,
  reference,
  shaderFiles,
  target,
} from "./support/hosts.js";
import { decode } from "./support/pages.js";
import { difference } from "./support/pixels.js";
import { ROOT, bundle, exportsOf, rendererOf, tryBadgekit, typeErrors } from "./support/project.js";
import { openRemote } from "./support/remote.js";

const files = { "/front.png": picture };

let remote;
before(async () => (remote = await openRemote("chromium", files, WEBGPU)));
after(() => remote.close());

it("next: the renderer draws what the CPU draws", async (test) => {
  files["/next.js"] = rendererOf(project);
  const pictures = await remote.run(
    "/next.js",
    async (kit, moment) => {
      const [pictures, front] = [[], await kit.image("/front.png")];
      for (const preset of kit.badgePresets) pictures.push(await kit.still(preset, { ...moment, textures: { front } }));
      return pictures;
    },
    MOMENT,
  );
  assertMatches(test, pictures, { limit: 1 });
});

for (const [name, api] of [
  ["glsl", "webgl"],
  ["glsl300", "webgl2"],
]) {
  it(`${name}: in ${api}`, async (test) => {
    const pictures = await remote.run(
      null,
      async (kit, [api, shaders]) => {
        const gl = Object.assign(document.createElement("canvas"), { width: 96, height: 56 }).getContext(api, {
          antialias: false,
        });
        gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
        for (const [unit, source] of [new ImageData(1, 1), await kit.image("/front.png")].entries()) {
          gl.activeTexture(gl.TEXTURE0 + unit);
          gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
          gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
          gl.generateMipmap(gl.TEXTURE_2D);
          for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
            gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
        }
        return shaders.map(({ source, uniforms }) => {
          const program = kit.link(
            gl,
            source,
            api === "webgl" ? undefined : "#version 300 es\nin vec4 p;void main(){gl_Position=p;}",
          );
          if (typeof program === "string") throw new Error(program);
          gl.useProgram(program);
          gl.uniform1i(gl.getUniformLocation(program, "u_front"), 1);
          return kit.drawWith(gl, program, uniforms);
        });
      },
      [api, shaderFiles(name, ".frag")],
    );
    assertMatches(test, pictures);
  });
}

it("wgsl: in WebGPU, with the layout that its header states", async (test) => {
  const pictures = await remote.run(
    null,
    async (kit, shaders) => {
      const device = await (await navigator.gpu.requestAdapter()).requestDevice();
      const [format, { TEXTURE_BINDING, COPY_DST, COPY_SRC, RENDER_ATTACHMENT }] = ["rgba8unorm", GPUTextureUsage];
      const texture = (...size) =>
        device.createTexture({ size, format, usage: TEXTURE_BINDING | COPY_DST | COPY_SRC | RENDER_ATTACHMENT });
      const [front, empty, surface] = [texture(64, 32), texture(1, 1), texture(128, 64)];
      device.queue.writeTexture(
        { texture: front },
        new Uint8Array(kit.pixels(await kit.image("/front.png"))),
        { bytesPerRow: 256 },
        [64, 32],
      );
      const pictures = [];
      for (const { preset, source, uniforms, textures } of shaders) {
        device.pushErrorScope("validation");
        const values = new Float32Array(source.match(/takes (\d+) bytes/)[1] / 4);
        for (const [, offset, name, stride] of source.matchAll(/byte (\d+): (\w+)(?:, (\d+))?/g)) {
          (uniforms[name] ?? [8, 4]).forEach(
            (value, at) => (values[offset / 4 + (stride ? Math.floor(at / 3) * (stride / 4) + (at % 3) : at)] = value),
          );
        }
        const buffer = device.createBuffer({
          size: values.byteLength,
          usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
        });
        device.queue.writeBuffer(buffer, 0, values);
        const code = device.createShaderModule({ code: source });
        const pipeline = device.createRenderPipeline({
          layout: "auto",
          vertex: { module: code },
          fragment: { module: code, targets: [{ format }] },
        });
        const views = textures.map((name) => (name === "front" ? front : empty).createView());
        const resources = [
          { buffer },
          ...(views.length ? [device.createSampler({ magFilter: "linear", minFilter: "linear" }), ...views] : []),
        ];
        const encoder = device.createCommandEncoder();
        const pass = encoder.beginRenderPass({
          colorAttachments: [{ view: surface.createView(), loadOp: "clear", storeOp: "store" }],
        });
        pass.setPipeline(pipeline);
        pass.setViewport(8, 4, 96, 56, 0, 1);
        pass.setBindGroup(
          0,
          device.createBindGroup({
            layout: pipeline.getBindGroupLayout(0),
            entries: resources.map((resource, binding) => ({ binding, resource })),
          }),
        );
        pass.draw(3);
        pass.end();
        const output = device.createBuffer({
          size: 512 * 56,
          usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
        });
        encoder.copyTextureToBuffer(
          { texture: surface, origin: [8, 4] },
          { buffer: output, bytesPerRow: 512 },
          [96, 56],
        );
        device.queue.submit([encoder.finish()]);
        const error = await device.popErrorScope();
        if (error) throw new Error(`${preset}: ${error.message}`);
        await output.mapAsync(GPUMapMode.READ);
        pictures.push([...new Uint8Array(output.getMappedRange())].filter((_, at) => at % 512 < 384));
      }
      return pictures;
    },
    shaderFiles("wgsl", ".wgsl"),
  );
  assertMatches(test, pictures);
});

it("hlsl: compiled by glslang", () => {
  const folder = target("hlsl");
  for (const preset of presets) {
    const { status, stdout } = spawnSync(
      "glslangValidator",
      ["-D", "-V", "-S", "frag", "-e", "fs_main", `${preset}.hlsl`],
      { cwd: folder, encoding: "utf8" },
    );
    assert.equal(status, 0, stdout);
  }
  assert.doesNotMatch(readFileSync(join(folder, "two-pictures.hlsl"), "utf8"), /Heap|space\d/);
});

it("three: on a mesh, straight to the screen and through a linear render target, with types", async (test) => {
  const folder = target("three");
  assert.equal(
    typeErrors(
      folder,
      'import { createBadgeMaterial as create } from "./badge-materials";\ncreate("class").update({ params: { glow: "red" } });',
      ['create("class", { params: { levle: 1 } })'],
    ),
    "",
  );
  files["/three.js"] = bundle(`${exportsOf(folder, "badge-materials.ts")} export * as three from "three";`);
  const { pictures, indirect, changed } = await remote.run(
    "/three.js",
    async ({ three, createBadgeMaterial, ...kit }, moment) => {
      const renderer = new three.WebGLRenderer();
      renderer.setSize(96, 56);
      const mesh = new three.Mesh(new three.PlaneGeometry(2, 2, 3, 3));
      const draw = (material) => {
        renderer.render(Object.assign(mesh, { material }), new three.OrthographicCamera(-1, 1, 1, -1, -1, 1));
        return kit.pixels(renderer.domElement);
      };
      const front = await new three.TextureLoader().loadAsync("/front.png");
      const create = (preset) => createBadgeMaterial(preset, { ...moment, resolution: [96, 56], textures: { front } });
      const pictures = kit.badgePresets.map((preset) => draw(create(preset)));

      const buffer = new three.WebGLRenderTarget(96, 56, { type: three.HalfFloatType });
      renderer.setRenderTarget(buffer);
      draw(create("smoke"));
      renderer.setRenderTarget(null);
      const indirect = draw(new three.MeshBasicMaterial({ map: buffer.texture }));

      const themed = create("class");
      themed.update({ params: { glow: "#804020", level: 0, triple: [0, 0, 0], pair: [0, 0], quad: [0, 0, 0, 0] } });
      return { pictures, indirect, changed: draw(themed).slice(-4) };
    },
    MOMENT,
  );
  assertMatches(test, pictures);
  assert.ok(difference(indirect, reference("smoke")) < 1);
  assert.deepEqual(changed, [128, 64, 32, 255]);
});

it("godot: in Godot 3, refusing by name what that lacks", (test) => {
  assert.match(
    tryBadgekit(["gen", "--target", "godot", "--only", "p1"], project).stderr,
    /`p1` uses what Godot 3 cannot express: a struct\n.*presets.toml:\d+/,
  );
  const folder = target("godot", plainPresets);
  copyFileSync(join(ROOT, "tests/fixtures/draw.gd"), join(folder, "draw.gd"));
  writeFileSync(join(folder, "project.godot"), "");
  const env = { ...process.env, HOME: folder, PRESETS: plainPresets.join(), SEED: MOMENT.seed, TIME: MOMENT.time };
  const log = execFileSync("sh", ["-c", "xvfb-run -a godot3 --audio-driver Dummy -s draw.gd 2>&1"], {
    cwd: folder,
    env,
    encoding: "utf8",
    timeout: 240_000,
  });
  assert.deepEqual(log.match(/.*(SHADER ERROR|Compilation Failed).*\n.*/g), null);
  assertMatches(
    test,
    plainPresets.map((preset) => decode(readFileSync(join(folder, `${preset}.png`))).data),
    { names: plainPresets },
  );
});

it("textmode: glyphs follow brightness along the ramp, in the material's colours", async (test) => {
  const RAMP = " .oO█";
  // The generated programs have run through the same ES 3.00 printer above.
  const shaders = shaderFiles("textmode", ".frag").filter(({ preset }) => !/^p\d/.test(preset));
  files["/textmode.js"] = bundle(
    `${exportsOf(project, "textmode/badge-textmode.js")} export { textmode } from "textmode.js";`,
  );
  const { size, cells, screen } = await remote.run(
    "/textmode.js",
    async (kit, [shaders, ramp, moment]) => {
      const t = kit.textmode.create({ width: 384, height: 224, fontSize: 8, loadingScreen: { transition: "none" } });
      await new Promise((ready) => t.setup(ready));
      const gl = t.canvas.getContext("webgl2");
      const front = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, front);
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        gl.RGBA,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        await createImageBitmap(await kit.image("/front.png"), { imageOrientation: "flipY" }),
      );
      gl.generateMipmap(gl.TEXTURE_2D);
      const [buffer, cells] = [t.createFramebuffer({}), []];
      const paint = (shader, uniforms) => {
        t.shader(shader);
        t.setUniforms({ ...uniforms, uSeed: moment.seed, uTime: moment.time, u_front: front });
        t.rect(t.grid.cols, t.grid.rows);
      };
      let screen;
      for (const { preset, source } of shaders) {
        const [shader, uniforms] = [await t.createFilterShader(source), kit.badgeUniforms(t, preset, ramp)];
        await new Promise((drawn) =>
          t.draw(() => {
            buffer.begin();
            paint(shader, uniforms);
            buffer.end();
            paint(shader, uniforms);
            queueMicrotask(() => drawn((screen ??= kit.pixels(t.canvas))));
          }),
        );
        const [glyphs, ink, paper] = [0, 1, 2].map((attachment) => [...buffer.readPixels(attachment)]);
        const characters = glyphs.flatMap((low, at) =>
          at % 4 ? [] : t.font.characters[low + 256 * glyphs[at + 1]].character,
        );
        cells.push({ characters, ink, paper });
      }
      return { size: `${t.grid.cols}x${t.grid.rows}`, cells, screen };
    },
    [shaders, RAMP, MOMENT],
  );

  const columns = Number.parseInt(size);
  assertMatches(
    test,
    cells.map(({ ink }) => ink),
    { size, names: shaders.map(({ preset }) => preset) },
  );
  for (const { characters, ink, paper } of cells) {
    assert.ok(
      difference(
        paper,
        ink.map((channel) => channel * 0.35),
      ) < 1,
    );
    characters.forEach((character, at) => {
      const level = ((0.299 * ink[4 * at] + 0.587 * ink[4 * at + 1] + 0.114 * ink[4 * at + 2]) / 255) * RAMP.length;
      assert.ok(Math.abs(RAMP.indexOf(character) + 0.5 - level) < 0.53, `${character} at ${level}`);
    });
  }
  // On the screen, the middle of a full block shows the glyph's colour, and that of a space the cell's.
  const [{ characters }, wanted] = [cells[0], reference(presets[0], size)];
  assert.ok(characters.includes(" ") && characters.includes("█"));
  characters.forEach((character, at) => {
    const middle = 4 * ((Math.floor(at / columns) * 8 + 4) * 384 + (at % columns) * 8 + 4);
    const share = { " ": 0.35, "█": 1 }[character];
    if (share)
      assert.ok(
        difference(
          screen.slice(middle, middle + 4),
          [...wanted.slice(4 * at, 4 * at + 4)].map((channel) => channel * share),
        ) < 2,
      );
  });
});
