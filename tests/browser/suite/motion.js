// Hover, the pointer, and speeds that change.
import assert from "node:assert/strict";
import { it } from "node:test";

export default function motion(run) {
  it("eases hover in and out, follows the pointer over the whole link, and gives a pasted shader its mouse", async () => {
    const { reds, hovered, mouse, left } = await run(async (kit) => {
      const [[canvas], [pasted]] = [await kit.mount("answers"), await kit.mount("mouse")];
      const [wrapped] = [kit.chip()];
      const link = document.body.appendChild(Object.assign(document.createElement("a"), { href: "#" }));
      kit.registerBadge(link.appendChild(wrapped), "answers");
      await kit.redrawn(canvas, pasted, wrapped);
      const reds = [kit.colorAt(wrapped)[0]];
      kit.point(link, wrapped, 0.25, 0.75);
      kit.point(pasted, pasted, 0.75, 0.25);
      await kit.until(() => reds[reds.push(kit.colorAt(wrapped)[0]) - 1] === 255);
      const [hovered, mouse] = [[kit.colorAt(wrapped), kit.colorAt(canvas)], kit.colorAt(pasted)];
      link.dispatchEvent(new PointerEvent("pointerleave"));
      await kit.until(() => kit.colorAt(wrapped)[0] === 0);
      return { reds: [...new Set(reds)], hovered, mouse, left: kit.colorAt(wrapped) };
    });
    const near = (color, wanted) =>
      assert.ok(
        color.every((value, at) => Math.abs(value - wanted[at]) < 10),
        `${color}`,
      );
    assert.ok(reds.length > 2 && reds.every((red, at) => !at || red > reds[at - 1]), `${reds}`);
    [
      [hovered[0], [255, 64, 191]],
      [hovered[1], [0, 0, 0]],
      [mouse, [0, 191, 64]],
      [left, [0, 64, 191]],
    ].forEach((pair) => near(...pair));
  });

  it("takes keyboard focus for hover, and holds still when paused", async () => {
    const colors = await run(async (kit) => {
      const button = document.body.appendChild(document.createElement("button"));
      const [canvas, [paused]] = [button.appendChild(kit.chip()), await kit.mount("answers", { paused: true })];
      const handle = kit.registerBadge(canvas, "answers");
      await kit.drawn(canvas);
      await kit.redrawn(canvas);
      // A frame in the background gets no real focus.
      kit.patch(button, "matches", (original, selector) => selector === ":focus-visible" || original(selector));
      button.dispatchEvent(new FocusEvent("focusin"));
      kit.point(paused, paused, 0.5, 0.5);
      await kit.until(() => kit.colorAt(canvas)[0] === 255);
      const focused = kit.colorAt(canvas).map((value) => Math.round(value / 16));
      handle.update({ time: 0, paused: true });
      await kit.until(() => kit.colorAt(canvas)[0] === 0);
      return [focused, kit.colorAt(paused), kit.colorAt(canvas)];
    });
    assert.deepEqual(colors, [
      [16, 8, 8],
      [0, 0, 0],
      [0, 0, 0],
    ]);
  });

  it("takes up a focus or a mouse that was there first, and no touch", async () => {
    const reds = await run(async (kit) => {
      const setMouse = kit.fakeMedia("hover");
      const reds = [];
      for (const [state, hasMouse, end] of [
        [":focus-visible", false, "focusout"],
        [":hover", true, "pointerleave"],
        [":hover", false, "pointerleave"],
      ]) {
        const button = document.body.appendChild(document.createElement("button"));
        const canvas = button.appendChild(kit.chip());
        setMouse(hasMouse);
        kit.patch(button, "matches", (original, selector) => selector === state || original(selector));
        kit.registerBadge(canvas, "answers");
        for (let twice = 0; twice < 3; twice++) await kit.redrawn(canvas);
        reds.push(kit.colorAt(canvas)[0] > 0);
        button.dispatchEvent(new PointerEvent(end));
        await kit.until(() => kit.colorAt(canvas)[0] === 0);
      }
      return reds;
    });
    assert.deepEqual(reds, [true, true, false]);
  });

  it("follows the pointer over a canvas in a frame", async () => {
    const color = await run(async (kit) => {
      const { contentWindow: frame } = document.body.appendChild(document.createElement("iframe"));
      await kit.wait(100);
      const canvas = frame.document.body.appendChild(kit.chip());
      kit.registerBadge(canvas, "answers");
      await kit.until(() => canvas.hasAttribute("data-live"));
      const { left, bottom } = canvas.getBoundingClientRect();
      const place = { clientX: left + 12, clientY: bottom - 21 };
      await kit.until(
        () => canvas.dispatchEvent(new frame.PointerEvent("pointermove", place)) && kit.colorAt(canvas)[0] === 255,
      );
      return kit.colorAt(canvas).map((value) => Math.round(value / 64));
    });
    assert.deepEqual(color, [4, 1, 3]);
  });

  it("listens only for a preset that asks, and stops with it", async () => {
    const counts = await run(async (kit) => {
      let open = 0;
      for (const [method, change] of [
        ["addEventListener", 1],
        ["removeEventListener", -1],
      ])
        kit.patch(EventTarget.prototype, method, (original, type, ...rest) => {
          if (/^(pointer|mouse|focus)/.test(type)) open += change;
          return original(type, ...rest);
        });
      const counts = [];
      for (const preset of ["smoke", "answers"]) {
        const [canvas, remove] = await kit.mount(preset);
        await kit.redrawn(canvas);
        counts.push(open > 0);
        remove();
      }
      return [...counts, open];
    });
    assert.deepEqual(counts, [false, true, 0]);
  });

  it("quickens under the pointer, with no jump", async () => {
    const [own, plain] = await run(async (kit) => {
      const chips = [kit.chip(), kit.chip()];
      chips.forEach((chip) => kit.registerBadge(chip, "quickens", { time: 100 }));
      await kit.drawn(...chips);
      await kit.redrawn(...chips);
      kit.point(chips[0], chips[0], 0.5, 0.5);
      await kit.until(() => kit.colorAt(chips[1])[0] >= 40);
      return chips.map((chip) => kit.colorAt(chip)[0]);
    });
    assert.ok(own > 1.5 * plain && own < 4 * plain, `${[own, plain]}`);
  });

  it("takes live options, and a new speed leaves the picture where it is, also while a lap fades", async () => {
    const results = await run(async (kit) => {
      const results = [];
      for (const time of [300, 4097]) {
        const [canvas, handle] = await kit.mount("tuned", { seed: 0.3, time, paused: true });
        const speeds = { speed: 3, "speed.drift": [-1, 0.5], "sheen.orbit": 7 };
        const change = async (changes) => {
          const before = kit.pixels(canvas);
          handle.update(changes);
          await kit.drawn(canvas);
          return kit.difference(before, kit.pixels(canvas));
        };
        results.push([
          await change({ params: speeds }),
          await change({ params: { scale: [3, 3] } }),
          await change({ params: { "sheen.color": "red" } }),
        ]);
        await change({ time });
        const fresh = await kit.still("tuned", {
          seed: 0.3,
          time,
          params: { ...speeds, scale: [3, 3], "sheen.color": "red" },
        });
        results.at(-1).push(kit.difference(kit.pixels(canvas), fresh));
      }
      return results;
    });
    for (const [jump, scaled, colored, reset] of results)
      assert.ok(jump < 0.5 && scaled > 3 && colored > 3 && reset === 0, `${results}`);
  });
}
