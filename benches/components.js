// What it takes each kind of component to go live on a page from the server, with few badges and with many.
// It needs what tests/run builds, so leave BADGEKIT unset.
import { launchChromium } from "../tests/browser/support/browsers.js";
import { quantile } from "../tests/browser/support/pixels.js";
import { serve } from "../tests/browser/support/remote.js";

process.env.COMPONENTS_MODE = "production";
const { KINDS } = await import("../tests/browser/support/kinds.js");
const browser = await launchChromium();

async function measure(url, cases) {
  const page = await browser.newPage({ viewport: { width: 800, height: 1000 }, deviceScaleFactor: 2 });
  await page.goto(url);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busy = async () =>
    1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await busy();
  const firstPictureMs = await page.evaluate(async (cases) => {
    const { prototype } = CanvasRenderingContext2D;
    const { drawImage } = prototype;
    const drawn = new Promise((done) => {
      prototype.drawImage = function (...args) {
        done(drawImage.apply(this, args));
      };
    });
    const begun = performance.now();
    await (await import("/start.js")).start(cases);
    await drawn;
    return performance.now() - begun;
  }, cases);
  await page.waitForTimeout(500);
  const started = await busy();
  await page.waitForTimeout(1000);
  const result = [firstPictureMs, started - before, (await busy()) - started];
  await page.close();
  return result;
}

const rows = [];
for (const name of ["React 19", "element", "Leptos"]) {
  for (const badges of [20, 200, 1000]) {
    const { files, css, served } = KINDS[name];
    const cases = Array(badges).fill({ preset: "smoke", label: "New", text: "A short sentence", isMoving: true });
    // Twenty rows fill the window.
    const style = `<style>${css} body, p { margin: 0 } p { height: 50px }</style>`;
    const server = await serve({ ...files, "/": `<!doctype html>${style}<main>${served(cases)}</main>` });
    const runs = [];
    for (let round = 0; round < 3; round++) runs.push(await measure(server.url, cases));
    server.close();
    const [firstPictureMs, mainThreadAtStartMs, mainThreadMsASecond] = [0, 1, 2].map((at) =>
      Math.round(
        quantile(
          runs.map((run) => run[at]),
          0.5,
        ),
      ),
    );
    rows.push({ name, badges, firstPictureMs, mainThreadAtStartMs, mainThreadMsASecond });
  }
}
console.table(rows);
await browser.close();
