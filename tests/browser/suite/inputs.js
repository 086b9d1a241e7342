// Params and textures.
import assert from "node:assert/strict";
import { it } from "node:test";

const [RED, BLUE, EMPTY] = [
  [255, 0, 0],
  [0, 0, 255],
  [51, 51, 51],
];

export default function inputs(run) {
  it("sets params for each badge and changes them live, with no new compile", async () => {
    const result = await run(async (kit) => {
      const links = kit.spy(WebGLRenderingContext.prototype, "linkProgram");
      document.body.style.setProperty("--brand", "rgb(0 0 102)");
      const [other] = await kit.mount("knobs");
      const [canvas, handle] = await kit.mount("knobs", { paused: true, params: { level: 1 } });
      const colors = [kit.colorAt(canvas)];
      const steps = [
        { pair: [0, 0.4], quad: [0, 0, 0, 0.2] },
        { level: 0, glow: "var(--brand)" },
        { glow: [0.2, 0, 0], triple: [0.2, 0, 0] },
        { pair: [1] },
      ];
      for (const params of steps.slice(0, 3)) {
        handle.update({ params });
        await kit.drawn(canvas);
        colors.push(kit.colorAt(canvas));
      }
      handle.update({ params: steps[3] });
      await kit.drawn(canvas, other);
      return { colors, other: kit.colorAt(other), links: links.calls };
    });
    assert.deepEqual(result, {
      colors: [RED, [255, 102, 51], [0, 102, 153], [102, 102, 51]],
      other: [51, 0, 0],
      links: 1,
    });
  });

  it("takes a palette from the page", async () => {
    const colors = await run(async (kit) => {
      const mounted = [await kit.mount("themed"), await kit.mount("themed", { params: { palette: ["blue", "#00f"] } })];
      return mounted.map(([canvas]) => kit.colorAt(canvas));
    });
    assert.deepEqual(colors, [RED, BLUE]);
  });

  it("reads a colour whatever the page's CSS does to `color`, and starts no transition", async () => {
    const results = await run(async (kit) => {
      const results = [];
      let transitions = 0;
      for (const rule of [
        "* { transition: color .3s }",
        "* { transition-duration: .01ms !important }",
        "canvas { transition: all 9s 9s !important; color: white !important }",
        "canvas { animation: blink 9s } @keyframes blink { from, to { color: white } }",
      ]) {
        const canvas = kit.chip();
        document.head.innerHTML = `<style>${rule}</style>`;
        await kit.wait(50);
        canvas.addEventListener("transitionrun", () => transitions++);
        const style = canvas.style.cssText;
        kit.registerBadge(canvas, "themed", { params: { palette: ["#4080c0", "#4080c0"] } });
        await kit.drawn(canvas);
        await kit.drawn(canvas);
        results.push([kit.colorAt(canvas), canvas.style.cssText === style, transitions]);
        canvas.remove();
      }
      return results;
    });
    assert.deepEqual(results, Array(4).fill([[64, 128, 192], true, 0]));
  });

  it("shows a canvas of any size upright, uploads it only when told, and restores it after a lost context", async () => {
    const result = await run(async (kit) => {
      const source = Object.assign(document.createElement("canvas"), { width: 301, height: 77 });
      const paint = (color) => Object.assign(source.getContext("2d"), { fillStyle: color }).fillRect(0, 0, 150, 38);
      paint("red");
      const [canvas, handle] = await kit.mount("pictures");
      const corners = () => [
        kit.colorAt(canvas, 0.2, 0.2),
        kit.colorAt(canvas, 0.2, 0.8),
        kit.colorAt(canvas, 0.8, 0.2),
      ];
      const seen = { unfilled: corners() };
      handle.update({ textures: { back: source } });
      await kit.drawn(canvas);
      seen.filled = corners();
      const uploads = kit.spy(WebGLRenderingContext.prototype, "texImage2D");
      paint("blue");
      handle.update({ speed: 2 });
      for (let frame = 0; frame < 4; frame++) await kit.drawn(canvas);
      seen.idleUploads = uploads.calls;
      handle.update({ textures: { back: source } });
      await kit.drawn(canvas);
      kit.lose();
      await kit.until(() => kit.contexts.length > 1);
      await kit.drawn(canvas);
      seen.restored = corners();
      const deletions = kit.spy(WebGLRenderingContext.prototype, "deleteTexture");
      handle();
      return { ...seen, deletions: deletions.calls };
    });
    const [unfilled, filled, restored] = [EMPTY, RED, BLUE].map((corner) => [corner, EMPTY, EMPTY]);
    assert.deepEqual(result, { unfilled, filled, idleUploads: 0, restored, deletions: 2 });
  });

  it("takes a bitmap and an image that is still loading, and shrugs off a cross-origin one", async () => {
    const colors = await run(async (kit) => {
      const image = (src) => Object.assign(new Image(), { src });
      const [late] = await kit.mount("pictures", { paused: true, textures: { front: image("/red.svg") } });
      await kit.until(() => kit.colorAt(late)[0] === 255);
      const bitmap = await createImageBitmap(
        new ImageData(new Uint8ClampedArray([0, 0, 255, 255, 255, 0, 0, 255]), 1, 2),
      );
      const [fromBitmap] = await kit.mount("pictures", { textures: { front: bitmap } });
      const foreign = image(`http://localhost:${location.port}/red.svg`);
      await foreign.decode();
      const [fromForeign] = await kit.mount("pictures", { textures: { front: foreign } });
      await kit.drawn(fromForeign, fromBitmap);
      return [kit.colorAt(late), kit.colorAt(fromBitmap, 0.5, 0.05), kit.colorAt(fromForeign)];
    });
    assert.deepEqual(colors, [RED, BLUE, EMPTY]);
  });
}
