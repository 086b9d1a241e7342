// Packs the launcher, and a platform package round a binary. Usage: node npm/pack.js BINARY OUT_DIR [PLATFORM]
import { execSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const PLATFORMS = ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64"];
const ROOT = fileURLToPath(new URL("..", import.meta.url));

const [binary, out, platform = `${process.platform}-${process.arch}`] = process.argv.slice(2);
if (!binary || !out || !PLATFORMS.includes(platform))
  throw new Error(`usage: node npm/pack.js BINARY OUT_DIR [${PLATFORMS.join("|")}]`);

const cargoToml = readFileSync(join(ROOT, "Cargo.toml"), "utf8");
const [version, description, license] = ["version", "description", "license"].map(
  (key) => cargoToml.match(`\n${key} = "(.*)"`)?.[1],
);

/** @type {(manifest: { name: string } & Record<string, unknown>, program: string) => void} */
const pack = (manifest, program) => {
  const folder = resolve(out, `${manifest.name}.staging`);
  mkdirSync(folder, { recursive: true });
  for (const file of [program, join(ROOT, "README.md"), join(ROOT, "LICENSE")])
    copyFileSync(file, join(folder, basename(file)));
  chmodSync(join(folder, basename(program)), 0o755);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, version, description, license }, null, 2));
  execSync("npm pack --silent --pack-destination ..", { cwd: folder, stdio: "inherit" });
  rmSync(folder, { recursive: true });
};

const [os, cpu] = platform.split("-");
pack({ name: `badgekit-${platform}`, os: [os], cpu: [cpu], preferUnplugged: true }, binary);
const optionalDependencies = Object.fromEntries(PLATFORMS.map((each) => [`badgekit-${each}`, version]));
pack(
  { name: "badgekit", bin: { badgekit: "launcher.mjs" }, engines: { node: ">=18" }, optionalDependencies },
  join(ROOT, "npm/badgekit/launcher.mjs"),
);
