// One suite, for the worker, the page and Rust, in all three engines.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { ENGINES } from "./support/browsers.js";
import { difference } from "./support/pixels.js";
import { ROOT, bundle, exportsOf, generate, rendered, shadersOf } from "./support/project.js";
import { openRemote } from "./support/remote.js";
import alpha from "./suite/alpha.js";
import colors from "./suite/colors.js";
import inputs from "./suite/inputs.js";
import loop from "./suite/loop.js";
import motion from "./suite/motion.js";
import pictures from "./suite/pictures.js";
import recovery from "./suite/recovery.js";
import surfaces from "./suite/surfaces.js";

const folder = generate(readFileSync(join(ROOT, "tests/fixtures/browser.toml")));
const { FRAGMENT } = await shadersOf(folder);
const typescript = exportsOf(folder, "badge-renderer.ts");
const inPage = `import { configureBadges } from ${JSON.stringify(join(folder, "badge-renderer.ts"))};
  configureBadges({ worker: false });`;
const files = {
  "/worker.js": bundle(typescript),
  "/page.js": bundle(typescript + inPage),
  "/rust.js": bundle(exportsOf("tests/browser/bridge/index.js")),
  "/bridge.wasm": readFileSync(join(ROOT, "tests/browser/bridge/dist/app_bg.wasm")),
  "/red.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><rect width="30" height="20" fill="red"/></svg>`,
};

let reference;

for (const engine of ENGINES) {
  describe(engine, () => {
    let remote;
    before(async () => (remote = await openRemote(engine, files)));
    after(() => remote?.close());

    for (const renderer of ["worker", "page", "rust"]) {
      describe(renderer, () => {
        const run = (action, argument) => remote.run(`/${renderer}.js`, action, argument);
        for (const part of [loop, pictures, recovery, inputs, colors, surfaces, motion, alpha]) part(run, FRAGMENT);

        it("paints where it should", async (test) => {
          const isInWorker = await run(async (kit) => (await kit.mount("clock"), kit.contexts[0].isInWorker));
          test.diagnostic(isInWorker ? "in a worker" : "in the page");
          // WebKitGTK may have no WebGL in workers.
          if (engine !== "webkit" || renderer !== "worker") assert.equal(isInWorker, renderer === "worker");
        });

        it("draws the same picture as every other engine and renderer", async (test) => {
          const stills = await run(async (kit) => {
            const all = [];
            for (const preset of ["smoke", "satin", "blur"]) {
              // The last three lie in a cross-fade.
              for (const [index, time] of [0, 12.5, 4000, 2_592_000, 4097, 4099, -4098].entries())
                all.push(await kit.still(preset, { seed: (index * 0.37) % 1, time }));
              all.push(await kit.still(preset, { seed: 0.5, time: 4098 }, 20, 150));
            }
            return all;
          });
          // The first pictures stand for all, so one is held against the CPU's too.
          const fading = rendered(folder, "smoke", { seed: (4 * 0.37) % 1, time: 4097 });
          assert.ok(difference(stills[4], fading) <= 1);
          reference ??= stills;
          const worst = Math.max(...stills.map((still, index) => difference(still, reference[index])));
          test.diagnostic(`worst mean difference ${worst.toFixed(3)}/255`);
          assert.ok(worst <= 1);
        });
      });
    }
  });
}
