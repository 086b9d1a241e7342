// The CLI, temporary folders and bundles.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { PNG } from "pngjs";

export const ROOT = join(import.meta.dirname, "../../../");
export const BADGEKIT =
  process.env.BADGEKIT ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/badgekit");

const folders = [];
process.on("exit", () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })));

export function scratch(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "badgekit-test-"));
  folders.push(folder);
  return folder;
}

export const badgekit = (args, cwd = scratch()) =>
  execFileSync(BADGEKIT, args, { cwd, encoding: "utf8", stdio: "pipe" });
export const tryBadgekit = (args, cwd) => spawnSync(BADGEKIT, args, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });

/** Generates from TOML text, or from the built-ins, and gives the folder. */
export function generate(toml, ...flags) {
  const folder = scratch();
  if (toml) writeFileSync(join(folder, "presets.toml"), toml);
  badgekit(["gen", "--out", folder, ...flags], folder);
  return folder;
}

export function bundle(contents, options = {}) {
  const stdin = { contents, loader: "tsx", resolveDir: ROOT };
  const nodePaths = [join(ROOT, "node_modules")];
  return buildSync({ stdin, nodePaths, bundle: true, format: "esm", jsx: "automatic", write: false, ...options })
    .outputFiles[0].text;
}

export const exportsOf = (...paths) => `export * from ${JSON.stringify(resolve(ROOT, ...paths))};`;
export const rendererOf = (folder) =>
  bundle(exportsOf(folder, "badge-renderer.ts") + exportsOf(folder, "badge-shaders.ts"));

/** What `badgekit render` draws for a preset of `folder`, as RGBA. */
export function rendered(folder, preset, { seed = 0, time = 0, size = "96x56" }, ...flags) {
  badgekit(
    ["render", preset, "--seed", `${seed}`, "--time", `${time}`, "--size", size, "--out", "rendered.png", ...flags],
    folder,
  );
  return PNG.sync.read(readFileSync(join(folder, "rendered.png"))).data;
}

export const shadersOf = (folder) =>
  import(`data:text/javascript,${encodeURIComponent(bundle(exportsOf(folder, "badge-shaders.ts")))}`);

/** What the strictest tsc says of a folder, with `right` as a file in it, and `wrong` lines that must each fail. */
export function typeErrors(folder, right, wrong, packages = ROOT) {
  writeFileSync(join(folder, "use.tsx"), [right, ...wrong.map((line) => `// @ts-expect-error\n${line};`)].join("\n"));
  const config = {
    extends: join(ROOT, "tsconfig.json"),
    // As in the apps that Vite 6 starts.
    compilerOptions: { allowJs: false, checkJs: false, target: "es2020", lib: ["es2020", "dom", "dom.iterable"] },
    include: ["."],
    exclude: ["node_modules"],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  symlinkSync(join(packages, "node_modules"), join(folder, "node_modules"));
  return spawnSync(join(ROOT, "node_modules/.bin/tsc"), ["-p", folder], { encoding: "utf8" }).stdout;
}
