// What the macros add to a user's builds.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratch } from "../tests/browser/support/project.js";
import { race, run, variations } from "./support.js";

const folder = scratch();
mkdirSync(join(folder, "src"));
copyFileSync(join(ROOT, "Cargo.lock"), join(folder, "Cargo.lock"));
const manifest = `[package]\nname = "app"\nedition = "2024"\n[dependencies]\nbadge-runtime.path = ${JSON.stringify(join(ROOT, "badge-runtime"))}`;
writeFileSync(join(folder, "Cargo.toml"), manifest);

let edits = 0;
function cargo(command, code, ...features) {
  writeFileSync(join(folder, "src/lib.rs"), `pub const EDIT: u32 = ${edits++};\n${code}`);
  run(
    "cargo",
    [
      command,
      "--quiet",
      "--offline",
      "--target-dir",
      "target",
      ...features.flatMap((feature) => ["--features", feature]),
    ],
    folder,
  );
}
const cold =
  (...features) =>
  () => {
    rmSync(join(folder, "target"), { recursive: true, force: true });
    cargo("build", "", ...features);
  };
const MACROS = "badge-runtime/macros";
const [coldMs, coldWithMacrosMs] = race(1, cold(), cold(MACROS));

const calls = (count) =>
  variations(count, ["smoke", "satin", "blur"])
    .map(
      (options, index) =>
        `pub const P${index}: badge_runtime::Preset = badge_runtime::badge_preset! { name = "p${index}", ${options.join(", ")} };`,
    )
    .join("\n");
function checks() {
  cargo("check", "", MACROS);
  const counts = [0, 10, 100, 1000];
  const times = race(5, ...counts.map((count) => () => cargo("check", calls(count), MACROS)));
  return Object.fromEntries(counts.map((count, index) => [`checkWith${count}CallsMs`, times[index]]));
}
const asItComes = { coldMs, coldWithMacrosMs, ...checks() };

writeFileSync(join(folder, "Cargo.toml"), `${manifest}\n[profile.dev.package.badge-presets]\nopt-level = 1`);
console.table({ asItComes, optimised: { coldWithMacrosMs: race(1, cold(MACROS))[0], ...checks() } });
