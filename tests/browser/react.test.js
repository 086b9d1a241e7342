// The generated files outside Next.js: StrictMode, jsdom, the server, tsc, and their size.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import { JSDOM, VirtualConsole } from "jsdom";
import { ROOT, bundle, exportsOf, generate, typeErrors } from "./support/project.js";
import { openRemote } from "./support/remote.js";

const folder = generate(readFileSync(join(ROOT, "tests/fixtures/browser.toml")));
const plain = generate(undefined, "--only", "smoke,satin,blur");
const APP = `${exportsOf(folder, "badge.tsx")}
  export { createElement as h, createRef, StrictMode } from "react";
  export { flushSync } from "react-dom";
  export { createRoot } from "react-dom/client";`;

let remote;
before(async () => (remote = await openRemote("chromium", { "/app.js": bundle(APP) })));
after(() => remote.close());

it("changes props without registering again, and keeps its picture through StrictMode and a remount", async () => {
  const result = await remote.run("/app.js", async (kit) => {
    const { h, StrictMode, BadgeChip } = kit;
    document.head.innerHTML = "<style>canvas { width: 48px; height: 28px }</style>";
    const root = kit.createRoot(document.body.appendChild(document.createElement("div")));
    const [observe, unobserve] = ["observe", "unobserve"].map((name) => kit.spy(ResizeObserver.prototype, name));
    const uploads = kit.spyOnGl("generateMipmap");
    const ref = kit.createRef();
    const source = document.createElement("canvas");
    const show = async (key, props) => {
      const chips = [
        h(BadgeChip, { preset: "place" }),
        h(BadgeChip, { preset: "place", key, ref, title: "rest", ...props }),
      ];
      kit.flushSync(() =>
        root.render(h(StrictMode, null, ...chips, h(BadgeChip, { preset: "pictures", textures: { front: source } }))),
      );
      await kit.drawn(...document.querySelectorAll("canvas"));
      return kit.colorAt(ref.current.firstChild)[2];
    };
    const seeds = [await show("a")];
    const settled = [observe.calls, uploads.calls];
    seeds.push(await show("a", { seed: 0.2, speed: 2 }), await show("a"));
    const extra = [observe.calls - settled[0], uploads.calls - settled[1]];
    seeds.push(await show("b"));
    const title = ref.current.title;
    root.unmount();
    return { seeds, extra, title, left: observe.calls - unobserve.calls, frames: await kit.framesDuring(100) };
  });
  assert.deepEqual(result, { seeds: [158, 51, 158, 158], extra: [0, 0], title: "rest", left: 0, frames: 0 });
});

it("leaves a palette's look to the outer element, and to a style of the user's", async () => {
  const result = await remote.run("/app.js", async ({ h, BadgeChip, BadgeSurface, createRoot, flushSync }) => {
    const root = createRoot(document.body.appendChild(document.createElement("div")));
    const props = { preset: "themed", params: { palette: ["white", "pink"] }, style: { "--badge-ink": "red" } };
    flushSync(() => root.render([h(BadgeChip, { ...props, key: 1 }), h(BadgeSurface, { ...props, key: 2 })]));
    return [...document.querySelectorAll("canvas")].map((canvas) => [
      getComputedStyle(canvas).getPropertyValue("--badge-ink"),
      canvas.parentElement.hasAttribute("style"),
    ]);
  });
  assert.deepEqual(result, [
    ["red", true],
    ["red", false],
  ]);
});

it("keeps a closed bitmap through a remount", async () => {
  const color = await remote.run("/app.js", async (kit) => {
    const root = kit.createRoot(document.body.appendChild(document.createElement("div")));
    const front = await createImageBitmap(new ImageData(new Uint8ClampedArray([255, 0, 0, 255]), 1));
    for (const key of [1, 2]) {
      kit.flushSync(() => root.render(kit.h(kit.BadgeChip, { key, preset: "pictures", textures: { front } })));
      front.close();
    }
    await kit.drawn(document.querySelector("canvas"));
    return kit.colorAt(document.querySelector("canvas"));
  });
  assert.deepEqual(color, [255, 0, 0]);
});

it("mounts in jsdom without a word in the console", () => {
  const messages = [];
  const virtualConsole = new VirtualConsole();
  for (const kind of ["error", "warn", "jsdomError"]) virtualConsole.on(kind, (message) => messages.push(message));
  const { window } = new JSDOM("<div></div>", { runScripts: "outside-only", virtualConsole });
  window.MessageChannel = class {
    port1 = {};
    port2 = { postMessage() {} };
  };
  const app = window.eval(`${bundle(APP, { format: "iife", globalName: "app" })};app`);
  const badges = ["smoke", "unknown"].map((preset) => app.h(app.Badge, { preset, key: preset, label: "New" }, "here"));
  app.flushSync(() => app.createRoot(window.document.body.firstChild).render(badges));
  assert.deepEqual([window.document.body.textContent, messages], ["New hereNew here", []]);
});

it("does nothing on the server", async () => {
  const source = bundle(exportsOf(folder, "badge-renderer.ts"));
  const { registerBadge, configureBadges } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  configureBadges({ paused: true });
  assert.equal(registerBadge({}, "smoke"), null);
});

it("types presets, params and textures, under the strictest tsc", () => {
  const wrong = {
    [folder]: [
      '<Badge preset="smok" label="" />',
      '<BadgeChip preset="knobs" params={{ levle: 1 }} />',
      '<BadgeChip preset="knobs" params={{ pair: 1 }} />',
      '<BadgeChip preset="smoke" params={{ level: 1 }} />',
      '<BadgeChip preset="themed" params={{ palette: ["red"] }} />',
      '<BadgeChip preset="pictures" textures={{ side: canvas }} />',
      '<BadgeChip preset="tuned" params={{ "speed.drift": 1 }} />',
      '<BadgeSurface preset="smoke" mode="ring" />',
      '<BadgeSurface preset="smoke" href="/" />',
      '<BadgeSurface preset="tuned" as="a" params={{ scael: [1, 1] }} />',
      'registerBadge(canvas, "knobs")?.update({ params: { levle: 1 } })',
    ],
    [plain]: ['<BadgeChip preset="smoke" params={{ level: 1 }} />', 'registerBadge(canvas, "knobs")'],
  };
  const right =
    '<Badge preset="smoke" label="" href="/" target="_blank" ref={(link: HTMLAnchorElement | null) => void link} />';
  for (const [where, lines] of Object.entries(wrong)) {
    const head = `import { Badge, BadgeChip, BadgeSurface } from "./badge";\nimport { registerBadge } from "./badge-renderer";\ndeclare const canvas: HTMLCanvasElement;\n${right};\n<BadgeSurface preset="smoke" as="a" href="/" mode="border" />;\n`;
    assert.equal(typeErrors(where, head, lines), "");
  }
});

it("keeps a shader's notice through a minifier", () => {
  const own = generate(readFileSync(join(ROOT, "tests/fixtures/pasted.toml")));
  const code = bundle(exportsOf(own, "badge-renderer.ts"), { minify: true, legalComments: "none" });
  assert.ok(code.includes("Licence: MIT") && !code.includes("</script"));
});

for (const [target, limit] of Object.entries({ next: 9600, react: 8600 })) {
  it(`${target}: fits three materials and the components in ${limit} gzipped bytes, importing only React`, (test) => {
    const own = generate(undefined, "--only", "smoke,satin,blur", "--target", target);
    const source =
      exportsOf(own, "badge.tsx").replace("*", "{ Badge, BadgeChip, useBadgeSettings }") +
      exportsOf(own, "badge-renderer.ts").replace("*", "{ registerBadge, configureBadges }");
    const code = bundle(source, { minify: true, packages: "external", loader: { ".css": "empty" } });
    test.diagnostic(`${gzipSync(code).length} bytes`);
    assert.ok(gzipSync(code).length <= limit);
    const sheet =
      target === "react"
        ? transformSync(readFileSync(join(own, "badge.css")), { loader: "css", minify: true }).code
        : "";
    test.diagnostic(`and ${sheet ? gzipSync(sheet).length : 0} of CSS`);
    assert.ok(gzipSync(sheet).length <= 2000);
    assert.doesNotMatch(code, /border|badgekit-ground|pointer/);
    assert.deepEqual(
      [...code.matchAll(/from"(.*?)"/g)].map(([, name]) => name),
      ["react", "react/jsx-runtime"],
    );
  });
}
