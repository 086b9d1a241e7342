// What goes wrong in browsers.
import assert from "node:assert/strict";
import { it } from "node:test";

export default function recovery(run) {
  it("keeps the last frame through a lost context, and then recovers", async () => {
    const result = await run(async (kit) => {
      const [moving] = await kit.mount("smoke");
      const [still, handle] = await kit.mount("clock", { time: 3.05, paused: true });
      const before = kit.pixels(moving);
      kit.lose();
      moving.style.width = "60px";
      handle.update({ time: 4.05 });
      await kit.wait(60);
      const kept = kit.contexts.length > 1 || kit.difference(before, kit.pixels(moving)) === 0;
      await kit.until(() => moving.width === 120 && kit.colorAt(still)[0] === 40);
      await kit.drawn(moving);
      return { kept, live: kit.contexts.filter((gl) => !gl.isContextLost()).length };
    });
    assert.deepEqual(result, { kept: true, live: 1 });
  });

  it("recovers when other contexts evict its own", async () => {
    const evicted = await run(async (kit) => {
      const [canvas] = await kit.mount("clock");
      const [own] = kit.contexts;
      // Firefox allows a thousand, so there the test ends it by hand.
      for (let count = 0; count < 20 && !own.isContextLost(); count++)
        document.createElement("canvas").getContext("webgl").clear(16384);
      kit.lose(own);
      await kit.wait(100);
      await kit.drawn(canvas);
      return own.isContextLost();
    });
    assert.ok(evicted);
  });

  it("gives up on contexts that die at once, and does not blame the shader for one that dies in a compile", async () => {
    const result = await run(async (kit) => {
      kit.patch(window, "setTimeout", (original, action, delay) => original(action, delay >= 250 ? 5 : delay));
      let deaths = 2;
      kit.patch(WebGLRenderingContext.prototype, "linkProgram", function (original, program) {
        original(program);
        if (deaths-- > 0) kit.lose(this);
      });
      await kit.mount("clock");
      deaths = Infinity;
      kit.lose();
      await kit.until(() => kit.contexts.length >= 7);
      for (let turn = 0; turn < 3; turn++) await kit.wait(200);
      return { contexts: kit.contexts.length, frames: await kit.framesDuring(100) };
    });
    assert.deepEqual(result, { contexts: 7, frames: 0 });
  });

  it("gives null, and leaves the canvas alone, without WebGL", async () => {
    for (const throws of [false, true]) {
      const result = await run((kit, throws) => {
        kit.patch(HTMLCanvasElement.prototype, "getContext", () => (throws ? JSON.parse("") : null));
        kit.configureBadges({ paused: false });
        const canvas = kit.chip();
        return [
          kit.registerBadge(canvas, "smoke"),
          kit.registerBadge(canvas, "smoke"),
          canvas.hasAttribute("data-live"),
        ];
      }, throws);
      assert.deepEqual(result, [null, null, false]);
    }
  });

  it("survives a broken shader, an unknown preset, odd options and a canvas in other use", async () => {
    const result = await run(async (kit) => {
      const links = kit.spy(WebGLRenderingContext.prototype, "linkProgram");
      kit.patch(WebGLRenderingContext.prototype, "shaderSource", (original, shader, source) =>
        original(shader, source.replace("warp(", "wrap(")),
      );
      const [broken, taken] = [kit.chip(), kit.chip()];
      kit.registerBadge(broken, "smoke");
      taken.getContext("bitmaprenderer");
      kit.registerBadge(taken, "clock", { paused: true });
      const [, handle] = await kit.mount("clock", { speed: NaN, time: Infinity });
      kit.configureBadges({ fps: -1 });
      await kit.wait(150);
      handle();
      handle();
      handle.update({ paused: false });
      const unknown = ["nope", "constructor"].map((name) => kit.registerBadge(kit.chip(), name));
      return {
        unknown,
        live: broken.hasAttribute("data-live"),
        links: links.calls,
        frames: await kit.framesDuring(150),
      };
    });
    assert.deepEqual(result, { unknown: [null, null], live: false, links: 2, frames: 0 });
  });

  it("shares its context with a second copy of the module", async () => {
    const result = await run(async (kit) => {
      const [first] = await kit.mount("place", { seed: 0.2 });
      const second = kit.chip(100);
      (await kit.load(`${kit.module}?again`)).registerBadge(second, "place", { seed: 0.8 });
      await kit.drawn(second);
      await kit.drawn(first, second);
      return [kit.contexts.length, kit.colorAt(first)[2], kit.colorAt(second)[2]];
    });
    assert.deepEqual(result, [1, 51, 204]);
  });

  it("leaks nothing over many mounts, and lets the later of two registrations win", async () => {
    const result = await run(async (kit) => {
      const [canvas, first] = await kit.mount("clock", { paused: true });
      const made = [
        [EventTarget, "addEventListener"],
        [WebGLRenderingContext, "createProgram"],
      ].map(([type, name]) => kit.spy(type.prototype, name));
      const pairs = [ResizeObserver, IntersectionObserver].map(({ prototype }) => [
        kit.spy(prototype, "observe"),
        kit.spy(prototype, "unobserve"),
      ]);
      for (let count = 0; count < 200; count++) kit.registerBadge(kit.chip(), "clock")();
      kit.registerBadge(canvas, "clock", { time: 9.05, paused: true });
      first();
      await kit.drawn(canvas);
      return [
        ...made.map(({ calls }) => calls),
        ...pairs.map(([on, off]) => on.calls - off.calls),
        kit.colorAt(canvas)[0],
      ];
    });
    assert.deepEqual(result, [0, 0, 0, 0, 90]);
  });
}
