// A new user's first minutes, in a fresh Next.js app: from the npm packages, and from the shadcn item.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, it } from "node:test";
import { launchChromium } from "./support/browsers.js";
import { snippet } from "./support/docs.js";
import { copyOfExample, startNext } from "./support/next.js";
import { allLive, motion, openPage } from "./support/pages.js";
import { BADGEKIT, ROOT, scratch } from "./support/project.js";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** The example's layout and settings, with nothing of badgekit's in it but the pages of the docs. */
function freshApp() {
  const app = copyOfExample();
  const own = readdirSync(join(app, "app")).filter((name) => !/layout|globals/.test(name));
  for (const name of ["components", "presets.toml", ...own.map((name) => `app/${name}`)])
    rmSync(join(app, name), { recursive: true });
  writeFileSync(join(app, "app/page.tsx"), snippet("react.md", "export default"));
  writeFileSync(join(app, "app/pause.tsx"), snippet("react.md", "configureBadges"));
  return app;
}

async function assertLive(test, app) {
  const server = await startNext(app);
  test.after(server.close);
  const page = await openPage(test, browser, server.url, {
    prepare: (page) => page.route(/favicon|changelog/, (route) => route.fulfill()),
  });
  await allLive(page, 2);
  assert.ok((await motion(page, 500)).every((change) => change > 1));
  assert.equal((await page.getByRole("link").boundingBox()).height, 36);
}

it("goes from the npm packages to a live page, with no cargo on PATH", async (test) => {
  const [app, packages] = [freshApp(), scratch()];
  execSync(`node npm/pack.js "${BADGEKIT}" "${packages}"`, { cwd: ROOT });
  const env = {
    ...process.env,
    PATH: `${dirname(process.execPath)}:/usr/bin:/bin`
      .split(":")
      .filter((folder) => !existsSync(join(folder, "cargo")))
      .join(":"),
  };
  // Next.js itself comes from the checkout's node_modules, one folder up.
  writeFileSync(join(app, "package.json"), "{}");
  const said = execSync(`npm install --offline --silent ${packages}/*.tgz && npx badgekit init && npx badgekit gen`, {
    cwd: app,
    env,
    encoding: "utf8",
  });
  assert.match(said, /import { Badge } from "@\/components\/badge\/badge"/);
  assert.throws(() => execSync("npx badgekit nope", { cwd: app, env, stdio: "ignore" }), { status: 2 });
  await assertLive(test, app);
});

it("goes from `shadcn add` to a live page", async (test) => {
  const app = freshApp();
  const aliases = { components: "@/components", utils: "@/lib/utils" };
  const tailwind = { config: "", css: "app/globals.css", baseColor: "", cssVariables: true };
  writeFileSync(
    join(app, "components.json"),
    JSON.stringify({ style: "new-york", rsc: true, tsx: true, tailwind, aliases }),
  );
  const env = { ...process.env, PATH: `${dirname(BADGEKIT)}:${process.env.PATH}` };
  execSync(`badgekit init && ${snippet("targets.md", "shadcn add").trim().replace("\n", " && ")}`, {
    cwd: app,
    env,
    stdio: "pipe",
    timeout: 60_000,
  });
  await assertLive(test, app);
});
