// One suite, for both renderers, in all three engines.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { ENGINES } from "./support/browsers.js";
import { difference } from "./support/pixels.js";
import { ROOT, bundle, exportsOf, generate, rendererOf } from "./support/project.js";
import { openRemote } from "./support/remote.js";
import inputs from "./suite/inputs.js";
import loop from "./suite/loop.js";
import pictures from "./suite/pictures.js";
import recovery from "./suite/recovery.js";

const files = {
  "/typescript.js": rendererOf(generate(readFileSync(join(ROOT, "tests/fixtures/browser.toml")))),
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

    for (const renderer of ["typescript", "rust"]) {
      describe(renderer, () => {
        const run = (action, argument) => remote.run(`/${renderer}.js`, action, argument);
        for (const part of [loop, pictures, recovery, inputs]) part(run);

        it("draws the same picture as every other engine and renderer", async (test) => {
          const stills = await run(async (kit) => {
            const all = [];
            for (const preset of ["smoke", "satin", "blur"]) {
              for (const [seed, time] of [
                [0, 0],
                [0.37, 12.5],
                [0.91, 4000],
                [0.5, 2_592_000],
              ])
                all.push(await kit.still(preset, { seed, time }));
            }
            return all;
          });
          reference ??= stills;
          const worst = Math.max(...stills.map((still, index) => difference(still, reference[index])));
          test.diagnostic(`worst mean difference ${worst.toFixed(3)}/255`);
          assert.ok(worst <= 1);
        });
      });
    }
  });
}
