// Runs a function in a fresh frame of any browser, by long polling.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { json } from "node:stream/consumers";
import { visit } from "./browsers.js";

const TYPES = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** Serves `files` (path to content) on loopback. `other` answers the remaining requests. */
export async function serve(files, other = (_, response) => response.writeHead(404).end()) {
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0];
    if (!(path in files)) return other(request, response);
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/html; charset=utf-8" }).end(files[path]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

async function driver() {
  for (let outcome = {}; ;) {
    const job = await (await fetch("/next", { method: "POST", body: JSON.stringify(outcome) })).json();
    document.querySelector("iframe")?.remove();
    const frame = Object.assign(document.createElement("iframe"), { src: "/frame", width: 800, height: 500 });
    await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));
    outcome = await frame.contentWindow.runJob(job);
  }
}

export async function openRemote(engine, files, chromiumArgs) {
  let waiting, settle;
  const connected = new Promise((resolve) => (settle = resolve));
  const pages = {
    "/": `<!doctype html><body style="margin:0"><script>(${driver})()</script>`,
    "/frame": `<!doctype html><body style="margin:0"><script type="module" src="/kit.js"></script>`,
    "/kit.js": readFileSync(new URL("kit.js", import.meta.url)),
    "/painters.js": readFileSync(new URL("painters.js", import.meta.url)),
  };
  const server = await serve(Object.assign(files, pages), async (request, response) => {
    if (request.url !== "/next") return response.writeHead(404).end();
    const outcome = await json(request);
    waiting = response;
    settle(outcome);
  });
  const withDeadline = (promise, what) => {
    const late = once(AbortSignal.timeout(120_000), "abort").then(() => ({ error: `${engine} did not ${what}` }));
    return Promise.race([promise, late]).then(({ value, error }) => (error ? Promise.reject(new Error(error)) : value));
  };
  const closeBrowser = await visit(engine, server.url, chromiumArgs);
  const close = () => closeBrowser().finally(server.close);
  await withDeadline(connected, "start").catch((error) => close().then(() => Promise.reject(error)));
  return {
    close,
    /** Calls `action(kit, argument)` in the page, with the exports of `module` on `kit`. An uncaught error there fails it. */
    run(module, action, argument) {
      waiting.end(JSON.stringify({ module, source: String(action), argument }));
      return withDeadline(new Promise((resolve) => (settle = resolve)), "answer");
    },
  };
}
