// Translucent pictures, masks and surfaces.
import assert from "node:assert/strict";
import { it } from "node:test";

export default function alpha(run) {
  it("keeps a picture's alpha from frame to frame, and takes that of a palette", async () => {
    const colors = await run(async (kit) => {
      const [canvas, handle] = await kit.mount("sheer");
      const colors = [];
      for (const palette of [undefined, ["rgb(0 0 255 / 25%)", "#0000ff40"], ["lime", "lime"]]) {
        if (palette) handle.update({ params: { palette } });
        await kit.redrawn(canvas);
        colors.push(kit.pixels(canvas, [9, 9, 1, 1]).map((value) => Math.round(value / 16)));
      }
      return colors;
    });
    assert.deepEqual(colors, [
      [16, 0, 0, 8],
      [0, 0, 16, 4],
      [0, 16, 0, 16],
    ]);
  });

  it("masks by a texture", async () => {
    const alphas = await run(async (kit) => {
      const logo = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
      logo.getContext("2d").fillRect(0, 0, 8, 8);
      const [canvas] = await kit.mount("stencil", { textures: { logo } });
      return [
        [9, 9],
        [80, 9],
        [9, 50],
      ].map((place) => kit.pixels(canvas, [...place, 1, 1])[3]);
    });
    assert.deepEqual(alphas, [255, 0, 0]);
  });

  it("sizes a surface's forms by its area, and still fits a mask and a hook to its box", async () => {
    const { forms, alphas, top } = await run(async (kit) => {
      const still = async (register, preset, ...size) => {
        const canvas = kit.chip(...size);
        register(canvas, preset, { seed: 0.3, time: 0, paused: true });
        await kit.drawn(canvas);
        return canvas;
      };
      // Both are told of a height of 120 px.
      const [surface, chip] = [
        await still(kit.registerSurface, "blur", 100, 400),
        await still(kit.registerBadge, "blur", 100, 120),
      ];
      const masked = await still(kit.registerSurface, "masked", 20, 200);
      return {
        forms: kit.difference(kit.pixels(surface, [0, 560, 200, 240]), kit.pixels(chip)),
        alphas: [0, 200, 399].map((y) => Math.round(kit.pixels(masked, [9, y, 1, 1])[3] / 16)),
        top: kit.colorAt(await still(kit.registerSurface, "place", 20, 200), 0.5, 0)[1],
      };
    });
    assert.ok(forms < 1, `${forms}`);
    assert.deepEqual([alphas, top], [[16, 8, 0], 255]);
  });
}
