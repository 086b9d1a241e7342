#!/usr/bin/env node
// Runs the binary of the platform package that npm has chosen.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";

const platformPackage = `badgekit-${process.platform}-${process.arch}`;

/** @returns {string} */
function findBinary() {
  try {
    return createRequire(import.meta.url).resolve(
      `${platformPackage}/badgekit${process.platform === "win32" ? ".exe" : ""}`,
    );
  } catch {
    console.error(`error: the package ${platformPackage}, which holds the program, is not installed`);
    console.error(
      "  = help: install again without `--omit=optional`; where there is no such package, use `cargo install`",
    );
    process.exit(1);
  }
}

const child = spawn(findBinary(), process.argv.slice(2), { stdio: "inherit" });
// Or `dev` and `gen --watch` would outlive a launcher that is told to stop.
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
  process.on(signal, () => child.kill(signal));
child.on("exit", (status) => process.exit(status ?? 1));
