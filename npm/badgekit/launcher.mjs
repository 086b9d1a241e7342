#!/usr/bin/env node
// Runs the program that was built for this platform, and ends as it ends.
import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

const SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]);

const platform = `${process.platform}-${process.arch}`;
const programs = new URL("bin/", import.meta.url);
const program = fileURLToPath(new URL(`${platform}/badgekit${process.platform === "win32" ? ".exe" : ""}`, programs));

/** @type {(problem: string) => never} */
const fail = (problem) => {
  console.error(`error: ${problem}`);
  console.error(
    "  = help: in a clone of badgekit, run `cargo install --locked --path .`, or pack it for this platform",
  );
  process.exit(1);
};

if (!existsSync(program))
  fail(`this badgekit package has no program for ${platform}, only for ${readdirSync(programs).join(", ")}`);

const child = spawn(program, process.argv.slice(2), { stdio: "inherit" });
// Or `dev` and `gen --watch` would outlive a launcher that is told to stop.
for (const signal of SIGNALS) process.on(signal, () => child.kill(signal));
child.on("error", (error) => fail(`the program for ${platform} does not start here: ${error.message}`));
child.on("exit", (status, signal) => {
  // As a shell reports it, for the few signals that do not end Node.
  process.exitCode = signal ? 128 + constants.signals[signal] : (status ?? 1);
  if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
});
