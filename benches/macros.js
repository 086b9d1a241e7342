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

const calls = variations(100, ["smoke", "satin", "blur"]).map(
  (options, index) =>
    `pub const P${index}: badge_runtime::Preset = badge_runtime::badge_preset! { name = "p${index}", ${options.join(", ")} };`,
);
const [checkMs, checkWith100CallsMs] = race(
  5,
  () => cargo("check", "", MACROS),
  () => cargo("check", calls.join("\n"), MACROS),
);
console.table([{ coldMs, coldWithMacrosMs, checkMs, checkWith100CallsMs }]);
