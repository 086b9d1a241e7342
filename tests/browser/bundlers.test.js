// The painter reaches its worker through each bundler, and paints in the page where it cannot. Turbopack is in nextjs.test.js.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { build, createServer, preview } from "vite";
import { launchChromium } from "./support/browsers.js";
import { copyOfExample, startNext } from "./support/next.js";
import { allLive, assertPaintsInWorker, contextCount, motion, openPage } from "./support/pages.js";
import { ROOT, bundle, exportsOf, generate } from "./support/project.js";
import { serve } from "./support/remote.js";

const folder = generate(readFileSync(join(ROOT, "tests/fixtures/browser.toml")));
const PAGE = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/main.js"></script>';
writeFileSync(join(folder, "index.html"), PAGE);
// A chip, a large surface and a texture, so that every part of the painter runs.
writeFileSync(
  join(folder, "main.js"),
  `import { registerBadge } from "./badge-renderer";
  for (const [preset, side] of [["smoke", 28], ["blur", 150], ["pictures", 28]]) {
    const canvas = document.body.appendChild(document.createElement("canvas"));
    canvas.style.width = canvas.style.height = side + "px";
    registerBadge(canvas, preset, preset === "pictures" ? { textures: { front: document.createElement("canvas") } } : {});
  }`,
);

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

async function open(test, options, head = "") {
  const server = await serve({
    "/": PAGE.replace("<script", `${head}<script`),
    "/main.js": bundle(exportsOf(folder, "main.js"), options),
  });
  test.after(server.close);
  return openPage(test, browser, server.url);
}

async function assertPaintsInPage(page) {
  await allLive(page, 3);
  assert.ok((await motion(page, 500))[0] > 0.5);
  assert.deepEqual([page.workers().length, await contextCount(page)], [0, 1]);
}

for (const isProduction of [false, true]) {
  const mode = isProduction ? "production" : "development";

  it(`esbuild, in ${mode}`, async (test) => assertPaintsInWorker(await open(test, { minify: isProduction })));

  it(`Vite, in ${mode}`, async (test) => {
    const address = { host: "127.0.0.1", port: 0 };
    const config = { root: folder, configFile: false, logLevel: "error", server: address, preview: address };
    if (isProduction) await build(config);
    const server = isProduction ? await preview(config) : await (await createServer(config)).listen();
    const page = await openPage(test, browser, server.resolvedUrls.local[0]);
    test.after(() => server.close());
    await assertPaintsInWorker(page);
  });

  it(`webpack, in ${mode}`, async (test) => {
    const server = await startNext(copyOfExample(), isProduction ? "start" : "dev", ["--webpack"]);
    const page = await openPage(test, browser, `${server.url.replace("127.0.0.1", "localhost")}/twenty`);
    test.after(server.close);
    await assertPaintsInWorker(page);
  });
}

it("paints in the page when a bundler has put its helpers into the painter", async (test) =>
  assertPaintsInPage(await open(test, { keepNames: true })));

for (const policy of ["worker-src 'none'", "require-trusted-types-for 'script'"]) {
  it(`paints in the page, and throws nothing, under ${policy}`, async (test) => {
    const page = await open(test, {}, `<meta http-equiv="content-security-policy" content="${policy}">`);
    await assertPaintsInPage(page);
    // The browser's own report.
    assert.match(page.complaints.shift(), /Content Security Policy|TrustedScriptURL/);
  });
}
