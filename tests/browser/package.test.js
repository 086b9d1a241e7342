// The npm package in a team: a committed lockfile, a fresh clone, another platform, and signals.
import assert from "node:assert/strict";
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { snippet } from "./support/docs.js";
import { BADGEKIT, ROOT, scratch } from "./support/project.js";

const HERE = `${process.platform}-${process.arch}`;
const env = {
  ...process.env,
  PATH: `${join(ROOT, "node_modules/.bin")}:${process.env.PATH}`,
  npm_config_offline: "true",
  npm_config_store_dir: scratch(),
};
const shell = (script, cwd) => execSync(`set -e\n${script}`, { cwd, env, encoding: "utf8", stdio: "pipe" });

function pack(...args) {
  const folder = scratch();
  execSync(`node npm/pack.js ${args[0]} ${folder} ${args[1] ?? ""}`, { cwd: ROOT });
  return folder;
}
const packed = pack(BADGEKIT);

/** An app that has followed the docs, and committed everything. */
function app(manager, packages = packed, lines = Infinity) {
  const folder = scratch();
  writeFileSync(join(folder, "package.json"), '{ "name": "app" }');
  writeFileSync(join(folder, ".gitignore"), "node_modules");
  const steps = snippet("install.md", "--save-dev").replace("/path/to/dist", packages).split("\n").slice(0, lines);
  const script = steps.join("\n");
  shell(manager === "pnpm" ? script.replace("npm install", "pnpm add").replaceAll("npx", "pnpm") : script, folder);
  shell("git init -q && git add . && git -c user.name=test -c user.email=test@localhost commit -qm test", folder);
  return folder;
}

function cloneOf(repository) {
  const folder = scratch();
  shell(`git clone -q ${repository} .`, folder);
  return folder;
}

for (const [manager, install, lockfile] of [
  ["npm", "npm ci", "package-lock.json"],
  ["pnpm", "pnpm install --frozen-lockfile", "pnpm-lock.yaml"],
]) {
  it(`${manager}: installs from the lockfile in a fresh clone, on this platform and on others`, () => {
    const repository = app(manager);
    assert.ok(!readFileSync(join(repository, lockfile), "utf8").includes(packed));
    assert.equal(shell(`${install} >&2 && node_modules/.bin/badgekit gen --check`, cloneOf(repository)), "");
    for (const flags of ["--os=darwin --cpu=arm64", "--os=win32 --cpu=x64"])
      shell(`${install} ${flags} && test -e node_modules/.bin/badgekit`, cloneOf(repository));
  });

  it(`${manager}: installs with no program for this platform, and says so when it is run`, () => {
    const folder = cloneOf(app(manager, pack("/bin/true", "sunos-x64"), 2));
    shell(install, folder);
    const { status, stderr } = spawnSync("node_modules/.bin/badgekit", ["gen"], { cwd: folder, encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`^error: .* no program for ${HERE}, only for sunos-x64\n.*help: .*cargo install`));
  });
}

it("packs several platforms in one, and passes on the exit status and signals", async () => {
  const programs = scratch();
  mkdirSync(join(programs, "win32-x64"));
  writeFileSync(join(programs, "win32-x64/badgekit.exe"), "");
  cpSync(BADGEKIT, join(programs, HERE, "badgekit"));
  const cwd = app("npm", pack(programs));
  const launcher = "node_modules/.bin/badgekit";
  const statusOf = (...args) => spawnSync(launcher, args, { cwd }).status;
  assert.deepEqual([statusOf("list"), statusOf("gen", "--only", "nope"), statusOf("nope")], [0, 1, 2]);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    const child = spawn(launcher, ["gen", "--watch"], { cwd });
    await once(child.stdout, "data");
    child.kill(signal);
    // The pipes close only once the program has gone too.
    assert.deepEqual(await once(child, "close"), [null, signal]);
  }
});
