// How much of Chromium's main thread twenty badges take, beside Paper Shaders. ACCELERATED=1 composites in the GPU process.
import { launchChromium } from "../tests/browser/support/browsers.js";
import { quantile } from "../tests/browser/support/pixels.js";
import { bundle, exportsOf, generate, rendererOf } from "../tests/browser/support/project.js";
import { serve } from "../tests/browser/support/remote.js";

const ours = rendererOf(generate(undefined, "--only", "smoke,satin,blur"));
const entrants = { "/worker.js": ours, "/page.js": ours, "/paper.js": bundle(exportsOf("benches/paper.js")) };
const server = await serve({ "/": "<!doctype html><body>", ...entrants });
const browser = await launchChromium(process.env.ACCELERATED ? ["--use-angle=swiftshader"] : []);

async function mount(path) {
  const { ready, registerBadge, configureBadges } = await import(path);
  await ready;
  configureBadges?.({ worker: path === "/worker.js" });
  window.blocked = 0;
  const note = (list) => list.getEntries().forEach(({ duration }) => (window.blocked += duration - 50));
  new PerformanceObserver(note).observe({ type: "longtask" });
  setTimeout(() => {
    for (let index = 0; index < 20; index++) {
      const canvas = document.body.appendChild(document.createElement("canvas"));
      canvas.style.cssText = "width:48px;height:28px;margin:2px";
      registerBadge(canvas, ["smoke", "satin", "blur"][index % 3]);
    }
  });
}

async function measure(path) {
  const page = await browser.newPage({ viewport: { width: 800, height: 400 }, deviceScaleFactor: 2 });
  await page.goto(server.url);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const sample = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  await page.evaluate(mount, path);
  await page.waitForTimeout(1500);
  const [blocked, before] = [await page.evaluate(() => window.blocked), await sample()];
  await page.waitForTimeout(2000);
  const after = await sample();
  await page.close();
  return [(1000 * (after.TaskDuration - before.TaskDuration)) / (after.Timestamp - before.Timestamp), blocked];
}

const runs = Object.keys(entrants).map((path) => ({ path, results: [] }));
for (let round = 0; round < 3; round++) for (const { path, results } of runs) results.push(await measure(path));
const median = (results, at) =>
  Math.round(
    quantile(
      results.map((each) => each[at]),
      0.5,
    ),
  );
console.table(
  runs.map(({ path, results }) => ({ path, msPerSecond: median(results, 0), blockedMs: median(results, 1) })),
);
await browser.close();
server.close();
