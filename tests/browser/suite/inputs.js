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
      const links = kit.spyOnGl("linkProgram");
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
      await kit.redrawn(canvas);
      seen.filled = corners();
      const uploads = kit.spyOnGl("generateMipmap");
      paint("blue");
      handle.update({ speed: 2 });
      for (let frame = 0; frame < 4; frame++) await kit.drawn(canvas);
      seen.idleUploads = uploads.calls;
      handle.update({ textures: { back: source } });
      await kit.redrawn(canvas);
      await kit.lose();
      await kit.until(() => kit.contexts.length > 1);
      await kit.drawn(canvas);
      seen.restored = corners();
      const deletions = kit.spyOnGl("deleteTexture");
      handle();
      await kit.until(() => deletions.calls);
      return { ...seen, deletions: deletions.calls };
    });
    const [unfilled, filled, restored] = [EMPTY, RED, BLUE].map((corner) => [corner, EMPTY, EMPTY]);
    assert.deepEqual(result, { unfilled, filled, idleUploads: 0, restored, deletions: 1 });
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
      const warned = kit.warnings.length;
      const [fromForeign] = await kit.mount("pictures", { textures: { front: foreign } });
      await kit.drawn(fromForeign, fromBitmap);
      return [
        kit.colorAt(late),
        kit.colorAt(fromBitmap, 0.5, 0.05),
        kit.colorAt(fromForeign),
        [warned, kit.warnings.length],
      ];
    });
    assert.deepEqual(colors, [RED, BLUE, EMPTY, [0, 1]]);
  });

  it("repeats a Shadertoy channel with no seam, and still clamps that picture in a hook", async () => {
    const { steps, ends, edge } = await run(async (kit) => {
      const picture = await createImageBitmap(
        new ImageData(new Uint8ClampedArray([255, 0, 0, 255, 0, 0, 255, 255]), 2),
      );
      const [tiled] = await kit.mount("tiled", { textures: { iChannel0: picture } });
      const [clamped] = await kit.mount("pictures", { textures: { front: picture } });
      await kit.redrawn(tiled, clamped);
      const reds = kit.pixels(tiled, [0, 5, tiled.width, 1]).filter((_, at) => at % 4 === 0);
      return {
        steps: reds.slice(1).map((red, at) => red - reds[at]),
        ends: [reds[0], reds.at(-1)],
        edge: kit.colorAt(clamped, 0),
      };
    });
    assert.ok(ends[0] < 10 && ends[1] > 245 && steps.every((step) => step > 0 && step < 10), `${ends} ${steps}`);
    assert.deepEqual(edge, RED);
  });

  it("repeats and clamps one picture in one shader, and frees both textures", async () => {
    const color = await run(async (kit) => {
      const deletions = kit.spyOnGl("deleteTexture");
      const picture = await createImageBitmap(
        new ImageData(new Uint8ClampedArray([255, 0, 0, 255, 0, 0, 255, 255]), 2),
      );
      const [canvas, handle] = await kit.mount("beyond", { textures: { iChannel0: picture, front: picture } });
      await kit.redrawn(canvas);
      const shown = kit.colorAt(canvas);
      handle.update({ textures: { iChannel0: undefined, front: undefined } });
      await kit.until(() => deletions.calls === 2);
      return shown;
    });
    assert.deepEqual(color, [255, 0, 255]);
  });

  it("draws only an image's own badges again when it loads", async () => {
    const extra = await run(async (kit) => {
      const [other] = await kit.mount("pictures", { paused: true });
      const front = new Image();
      const [own] = await kit.mount("pictures", { paused: true, textures: { front } });
      await kit.wait(200);
      const before = kit.draws(other);
      front.src = "/red.svg";
      await kit.until(() => kit.colorAt(own)[0] === 255);
      return kit.draws(other) - before;
    });
    assert.equal(extra, 0);
  });

  it("frees a bitmap's texture once another takes its place", async () => {
    await run(async (kit) => {
      const deletions = kit.spyOnGl("deleteTexture");
      const [canvas, handle] = await kit.mount("pictures");
      for (let count = 0; count < 3; count++) {
        handle.update({ textures: { front: await createImageBitmap(new ImageData(1, 1)) } });
        await kit.redrawn(canvas);
      }
      await kit.until(() => deletions.calls === 2);
    });
  });

  it("gives a transparent texture no dark fringe", async () => {
    const darkest = await run(async (kit) => {
      const source = Object.assign(document.createElement("canvas"), { width: 5, height: 5 });
      Object.assign(source.getContext("2d"), { fillStyle: "white" }).fillRect(1, 1, 2, 3);
      return Math.min(...(await kit.still("on-white", { textures: { front: source } })));
    });
    assert.ok(darkest >= 254, `${darkest}`);
  });

  it("keeps a bitmap on every badge after its owner has closed it", async () => {
    const colors = await run(async (kit) => {
      const front = await createImageBitmap(new ImageData(new Uint8ClampedArray([255, 0, 0, 255]), 1));
      const [first] = await kit.mount("pictures", { textures: { front } });
      const second = kit.chip();
      const handle = kit.registerBadge(second, "pictures", { textures: { front } });
      front.close();
      handle.update({ textures: { front } });
      await kit.redrawn(first, second);
      await kit.lose();
      await kit.until(() => kit.contexts.length > 1);
      await kit.redrawn(first, second);
      return [kit.colorAt(first), kit.colorAt(second)];
    });
    assert.deepEqual(colors, [RED, RED]);
  });
}
