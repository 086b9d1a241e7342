// Packs the launcher and the program into one npm package, which installs on any platform.
// Usage: node npm/pack.js BINARY OUT_DIR [PLATFORM], or for several, with FOLDER/PLATFORM/badgekit: FOLDER OUT_DIR
import { execSync } from "node:child_process";
import * as fs from "node:fs";
import { join, resolve } from "node:path";

const ROOT = join(import.meta.dirname, "..");

const [source, out, platform = `${process.platform}-${process.arch}`] = process.argv.slice(2);
if (!source || !out || !/^\w+-\w+$/.test(platform))
  throw new Error("usage: node npm/pack.js BINARY_OR_FOLDER OUT_DIR [PLATFORM, such as darwin-arm64]");

const cargoToml = fs.readFileSync(join(ROOT, "Cargo.toml"), "utf8");
const [version, description, license] = ["version", "description", "license"].map(
  (key) => cargoToml.match(`\n${key} = "(.*)"`)?.[1],
);

fs.mkdirSync(out, { recursive: true });
const staging = fs.mkdtempSync(resolve(out, "staging-"));
try {
  const isFolder = fs.statSync(source).isDirectory();
  for (const each of isFolder ? fs.readdirSync(source) : [platform]) {
    const name = each.startsWith("win32") ? "badgekit.exe" : "badgekit";
    const packed = join(staging, "bin", each, name);
    fs.cpSync(isFolder ? join(source, each, name) : source, packed, { dereference: true });
    fs.chmodSync(packed, 0o755);
  }
  for (const name of ["README.md", "LICENSE"]) fs.cpSync(join(ROOT, name), join(staging, name));
  fs.cpSync(join(ROOT, "npm/badgekit"), staging, { recursive: true });
  // It names no `os` or `cpu`: with those, a lockfile that holds it fails to install on any other platform.
  const manifest = {
    name: "badgekit",
    version,
    description,
    license,
    bin: { badgekit: "launcher.mjs" },
    engines: { node: ">=26" },
    preferUnplugged: true,
  };
  fs.writeFileSync(join(staging, "package.json"), JSON.stringify(manifest, null, 2));
  execSync("npm pack --silent --pack-destination ..", { cwd: staging, stdio: "inherit" });
} finally {
  fs.rmSync(staging, { recursive: true });
}
