// Starts the three engines at 2x. Playwright cannot drive stock Firefox or WebKit, so those just get a URL.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { scratch } from "./project.js";

export const ENGINES = process.env.ENGINES?.split(",") ?? ["chromium", "firefox", "webkit"];
/** The flags that give Chromium WebGPU in software. */
export const WEBGPU = ["--use-angle=swiftshader", "--ignore-gpu-blocklist", "--enable-gpu", "--enable-unsafe-webgpu"];

const shell = (command) => execFileSync("sh", ["-c", command], { encoding: "utf8" }).trim();

export function launchChromium(args = []) {
  const executablePath = process.env.CHROMIUM ?? shell("command -v chromium");
  return chromium.launch({ executablePath, args: ["--disable-quic", "--enable-unsafe-swiftshader", ...args] });
}

const FIREFOX_PREFERENCES = {
  "app.normandy.enabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  // With no window manager, nothing would have the focus.
  "focusmanager.testmode": true,
  "layout.css.devPixelsPerPx": "2",
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "privacy.reduceTimerPrecision": false,
  "termsofuse.bypassNotification": true,
  "webgl.force-enabled": true,
};

function underXvfb(command, home) {
  const env = { ...process.env, HOME: home, GDK_SCALE: "2", NO_AT_BRIDGE: "1" };
  const child = spawn("xvfb-run", ["-a", "-s", "-screen 0 2000x1600x24", ...command], {
    detached: true,
    stdio: "ignore",
    env,
  });
  const exited = once(child, "exit");
  return async () => {
    process.kill(-child.pid, "SIGTERM");
    await exited;
  };
}

/** Opens `url`, and gives the function that closes the browser. */
export async function visit(engine, url, chromiumArgs) {
  if (engine === "chromium") {
    const browser = await launchChromium(chromiumArgs);
    await (await browser.newPage({ viewport: { width: 820, height: 520 }, deviceScaleFactor: 2 })).goto(url);
    return () => browser.close();
  }
  const home = scratch();
  if (engine === "firefox") {
    const lines = Object.entries(FIREFOX_PREFERENCES).map(
      ([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});`,
    );
    writeFileSync(join(home, "user.js"), lines.join("\n"));
    return underXvfb(
      ["firefox-esr", "--no-remote", "--profile", home, "--width", "1000", "--height", "760", url],
      home,
    );
  }
  const miniBrowser = process.env.MINIBROWSER ?? shell("ls /usr/lib/*/webkit2gtk-*/MiniBrowser | head -n 1");
  return underXvfb([miniBrowser, "--geometry=900x700", url], home);
}
