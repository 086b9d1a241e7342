// Large surfaces.
import assert from "node:assert/strict";
import { it } from "node:test";

export default function surfaces(run, shaders) {
  it("draws a large surface in two passes, within 2/255 of one, with its grain and ribs whole", async (test) => {
    const results = await run(async (kit, shaders) => {
      const [width, height] = [1002, 602];
      const gl = Object.assign(document.createElement("canvas"), { width, height }).getContext("webgl", {
        antialias: false,
      });
      const roughness = (pixels) => kit.difference(pixels.slice(4), pixels.slice(0, -4));
      const all = [];
      for (const preset of ["smoke", "satin", "blur"]) {
        const links = kit.spyOnGl("linkProgram");
        // The glint is open.
        const ours = await kit.still(preset, { seed: 0.02, time: 0.3 }, width / 2, height / 2);
        const passes = links.calls;
        const uniforms = { uResolution: [width, height], uSeed: [0.02], uTime: [0.3] };
        const whole = kit.drawWith(gl, kit.link(gl, shaders[preset]), uniforms);
        all.push({ passes, error: kit.difference(ours, whole), grain: roughness(ours) / roughness(whole) });
      }
      return all;
    }, shaders);
    test.diagnostic(JSON.stringify(results));
    for (const { passes, error, grain } of results) assert.ok(passes === 2 && error < 1 && Math.abs(grain - 1) < 0.05);
  });

  it("gives up a large surface's resolution while it cannot keep up, and no chip's", async () => {
    const result = await run(async (kit) => {
      kit.preparePainters((tools) =>
        tools.patch("viewport", (original, x, y, width, height) => {
          for (const start = performance.now(); performance.now() - start < (width * height) / 4000;);
          original(x, y, width, height);
        }),
      );
      const [chip] = await kit.mount("place");
      const [surface, handle] = await kit.mount("place", { seed: 1 }, 400, 200);
      await kit.until(() => surface.width <= 400);
      const rough = [chip.width, surface.offsetWidth, kit.colorAt(surface, 0.999)[0] > 250];
      handle.update({ paused: true });
      await kit.until(() => surface.width === 800);
      return rough;
    });
    assert.deepEqual(result, [96, 400, true]);
  });
}
