// What ends up on each chip.
import assert from "node:assert/strict";
import { it } from "node:test";
import { blocks, deviation, difference, greys, mean } from "../support/pixels.js";

export default function pictures(run) {
  it("gives each chip its own picture, in its own coordinates, at any size and over several sheets", async () => {
    const wrong = await run(async (kit) => {
      const sizes = [
        [48, 28],
        [33.5, 20],
        [700, 28],
        [8, 60],
        [1100, 1100],
        [1100, 1100],
        [20_000, 28],
        [48, 28],
        [48, 0],
        [0, 0],
      ];
      const chips = sizes.map((size) => kit.chip(...size));
      chips.forEach((chip, index) => {
        chip.style.cssText += ";position:fixed;left:0;top:0;opacity:0";
        kit.registerBadge(chip, "place", { seed: index / 10, paused: true });
      });
      await kit.drawn(...chips.slice(0, 8));
      const isRight = (chip, index) =>
        [
          [0, 0],
          [0.999, 0.999],
          [0.5, 0.25],
        ].every(([x, y]) => {
          const wanted = [
            (Math.floor(x * chip.width) + 0.5) / chip.width,
            1 - (Math.floor(y * chip.height) + 0.5) / chip.height,
            index / 10,
          ];
          return kit.colorAt(chip, x, y).every((channel, at) => Math.abs(channel - 255 * wanted[at]) <= 1.5);
        });
      // An emulated screen snaps to CSS pixels.
      const fits = (chip, index) =>
        Math.abs(chip.width - Math.min(2 * sizes[index][0], 4096)) <= (2 * sizes[index][0]) % 2;
      return chips.slice(0, 8).flatMap((chip, index) => (isRight(chip, index) && fits(chip, index) ? [] : index));
    });
    assert.deepEqual(wrong, []);
  });

  it("takes derivatives alike wherever a chip lies on the sheet", async () => {
    const colors = await run(async (kit) => {
      const chips = Array.from({ length: 9 }, () => kit.chip(300.5, 20.5));
      chips.forEach((chip) => kit.registerBadge(chip, "slopes", { paused: true }));
      await kit.drawn(...chips);
      return [...new Set(chips.map((chip) => kit.colorAt(chip).join()))];
    });
    assert.deepEqual(colors, ["0,0,102"]);
  });

  it("copies from inside the sheet when the GPU gives a smaller one than asked", async () => {
    const result = await run(async (kit) => {
      kit.preparePainters((tools) => {
        function get() {
          return Math.min(this.canvas.width, 512);
        }
        for (const prototype of tools.prototypes) Object.defineProperty(prototype, "drawingBufferWidth", { get });
      });
      let outside = 0;
      kit.patch(CanvasRenderingContext2D.prototype, "drawImage", (original, source, x, y, width, height, ...rest) => {
        if (rest.length && (x < 0 || y < 0 || x + width > 512 || y + height > source.height)) outside++;
        return rest.length ? original(source, x, y, width, height, ...rest) : original(source, x, y);
      });
      const [canvas] = await kit.mount("place", { seed: 1 }, 700, 28);
      return { outside, width: canvas.width, red: kit.colorAt(canvas, 0.999)[0] };
    });
    assert.deepEqual(result, { outside: 0, width: 512, red: 255 });
  });

  it("follows a chip's size, from nothing too, and the pixel ratio", async () => {
    const widths = await run(async (kit) => {
      const changeResolution = kit.fakeMedia("resolution");
      // Before anything reads it: WebKit caches its own getter, and would not notice a later stand-in.
      let ratio = devicePixelRatio;
      Object.defineProperty(window, "devicePixelRatio", { get: () => ratio });
      const canvas = kit.chip(0, 0);
      kit.registerBadge(canvas, "place", { paused: true });
      await kit.wait(100);
      const zoom = (value) => () => {
        ratio = value;
        changeResolution(false);
      };
      const all = [];
      for (const change of [() => (canvas.style.cssText = "width:50px;height:28px"), zoom(1), zoom(1.5), zoom(3)]) {
        change();
        await kit.drawn(canvas);
        all.push(canvas.width);
      }
      return all;
    });
    assert.deepEqual(widths, [100, 50, 75, 150]);
  });

  it("keeps a canvas that has no size from CSS as large as it was", async () => {
    const sizes = await run(async (kit) => {
      const canvas = document.body.appendChild(document.createElement("canvas"));
      Object.assign(canvas, { width: 100, height: 50 });
      kit.registerBadge(canvas, "place");
      for (let frame = 0; frame < 6; frame++) await kit.drawn(canvas);
      return [canvas.offsetWidth, canvas.offsetHeight, canvas.width, canvas.height];
    });
    assert.deepEqual(sizes, [100, 50, 200, 100]);
  });

  it("gives its memory back when a huge chip has gone", async () => {
    const areas = await run(async (kit) => {
      const area = () => kit.askPainter((tools) => tools.newest().canvas.width * tools.newest().canvas.height);
      const all = [];
      for (const paused of [true, false]) {
        const [small] = await kit.mount("place", { paused });
        const [huge, remove] = await kit.mount("place", { paused }, 1500, 1500);
        remove();
        huge.remove();
        await (paused ? kit.wait(200) : kit.redrawn(small));
        all.push(await area());
      }
      return all;
    });
    assert.deepEqual(areas, [1, 96 * 56]);
  });

  it("shows the fallback or the picture in every frame", async () => {
    const gaps = await run(async (kit) => {
      const canvas = kit.chip();
      canvas.style.background = "red";
      kit.registerBadge(canvas, "place", { seed: 1 });
      let gaps = 0;
      for (let frames = 0; frames < 10; frames += kit.draws(canvas) ? 1 : 0) {
        await new Promise(requestAnimationFrame);
        canvas.style.width = `${48 + frames}px`;
        const hasFallback = !canvas.hasAttribute("data-live") && canvas.style.background;
        if (!hasFallback && kit.colorAt(canvas)[2] !== 255) gaps++;
      }
      return gaps;
    });
    assert.equal(gaps, 0);
  });

  it("has every chip drawn when printing begins", async () => {
    const blues = await run(async (kit) => {
      const chips = [kit.chip(), kit.chip()];
      chips[1].style.cssText += ";display:block;margin-top:3000px";
      chips.forEach((chip) => kit.registerBadge(chip, "place", { seed: 1 }));
      await kit.redrawn(chips[0]);
      const before = kit.colorAt(chips[1])[2];
      dispatchEvent(new Event("beforeprint"));
      const after = kit.colorAt(chips[1])[2];
      await kit.redrawn(chips[0]);
      return [before, after, kit.contexts.filter((context) => !context.isLost()).length];
    });
    assert.deepEqual(blues, [0, 255, 1]);
  });

  it("shows different parts of the field on two badges, and the same ones after a remount", async () => {
    const [apart, ...moved] = await run(async (kit) => {
      const mount = () => Promise.all([0, 1, 2].map(() => kit.mount("smoke")));
      const first = await mount();
      await kit.wait(400);
      kit.configureBadges({ paused: true });
      await kit.wait(100);
      const before = first.map(([canvas]) => kit.pixels(canvas));
      first.forEach(([, remove]) => remove());
      const second = await mount();
      return [
        kit.difference(before[0], before[1]),
        ...second.map(([canvas], index) => kit.difference(before[index], kit.pixels(canvas))),
      ];
    });
    assert.ok(apart > 10, `only ${apart} apart`);
    assert.deepEqual(moved, [0, 0, 0]);
  });

  it("has as much form and motion after 30 days, and no jump where its time starts over", async () => {
    const { early, late, laps } = await run(async (kit) => {
      const pairs = async (times, step) => {
        const all = [];
        for (const [index, time] of times.entries())
          all.push([
            await kit.still("smoke", { seed: (index * 0.618) % 1, time }, 96),
            await kit.still("smoke", { seed: (index * 0.618) % 1, time: time + step }, 96),
          ]);
        return all;
      };
      const times = Array.from({ length: 24 }, (_, index) => index * 2.5);
      const seams = [4096, 4098, 4100, 8192, 633 * 4096, -4096, 0].map((time) => time - 1 / 60);
      return {
        early: await pairs(times, 0.5),
        late: await pairs(
          times.map((time) => time + 2_592_000),
          0.5,
        ),
        laps: await pairs(seams, 1 / 30),
      };
    });
    const form = (pairs) => mean(pairs.map(([picture]) => deviation(blocks(greys(picture), 192))));
    const motion = (pairs) => mean(pairs.map((pair) => difference(...pair)));
    for (const measure of [form, motion])
      assert.ok(Math.abs(Math.log(measure(late) / measure(early))) < 0.4, `${measure(early)} then ${measure(late)}`);
    for (const pair of laps) assert.ok(difference(...pair) < motion(early) / 4, `a step of ${difference(...pair)}`);
  });
}
