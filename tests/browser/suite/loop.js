// When the renderer draws, and when it rests.
import assert from "node:assert/strict";
import { it } from "node:test";

export default function loop(run) {
  it("animates twenty badges on one context, compiling each preset once", async () => {
    const result = await run(async (kit) => {
      const links = kit.spyOnGl("linkProgram");
      const chips = Array.from({ length: 20 }, () => kit.chip());
      chips.forEach((chip, index) => kit.registerBadge(chip, ["smoke", "satin", "blur"][index % 3]));
      await kit.drawn(...chips);
      const first = chips.map((chip) => kit.pixels(chip));
      await kit.until(() => chips.every((chip, index) => kit.difference(first[index], kit.pixels(chip)) > 1));
      return { contexts: kit.contexts.length, links: links.calls };
    });
    assert.deepEqual(result, { contexts: 1, links: 3 });
  });

  it("rests when scrolled away, hidden, paused, removed or asked for less motion, and then goes on", async () => {
    const result = await run(async (kit) => {
      const setReduced = kit.fakeMedia("reduced-motion");
      const [canvas, handle] = await kit.mount("clock");
      const setHidden = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      };
      const causes = {
        scrolled: (on) => (canvas.style.marginTop = on ? "3000px" : "0"),
        hidden: setHidden,
        reduced: setReduced,
        paused: (paused) => handle.update({ paused }),
        stopped: (on) => handle.update({ speed: on ? 0 : 1 }),
        page: (paused) => kit.configureBadges({ paused }),
      };
      const frames = {};
      for (const [name, set] of Object.entries(causes)) {
        set(true);
        frames[name] = await kit.framesDuring(120);
        set(false);
        for (let frame = 0; frame < 3; frame++) await kit.drawn(canvas);
      }
      handle();
      return { ...frames, removed: await kit.framesDuring(120) };
    });
    assert.deepEqual(result, { scrolled: 0, hidden: 0, reduced: 0, paused: 0, stopped: 0, page: 0, removed: 0 });
  });

  it("gives a still picture under reduced motion, and redraws it on a change", async () => {
    const result = await run(async (kit) => {
      kit.fakeMedia("reduced-motion")(true);
      const [canvas, handle] = await kit.mount("clock", { time: 5.05 });
      const first = kit.colorAt(canvas);
      handle.update({ time: 7.05 });
      await kit.drawn(canvas);
      return [first, kit.colorAt(canvas), kit.frames.calls];
    });
    assert.deepEqual(result, [[50, 0, 0], [70, 0, 0], 0]);
  });

  it("draws no more than its frame rate, and keeps time at a low one", async () => {
    const [byDefault, slow] = await run(async (kit) => {
      const [canvas, handle] = await kit.mount("clock");
      const measure = async () => {
        handle.update({ time: 0, speed: 10 });
        await kit.drawn(canvas);
        await kit.drawn(canvas);
        const [draws, clock, start] = [kit.draws(canvas), kit.colorAt(canvas)[0], performance.now()];
        await kit.wait(1000);
        await kit.drawn(canvas);
        const seconds = (performance.now() - start) / 1000;
        return { fps: (kit.draws(canvas) - draws) / seconds, pace: (kit.colorAt(canvas)[0] - clock) / 100 / seconds };
      };
      const first = await measure();
      kit.configureBadges({ fps: 5 });
      return [first, await measure()];
    });
    assert.ok(byDefault.fps < 33 && slow.fps < 6.5, JSON.stringify([byDefault, slow]));
    assert.ok(byDefault.fps > 2 * slow.fps, JSON.stringify([byDefault, slow]));
    assert.ok(Math.abs(slow.pace - 1) < 0.25, `pace ${slow.pace}`);
  });

  it("takes up a higher frame rate at once", async () => {
    await run(async (kit) => {
      kit.configureBadges({ fps: 0.01 });
      const [canvas] = await kit.mount("clock");
      await kit.wait(300);
      kit.configureBadges({ fps: 30 });
      for (let frame = 0; frame < 3; frame++) await kit.drawn(canvas);
    }).catch((error) => assert.fail(`it waited out the old interval: ${error}`));
  });

  it("keeps time for a badge that changes all the while", async () => {
    const tenths = await run(async (kit) => {
      const [[canvas], [, other]] = [await kit.mount("clock"), await kit.mount("knobs")];
      for (let step = 0; step < 2000 && kit.colorAt(canvas)[0] < 5; step++) {
        other.update({ params: { level: step % 2 } });
        await kit.wait(1);
      }
      return kit.colorAt(canvas)[0];
    });
    assert.ok(tenths >= 5);
  });

  it("tells the page's settings, and each change of them", async () => {
    const result = await run((kit) => {
      const seen = [];
      const note = ({ paused, fps }) => seen.push([paused, fps]);
      note(kit.badgeSettings());
      const stop = kit.onBadgeSettings(note);
      for (const changes of [{ paused: true }, { paused: true }, { fps: 12 }, { fps: undefined }])
        kit.configureBadges(changes);
      stop();
      kit.configureBadges({ paused: false, fps: 5 });
      note(kit.badgeSettings());
      return seen;
    });
    assert.deepEqual(result, [
      [false, 30],
      [true, 30],
      [true, 12],
      [true, 30],
      [false, 5],
    ]);
  });

  it("does not jump after a stall", async () => {
    const tenths = await run(async (kit) => {
      const [canvas] = await kit.mount("clock");
      await kit.wait(200);
      const before = kit.colorAt(canvas)[0];
      for (const start = performance.now(); performance.now() - start < 1200;);
      await kit.drawn(canvas);
      await kit.drawn(canvas);
      return kit.colorAt(canvas)[0] - before;
    });
    assert.ok(tenths < 8, `the clock moved ${tenths / 10} s`);
  });

  it("slows down while its work is heavy, and speeds up afterwards", async () => {
    const busyShare = await run(async (kit) => {
      kit.preparePainters((tools) => {
        tools.burden = 40;
        tools.patch("drawArrays", (original, ...args) => {
          for (const start = performance.now(); performance.now() - start < tools.burden;);
          original(...args);
        });
      });
      const [canvas] = await kit.mount("clock");
      const fps = async () => {
        const [draws, start] = [kit.draws(canvas), performance.now()];
        await kit.wait(800);
        return (kit.draws(canvas) - draws) / ((performance.now() - start) / 1000);
      };
      await kit.wait(700);
      const heavy = await fps();
      await kit.askPainter((tools) => (tools.burden = 0));
      for (let tries = 0; (await fps()) < 1.5 * heavy; tries++) if (tries > 20) throw new Error("it stayed slow");
      return (heavy * 40) / 1000;
    });
    assert.ok(busyShare < 0.62, `busy for ${busyShare} of the time`);
  });

  it("does nothing for the badges that are out of sight", async () => {
    const result = await run(async (kit) => {
      const chips = Array.from({ length: 2000 }, () => kit.chip());
      chips[20].style.cssText += ";display:block;margin-top:2000px";
      const observers = kit.spy(IntersectionObserver.prototype, "observe");
      chips.forEach((chip) => kit.registerBadge(chip, "clock"));
      await kit.drawn(...chips.slice(0, 20));
      await kit.drawn(chips[0]);
      return { drawn: chips.filter(kit.draws).length, observed: observers.calls };
    });
    assert.deepEqual(result, { drawn: 20, observed: 2000 });
  });
}
