// What goes wrong in browsers.
import assert from "node:assert/strict";
import { it } from "node:test";

export default function recovery(run) {
  it("keeps the last frame through a lost context, and then recovers", async () => {
    const result = await run(async (kit) => {
      const [moving] = await kit.mount("smoke");
      const [still, handle] = await kit.mount("clock", { time: 3.05, paused: true });
      await kit.lose();
      const before = kit.pixels(moving);
      moving.style.width = "60px";
      handle.update({ time: 4.05 });
      await kit.wait(60);
      const kept = kit.contexts.length > 1 || kit.difference(before, kit.pixels(moving)) === 0;
      await kit.until(() => moving.width === 120 && kit.colorAt(still)[0] === 40);
      await kit.drawn(moving);
      return { kept, live: kit.contexts.filter((context) => !context.isLost()).length };
    });
    assert.deepEqual(result, { kept: true, live: 1 });
  });

  it("shows the fallback on a canvas that a reset has wiped, until its next picture", async () => {
    const wasLive = await run(async (kit) => {
      const [canvas] = await kit.mount("clock", { paused: true });
      const next = kit.drawn(canvas);
      canvas.dispatchEvent(new Event("contextrestored"));
      const meanwhile = canvas.hasAttribute("data-live");
      await next;
      return [meanwhile, canvas.hasAttribute("data-live"), canvas.style.background];
    });
    assert.deepEqual(wasLive, [false, true, ""]);
  });

  it("recovers when other contexts evict its own", async () => {
    const evicted = await run(async (kit) => {
      const [canvas] = await kit.mount("clock");
      await kit.askPainter((tools) => {
        const own = tools.newest();
        const another = () => self.document?.createElement("canvas") ?? new OffscreenCanvas(1, 1);
        // Firefox allows a thousand, so there the test ends it by hand.
        for (let count = 0; count < 20 && !own.isContextLost(); count++) another().getContext("webgl").clear(16384);
        tools.lose(own);
      });
      await kit.wait(100);
      await kit.drawn(canvas);
      return kit.contexts[0].isLost();
    });
    assert.ok(evicted);
  });

  it("gives up on contexts that die at once, and does not blame the shader for one that dies in a compile", async () => {
    const result = await run(async (kit) => {
      kit.patch(window, "setTimeout", (original, action, delay) => original(action, delay >= 250 ? 5 : delay));
      kit.preparePainters((tools) =>
        tools.patch("linkProgram", function (original, program) {
          original(program);
          if (tools.serial !== 2) tools.lose(this);
        }),
      );
      await kit.mount("clock");
      await kit.lose();
      await kit.until(() => kit.contexts.length >= 7);
      for (let turn = 0; turn < 3; turn++) await kit.wait(200);
      return { contexts: kit.contexts.length, frames: await kit.framesDuring(100) };
    });
    assert.deepEqual(result, { contexts: 7, frames: 0 });
  });

  it("uses WebGL2, or WebGL1 where there is none, and there leaves a preset in 3.00 its fallback", async () => {
    for (const hasTwo of [true, false]) {
      const result = await run(async (kit, hasTwo) => {
        kit.preparePainters((_, hasTwo) => {
          for (const { prototype } of [self.HTMLCanvasElement, self.OffscreenCanvas].filter(Boolean)) {
            const { getContext } = prototype;
            prototype.getContext = function (kind, options) {
              return kind === "webgl2" && !hasTwo ? null : getContext.call(this, kind, options);
            };
          }
        }, hasTwo);
        const newer = kit.chip();
        kit.registerBadge(newer, "slopes");
        if (hasTwo) await kit.drawn(newer);
        const [canvas] = await kit.mount("pictures", { textures: { front: await kit.image("/red.svg") } });
        const [surface] = await kit.mount("blur", { paused: true }, 200, 200);
        const kinds = kit.contexts.map(({ kind }) => kind);
        return [kinds, kit.colorAt(canvas), kit.colorAt(surface)[2] > 80, newer.hasAttribute("data-live")];
      }, hasTwo);
      assert.deepEqual(result, [[`WebGL${hasTwo ? 2 : ""}RenderingContext`], [255, 0, 0], true, hasTwo]);
    }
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
      const links = kit.spyOnGl("linkProgram");
      kit.preparePainters((tools) =>
        tools.patch("shaderSource", (original, shader, source) => original(shader, source.replace("warp(", "wrap("))),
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
      const programs = kit.spyOnGl("createProgram");
      const pairs = [
        [EventTarget, "addEventListener", "removeEventListener"],
        [ResizeObserver, "observe", "unobserve"],
        [IntersectionObserver, "observe", "unobserve"],
      ].map(([{ prototype }, ...names]) => names.map((name) => kit.spy(prototype, name)));
      for (let count = 0; count < 200; count++) kit.registerBadge(kit.chip(), "clock")();
      kit.registerBadge(canvas, "clock", { time: 9.05, paused: true });
      first();
      await kit.drawn(canvas);
      return [programs.calls, ...pairs.map(([on, off]) => on.calls - off.calls), kit.colorAt(canvas)[0]];
    });
    assert.deepEqual(result, [0, 0, 0, 0, 90]);
  });
}
