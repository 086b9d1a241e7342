// Real builds of apps that lack React 19 or Tailwind 4, each from a bare `badgekit gen`.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, it } from "node:test";
import { build, preview } from "vite";
import { launchChromium } from "./support/browsers.js";
import { startNext } from "./support/next.js";
import { assertPaintsInWorker, openPage } from "./support/pages.js";
import { ROOT, badgekit, scratch, typeErrors } from "./support/project.js";
import { BY_HAND, OLDER } from "./support/stylesheets.js";

const CONTENT = `<main>
  <Badge preset="smoke" label="New" href="/" ref={link}>Out now</Badge>
  <Badge preset="holo" label="Pro" tone="auto" className="p-0">Yours</Badge>
</main>`;
const page = (module) => `"use client";
  import { useEffect, useRef } from "react";
  import { Badge } from "${module}";
  export default function Page() {
    const link = useRef<HTMLAnchorElement>(null);
    useEffect(() => void (link.current!.title = "has its ref"), []);
    return ${CONTENT};
  }`;
const LAYOUT = `import "./site.css";
  export default function Layout({ children }: { children: React.ReactNode }) { return <html lang="en"><body>{children}</body></html>; }`;

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** Gives the folder, and the module that `gen` says to import. */
function appWith(dependencies, files, parent) {
  const app = scratch(parent);
  const all = {
    "package.json": JSON.stringify({ dependencies }),
    "presets.toml": 'include = ["smoke", "holo"]',
    ...files,
  };
  for (const [name, text] of Object.entries(all)) {
    mkdirSync(dirname(join(app, name)), { recursive: true });
    writeFileSync(join(app, name), text);
  }
  return [app, badgekit(["gen"], app)];
}

async function assertRight(test, url) {
  const prepare = (page) => page.route(/favicon/, (route) => route.fulfill());
  const page = await openPage(test, browser, url, { prepare, colorScheme: "dark" });
  await assertPaintsInWorker(page);
  await page.getByTitle("has its ref").waitFor();
  const looks = () =>
    page
      .locator("main > *")
      .evaluateAll((pills) =>
        pills.map(
          (pill) => `${pill.offsetHeight} ${pill.querySelector("canvas").height} ${getComputedStyle(pill).color}`,
        ),
      );
  assert.deepEqual(await looks(), ["36 56 rgb(255, 255, 255)", "28 56 rgb(0, 0, 0)"]);
  // As theme switchers do it, where no bundler sees it.
  await page.evaluate(() => (document.documentElement.style.colorScheme = "dark"));
  assert.equal((await looks())[1], "28 56 rgb(255, 255, 255)");
  const backgrounds = await page
    .locator("main > *")
    .evaluateAll((pills) => pills.map((pill) => getComputedStyle(pill).backgroundColor));
  assert.match(backgrounds.join(), /^rgb\(10, 10, 10\),(rgb\(10, 10, 10|color\(srgb 0.0[34])/);
}

it("Vite with React 18", async (test) => {
  const [app, said] = appWith(
    { react: "^18.3.1" },
    {
      "index.html": '<!doctype html><div id="root"></div><script type="module" src="/src/main.tsx"></script>',
      "src/site.css": BY_HAND,
      // As in Vite's templates. It declares what a stylesheet is.
      "src/vite-env.d.ts": `/// <reference path=${JSON.stringify(join(ROOT, "node_modules/vite/client.d.ts"))} />`,
      "src/main.tsx": `import { version } from "react"; import { createRoot } from "react-dom/client";
        import Page from "./page"; import "./site.css";
        if (version.startsWith("18.")) createRoot(document.getElementById("root")!).render(<Page />);`,
    },
  );
  writeFileSync(join(app, "src/page.tsx"), page(said.match(/from "(.*)"/)[1]));
  assert.equal(typeErrors(app, "", [], OLDER), "");
  const config = { root: app, configFile: false, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } };
  await build(config);
  const server = await preview(config);
  test.after(() => server.close());
  await assertRight(test, server.resolvedUrls.local[0]);
});

const NEXT = { next: "^16", react: "^19" };
const APP_ROUTER = {
  "app/layout.tsx": LAYOUT,
  "app/page.tsx": page("../components/badge/badge"),
  "app/site.css": BY_HAND,
};

for (const [name, dependencies, files] of [
  ["Next.js with no Tailwind", NEXT, APP_ROUTER],
  [
    "Next.js with Tailwind 3",
    { ...NEXT, tailwindcss: "^3.4.1" },
    {
      ...APP_ROUTER,
      "app/site.css": "@tailwind base; @tailwind components; @tailwind utilities;",
      "postcss.config.js": "module.exports = { plugins: { tailwindcss: {} } };",
      "tailwind.config.js": 'module.exports = { content: ["./{app,components}/**/*.tsx"] };',
    },
  ],
  [
    "Next.js with the Pages Router",
    NEXT,
    {
      "pages/index.tsx": page("../components/badge/badge"),
      "pages/site.css": BY_HAND,
      "pages/_app.tsx": `import "./site.css"; import "../components/badge/badge.css"; import type { AppProps } from "next/app";
        export default function App({ Component }: AppProps) { return <Component />; }`,
    },
  ],
]) {
  it(name, async (test) => {
    const [app, said] = appWith(dependencies, files, join(ROOT, "examples"));
    assert.equal(said.includes('import "../components/badge/badge.css"'), "pages/_app.tsx" in files);
    assert.ok(existsSync(join(app, "components/badge/badge.css")));
    if (dependencies.tailwindcss) {
      mkdirSync(join(app, "node_modules"));
      symlinkSync(join(OLDER, "node_modules/tailwindcss"), join(app, "node_modules/tailwindcss"));
    }
    const server = await startNext(app);
    test.after(server.close);
    await assertRight(test, server.url);
  });
}
