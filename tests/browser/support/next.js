// Builds and serves a Next.js app.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratch } from "./project.js";

const NEXT = join(ROOT, "node_modules/next/dist/bin/next");
const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };

/** A copy of the example, inside the checkout so that it finds node_modules, and in no folder that git ignores. */
export function copyOfExample() {
  mkdirSync(join(ROOT, "examples"), { recursive: true });
  const app = scratch(join(ROOT, "examples"));
  cpSync(join(ROOT, "examples/nextjs"), app, { recursive: true, filter: (path) => !path.endsWith(".next") });
  return app;
}

export async function startNext(app, mode = "start", bundler = []) {
  if (mode === "start") execFileSync("node", [NEXT, "build", ...bundler], { cwd: app, env, encoding: "utf8" });
  const server = spawn(
    "node",
    [NEXT, mode, ...(mode === "dev" ? bundler : []), "--hostname", "127.0.0.1", "--port", "0"],
    {
      cwd: app,
      env,
      detached: true,
    },
  );
  const exited = once(server, "exit");
  const url = await new Promise((resolve, reject) => {
    let output = "";
    server.stdout.on(
      "data",
      (text) => (output += text).includes("Ready") && resolve(output.match(/http:\/\/127\.0\.0\.1:\d+/)[0]),
    );
    exited.then(() => reject(new Error(`next stopped: ${output}`)));
  });
  const close = async () => {
    process.kill(-server.pid, "SIGKILL");
    await exited;
  };
  return { url, close };
}
