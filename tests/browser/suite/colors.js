// CSS colours and palettes.
import assert from "node:assert/strict";
import { it } from "node:test";

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

export default function colors(run) {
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

  it("follows a theme by itself, through a shadow root, and reads no canvas back", async () => {
    const result = await run(async (kit) => {
      const setDark = kit.fakeMedia("color-scheme");
      document.head.innerHTML = `<style>:root { --glow: #f00 } .green { --glow: lime } [data-theme=blue] div { --glow: blue }
        * { transition: all .05s }</style>`;
      const host = document.body.appendChild(document.createElement("div"));
      const canvas = host.attachShadow({ mode: "open" }).appendChild(kit.chip());
      let readBacks = 0;
      kit.patch(CanvasRenderingContext2D.prototype, "fillRect", () => readBacks++);
      const remove = kit.registerBadge(canvas, "knobs", { paused: true, params: { level: 0, glow: "var(--glow)" } });
      const seen = [];
      for (const change of [
        () => {},
        () => document.body.classList.add("green"),
        () => (document.documentElement.dataset.theme = "blue"),
        () => {
          document.styleSheets[0].insertRule("div { --glow: oklch(1 0 0) !important }");
          setDark(true);
        },
      ]) {
        change();
        await kit.drawn(canvas);
        await kit.wait(150);
        seen.push(kit.colorAt(canvas));
      }
      const draws = kit.draws(canvas);
      await kit.wait(150);
      remove();
      host.className = "gone";
      await kit.wait(100);
      return { seen, readBacks, later: kit.draws(canvas) - draws, warnings: kit.warnings };
    });
    assert.deepEqual(result, { seen: [RED, GREEN, BLUE, [255, 255, 255]], readBacks: 0, later: 0, warnings: [] });
  });

  it("reads a theme again after an ancestor's transition, and after no other", async () => {
    const draws = await run(async (kit) => {
      const neighbour = document.body.appendChild(document.createElement("p"));
      const [canvas] = await kit.mount("knobs", { paused: true, params: { glow: "currentColor" } });
      const draws = [];
      for (const element of [neighbour, document.body]) {
        await kit.wait(200);
        const before = kit.draws(canvas);
        // No observer hears of this.
        const { sheet } = document.head.appendChild(document.createElement("style"));
        sheet.insertRule(`body { color: ${element === neighbour ? "red" : "blue"} }`);
        element.dispatchEvent(new Event("transitionend", { bubbles: true }));
        await (element === neighbour ? kit.wait(300) : kit.drawn(canvas));
        draws.push(kit.draws(canvas) - before);
      }
      return draws;
    });
    assert.deepEqual(draws, [0, 1]);
  });

  it("knows every kind of CSS colour, and keeps the default for an undefined variable", async () => {
    const result = await run(async (kit) => {
      document.body.style.color = "lime";
      const seen = [];
      for (const color of [
        "var(--no)",
        "var(--no)",
        "var(--no, blue)",
        "currentColor",
        "hsl(240 100% 50% / .5)",
        "color(display-p3 0 1 0)",
      ])
        seen.push((await kit.still("themed", { params: { palette: [color, color] } })).slice(0, 3));
      return { seen, warnings: kit.warnings.map((warning) => warning.includes("var(--no)")) };
    });
    assert.deepEqual(result, { seen: [RED, RED, BLUE, GREEN, BLUE, GREEN], warnings: [true] });
  });

  it("spreads any two or more colours over a palette", async () => {
    const palettes = await run(async (kit) => {
      const all = [];
      for (const palette of [
        ["#000", "#c86400"],
        ["red", "tan", "lime", "tan", "blue"],
        [
          [0, 0, 0],
          [0.4, 0.4, 0.4],
        ],
      ]) {
        const [canvas] = await kit.mount("swatches", { params: { palette } });
        all.push([0.1, 0.5, 0.9].map((x) => kit.colorAt(canvas, x)));
      }
      return all;
    });
    const steps = (color) => [0, 0.5, 1].map((share) => color.map((channel) => channel * share));
    assert.deepEqual(palettes, [steps([200, 100, 0]), [RED, GREEN, BLUE], steps([102, 102, 102])]);
  });

  it("says once what it cannot use", async () => {
    const result = await run(async (kit) => {
      const counts = [];
      for (const options of [
        { params: { pair: [1] } },
        { params: { glow: "blau" } },
        { params: { levle: 1 } },
        { speed: NaN },
      ]) {
        for (let time = 0; time < 2; time++) await kit.still("knobs", options);
        counts.push(kit.warnings.length);
      }
      return { counts, color: (await kit.still("themed", { params: { palette: ["blue"] } })).slice(0, 3) };
    });
    assert.deepEqual(result, { counts: [1, 2, 3, 4], color: RED });
  });
}
