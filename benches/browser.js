// What a page of badges costs the browser. Needs Linux, an idle machine, and what tests/run builds.
// ENGINES=chromium and SCENES=20,100 narrow it; ACCELERATED=1 composites in Chromium's GPU process.
// BESIDE=A,B races the TypeScript against folders from other builds of `gen`, with smoke, satin, blur and engraved.
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { ENGINES } from "../tests/browser/support/browsers.js";
import { quantile } from "../tests/browser/support/pixels.js";
import { ROOT, bundle, exportsOf, generate, rendererOf } from "../tests/browser/support/project.js";
import { openRemote } from "../tests/browser/support/remote.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const BESIDE = process.env.BESIDE?.split(",") ?? [];
const chips = (count, size = () => [48, 28]) => Array.from({ length: count }, (_, index) => size(index));
const SCENES = {
  1: { sizes: chips(1) },
  3: { sizes: chips(3) },
  20: { sizes: chips(20) },
  100: { sizes: chips(100) },
  wide: { sizes: chips(8, () => [360, 28]) },
  mixed: { sizes: chips(20, (index) => [30 + ((index * 37) % 120), 24 + (index % 3) * 4]) },
  textures: { sizes: chips(20), preset: "engraved", only: ["typescript"] },
  surface: { sizes: [[780, 400]], only: ["typescript", "rust"] },
  // Slow enough for the surface to keep its resolution.
  sharp: { sizes: [[780, 400]], fps: 4, only: ["typescript", "rust"] },
  "20of2000": { sizes: chips(20), hidden: 1980, only: ["typescript", "rust"] },
};

const classic = ["smoke", "satin", "blur"]
  .map((name) => `[presets.${name}]\nextends = "${name}"\nhash = "classic"\n`)
  .join("");
const files = {
  "/plain.js": bundle(exportsOf(generate(classic), "badge-shaders.ts") + exportsOf("benches/plain.js")),
  "/typescript.js": rendererOf(generate(undefined, "--only", "smoke,satin,blur,engraved")),
  "/rust.js": bundle(exportsOf("tests/browser/bridge/index.js")),
  ...Object.fromEntries(BESIDE.map((folder) => [`/${basename(folder)}.js`, rendererOf(folder)])),
  "/paper.js": bundle(exportsOf("benches/paper.js")),
  "/bridge.wasm": readFileSync(join(ROOT, "tests/browser/bridge/dist/app_bg.wasm")),
  /** Milliseconds of CPU that this process's descendants have used. */
  get "/cpu"() {
    const stats = readdirSync("/proc")
      .filter(Number)
      .flatMap((id) => {
        try {
          const fields = readFileSync(`/proc/${id}/stat`, "utf8").split(") ").pop().split(" ");
          return { id, parent: fields[1], cpu: 10 * (Number(fields[11]) + Number(fields[12])) };
        } catch {
          return [];
        }
      });
    const below = (id) =>
      stats.filter(({ parent }) => parent === id).reduce((sum, child) => sum + child.cpu + below(child.id), 0);
    return String(below(String(process.pid)));
  },
};

async function measure(kit, { sizes, hidden = 0, preset, fps }) {
  let pictures = 0;
  for (const [type, method] of [
    [CanvasRenderingContext2D, "drawImage"],
    [WebGL2RenderingContext, "drawArrays"],
  ]) {
    kit.patch(type.prototype, method, function (original, ...args) {
      pictures += this.canvas.isConnected && !this.isContextLost?.() ? 1 : 0;
      original(...args);
    });
  }
  let blank = 0;
  addEventListener("webglcontextlost", () => blank++, true);
  const engraving = Object.assign(document.createElement("canvas"), { width: 200, height: 100 });
  engraving.getContext("2d").strokeText("badgekit", 20, 50);
  kit.configureBadges?.({ fps });

  const canvases = sizes.map((size) => kit.chip(...size));
  document.body.appendChild(document.createElement("div")).style.height = hidden ? "200vh" : 0;
  canvases.push(...Array.from({ length: hidden }, () => kit.chip()));
  const begun = performance.now();
  const add = kit.registerBadge ?? kit.plainRenderer(kit);
  canvases.forEach((canvas, index) =>
    add(canvas, preset ?? ["smoke", "satin", "blur"][index % 3], preset && { textures: { engraving } }),
  );
  await kit.until(() => pictures >= sizes.length - blank);
  const firstFrameMs = performance.now() - begun;
  await kit.wait(1000);
  const sample = async () => ({
    cpu: Number(await (await fetch("/cpu", { cache: "no-store" })).text()),
    pictures,
    now: performance.now(),
  });
  const before = await sample();
  await kit.wait(2000);
  const after = await sample();
  const [frames, seconds, cpu] = [
    (after.pictures - before.pictures) / (sizes.length - blank),
    (after.now - before.now) / 1000,
    after.cpu - before.cpu,
  ];
  const result = {
    fps: frames / seconds,
    cpuPerFrame: cpu / frames,
    cpuPerSecond: cpu / seconds,
    firstFrameMs,
    blank,
  };
  document.body.replaceChildren();
  return result;
}

for (const engine of ENGINES) {
  const remote = await openRemote(engine, files, process.env.ACCELERATED ? ["--use-angle=swiftshader"] : []);
  const rows = [];
  for (const scene of process.env.SCENES?.split(",") ?? Object.keys(SCENES)) {
    const paper = engine === "chromium" && ["20", "surface"].includes(scene) ? ["paper"] : [];
    const own = [...(SCENES[scene].only ?? ["plain", "typescript", "rust"]), ...paper];
    const names = BESIDE.length ? ["typescript", ...BESIDE.map((folder) => basename(folder))] : own;
    const runs = names.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, name] of names.entries())
        runs[index].push(await remote.run(`/${name}.js`, measure, SCENES[scene]));
    }
    const medians = (results) =>
      Object.keys(results[0]).map((key) => [
        key,
        Number(
          quantile(
            results.map((each) => each[key]),
            0.5,
          ).toFixed(2),
        ),
      ]);
    rows.push(...names.map((name, index) => ({ engine, scene, name, ...Object.fromEntries(medians(runs[index])) })));
  }
  await remote.close();
  console.table(rows);
}
