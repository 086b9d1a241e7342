// Each shader target in its host, against `badgekit render`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { WEBGPU } from "./support/browsers.js";
import {
  MOMENT,
  assertMatches,
  olderPresets,
  picture,
  plainPresets,
  presets,
  project,
  reference,
  shaderFiles,
  target,
  uniformBuffer,
} from "./support/hosts.js";
import { decode } from "./support/pages.js";
import { difference, greys, onBlack } from "./support/pixels.js";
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

it("glsl: refuses by name what needs 3.00", () => {
  const { stderr } = tryBadgekit(["gen", "--target", "glsl", "--only", "newer-bits"], project);
  assert.match(stderr, /`newer-bits` uses what GLSL ES 1.00 cannot express: `[^]*--target glsl300/);
});

for (const [name, api, names] of [
  ["glsl", "webgl", olderPresets],
  ["glsl300", "webgl2", presets],
]) {
  it(`${name}: in ${api}`, async (test) => {
    const pictures = await remote.run(
      null,
      async (kit, [api, shaders]) => {
        const gl = Object.assign(document.createElement("canvas"), { width: 96, height: 56 }).getContext(api, {
          antialias: false,
        });
        gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
        await kit.bindPictures(gl);
        return shaders.map(({ source, uniforms }) => {
          const program = kit.link(gl, source);
          if (typeof program === "string") throw new Error(program);
          gl.useProgram(program);
          gl.uniform1i(gl.getUniformLocation(program, "u_front"), 1);
          return kit.drawWith(gl, program, uniforms);
        });
      },
      [api, shaderFiles(name, ".frag", names)],
    );
    assertMatches(test, pictures, { names });
  });
}

it("wgsl: in WebGPU, with the layout that its header states", async (test) => {
  const pictures = await remote.run(
    null,
    async (kit, shaders) => {
      const device = await (await navigator.gpu.requestAdapter()).requestDevice();
      const [format, { TEXTURE_BINDING, COPY_DST, COPY_SRC, RENDER_ATTACHMENT }] = ["rgba8unorm", GPUTextureUsage];
      const texture = (size, mipLevelCount = 1) =>
        device.createTexture({
          size,
          mipLevelCount,
          format,
          usage: TEXTURE_BINDING | COPY_DST | COPY_SRC | RENDER_ATTACHMENT,
        });
      const [front, empty, surface] = [texture([64, 32], 3), texture([1, 1]), texture([128, 64])];
      for (const mipLevel of [0, 1, 2]) {
        const [width, height] = [64 >> mipLevel, 32 >> mipLevel];
        const level = await createImageBitmap(await kit.image("/front.png"), {
          resizeWidth: width,
          resizeHeight: height,
        });
        device.queue.writeTexture(
          { texture: front, mipLevel },
          new Uint8Array(kit.pixels(level)),
          { bytesPerRow: 4 * width },
          [width, height],
        );
      }
      const pictures = [];
      for (const { preset, source, numbers, textures } of shaders) {
        device.pushErrorScope("validation");
        const values = new Float32Array(numbers);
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
    shaderFiles("wgsl", ".wgsl").map((file) => ({
      ...file,
      numbers: uniformBuffer(file.source, { uOrigin: [8, 4], ...file.uniforms }, file.paletteWidth),
    })),
  );
  assertMatches(test, pictures, { isPremultiplied: true });
});

it("hlsl: through glslang and SPIR-V, in WebGL2, with the layout that its header states", async (test) => {
  const shaders = shaderFiles("hlsl", ".hlsl").map(({ preset, source, uniforms, paletteWidth }) => {
    const run = (program, args) =>
      execFileSync(program, args.split(" "), { cwd: join(project, "hlsl"), encoding: "utf8" });
    run("glslangValidator", `-D -V -S frag -e fs_main ${preset}.hlsl -o shader.spv`);
    const glsl = run("spirv-cross", "--es --version 300 shader.spv").replace(
      "precision mediump float",
      "precision highp float",
    );
    // FXC can unroll only a `for`.
    if (olderPresets.includes(preset)) assert.doesNotMatch(source, /while/);
    return { source: glsl, values: uniformBuffer(source, { uOrigin: [0, 0], ...uniforms }, paletteWidth) };
  });
  assert.match(
    readFileSync(join(project, "hlsl/two-pictures.hlsl"), "utf8"),
    /SamplerState sampler_trilinear_clamp : register\(s1\)/,
  );
  const pictures = await remote.run(
    null,
    async (kit, shaders) => {
      const gl = Object.assign(document.createElement("canvas"), { width: 96, height: 56 }).getContext("webgl2", {
        antialias: false,
      });
      await kit.bindPictures(gl);
      return shaders.map(({ source, values }) => {
        const program = kit.link(gl, source);
        if (typeof program === "string") throw new Error(program);
        gl.useProgram(program);
        gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
        gl.bufferData(gl.UNIFORM_BUFFER, new Float32Array(values), gl.STATIC_DRAW);
        for (const [name] of source.matchAll(/SPIRV_Cross_Combinedu_front\w+/g))
          gl.uniform1i(gl.getUniformLocation(program, name), 1);
        // GL counts rows up where Direct3D counts them down.
        const pixels = kit.drawWith(gl, program, {});
        return Array.from({ length: 56 }, (_, row) => pixels.slice(384 * (55 - row), 384 * (56 - row))).flat();
      });
    },
    shaders,
  );
  assertMatches(test, pictures);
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
      const renderer = new three.WebGLRenderer({ alpha: true });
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

it("three: with fog, logarithmic depth, clipping and a BatchedMesh, and as a clone", async () => {
  const seen = await remote.run("/three.js", async ({ three, createBadgeMaterial, ...kit }) => {
    const renderer = new three.WebGLRenderer({ logarithmicDepthBuffer: true });
    renderer.setSize(8, 8);
    const camera = new three.PerspectiveCamera(60, 1, 0.1, 1000);
    const plane = (material, z) => new three.Mesh(new three.PlaneGeometry(99, 99), material).translateZ(z);
    const colors = (objects, fog = null) => {
      renderer.render(Object.assign(new three.Scene().add(...objects), { fog }), camera);
      return [0.2, 0.8].map((x) => kit.colorAt(renderer.domElement, x).join());
    };
    const green = () => createBadgeMaterial("unread");
    const batch = new three.BatchedMesh(1, 4, 6, green());
    batch.setMatrixAt(
      batch.addInstance(batch.addGeometry(new three.PlaneGeometry(9, 9))),
      new three.Matrix4().makeTranslation(4.5, 0, -5),
    );
    renderer.localClippingEnabled = true;
    const clipped = Object.assign(green(), { clippingPlanes: [new three.Plane(new three.Vector3(1, 0, 0))] });

    const front = await new three.TextureLoader().loadAsync("/front.png");
    const original = createBadgeMaterial("class", {
      params: { glow: "red", level: 0, triple: [0, 0, -1], pair: [0, -9] },
    });
    const copy = original.clone();
    copy.update({ params: { glow: "black", triple: [-1, 0, 2] } });
    return {
      fog: colors([plane(green(), -5)], new three.Fog("blue", 1, 2)),
      depth: colors([plane(green(), -5), plane(new three.MeshBasicMaterial({ color: "red" }), -6)]),
      batch: colors([batch]),
      clipped: colors([plane(clipped, -5)]),
      clones: [original, copy].map((material) => colors([plane(material, -5)])[0]),
      sharesTextures:
        createBadgeMaterial("two-pictures", { textures: { front } }).clone().uniforms.u_front.value === front,
    };
  });
  const [black, red, green, blue] = ["0,0,0", "255,0,0", "0,255,0", "0,0,255"];
  assert.deepEqual(seen, {
    fog: [blue, blue],
    depth: [green, green],
    batch: [black, green],
    clipped: [black, green],
    clones: [red, blue],
    sharesTextures: true,
  });
});

it("three: answers hover, and takes a new speed with no jump", async () => {
  const [jump, hovered, later] = await remote.run("/three.js", ({ three, createBadgeMaterial, ...kit }) => {
    const renderer = new three.WebGLRenderer();
    renderer.setSize(96, 56);
    const material = createBadgeMaterial("stack", { resolution: [96, 56], time: 50 });
    const mesh = new three.Mesh(new three.PlaneGeometry(2, 2), material);
    const changes = [
      {},
      { params: { "speed.churn": 9, "speed.drift": [1, 1] } },
      { hover: 1, pointer: [0.5, 0.5] },
      { time: 50.5 },
    ];
    const pictures = changes.map((change) => {
      material.update(change);
      renderer.render(mesh, new three.OrthographicCamera(-1, 1, 1, -1, -1, 1));
      return kit.pixels(renderer.domElement);
    });
    return pictures.slice(1).map((picture, index) => kit.difference(picture, pictures[index]));
  });
  assert.ok(jump < 0.1 && hovered > 5 && later > 5, `${[jump, hovered, later]}`);
});

/** Draws the shader files of a folder in Godot 3, and gives their pixels. */
function drawInGodot(folder, names, { seed, time, speed = 0 }) {
  copyFileSync(join(ROOT, "tests/fixtures/draw.gd"), join(folder, "draw.gd"));
  writeFileSync(join(folder, "project.godot"), "");
  const env = { ...process.env, HOME: folder, PRESETS: names.join(), SEED: seed, TIME: time, SPEED: speed };
  const log = execFileSync("sh", ["-c", "xvfb-run -a godot3 --audio-driver Dummy -s draw.gd 2>&1"], {
    cwd: folder,
    env,
    encoding: "utf8",
    timeout: 240_000,
  });
  assert.deepEqual(log.match(/.*(SHADER ERROR|Compilation Failed).*\n.*/g), null);
  return names.map((name) => decode(readFileSync(join(folder, `${name}.png`))).data);
}

it("godot: has no jump where TIME starts over", () => {
  const folder = target("godot", ["smoke"]);
  const times = ["3595.98", "3596.02", "3598.0", "3598.04", "3599.98", "0.02", "9.0", "9.04"];
  for (const time of times)
    writeFileSync(
      join(folder, `${time}.gdshader`),
      readFileSync(join(folder, "smoke.gdshader"), "utf8").replaceAll(/\bTIME\b/g, time),
    );
  const pictures = drawInGodot(folder, times, { seed: 0.3, time: 0, speed: 1 });
  const steps = [0, 2, 4, 6].map((at) => difference(pictures[at], pictures[at + 1]));
  assert.ok(Math.min(...steps) > 0 && Math.max(...steps) < difference(pictures[0], pictures[5]) / 5, `${steps}`);
});

it("godot: in Godot 3, refusing by name what that lacks", (test) => {
  assert.match(
    tryBadgekit(["gen", "--target", "godot", "--only", "p1"], project).stderr,
    /`p1` uses what Godot 3 cannot express: a struct\n.*presets.toml:\d+/,
  );
  assertMatches(test, drawInGodot(target("godot", plainPresets), plainPresets, MOMENT), {
    names: plainPresets,
    isPremultiplied: true,
  });
});

it("textmode: glyphs follow brightness along the ramp, in the material's colours", async (test) => {
  const RAMP = " .oO█";
  // The generated programs have run through the same ES 3.00 printer above.
  const shaders = shaderFiles("textmode", ".frag").filter(({ preset }) => !/^(newer-)?p\d/.test(preset));
  files["/textmode.js"] = bundle(
    `${exportsOf(project, "textmode/badge-textmode.js")} export { textmode } from "textmode.js";`,
  );
  const { size, cells, screen } = await remote.run(
    "/textmode.js",
    async (kit, [shaders, ramp, moment]) => {
      const t = kit.textmode.create({ width: 384, height: 224, fontSize: 8, loadingScreen: { transition: "none" } });
      await new Promise((ready) => t.setup(ready));
      const { texture: front } = await t.loadImage("/front.png");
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
      const level = (greys(onBlack(ink.slice(4 * at, 4 * at + 4)))[0] / 255) * RAMP.length;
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
