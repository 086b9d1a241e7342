// The CLI, temporary folders and bundles.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const BADGEKIT = process.env.BADGEKIT ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/badgekit");

export function scratch(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "badgekit-test-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export const badgekit = (args, cwd = scratch()) => execFileSync(BADGEKIT, args, { cwd, encoding: "utf8" });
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
  return buildSync({ stdin, nodePaths, bundle: true, format: "esm", jsx: "automatic", write: false, ...options }).outputFiles[0].text;
}

export const exportsOf = (...paths) => `export * from ${JSON.stringify(resolve(ROOT, ...paths))};`;
export const rendererOf = (folder) => bundle(exportsOf(folder, "badge-renderer.ts") + exportsOf(folder, "badge-shaders.ts"));
