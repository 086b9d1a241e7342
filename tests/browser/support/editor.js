// `badgekit dev` in a folder of its own, and its page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { allLive, openPage } from "./pages.js";
import { BADGEKIT, scratch } from "./project.js";

const servers = [];
process.on("exit", () => servers.forEach((server) => server.kill()));

export async function startEditor(test, browser, files = {}) {
  const folder = scratch();
  const write = (name, text) => writeFileSync(join(folder, name), text);
  Object.entries(files).forEach(([name, text]) => write(name, text));
  // With an empty PATH, it can lean on no Node.
  const server = spawn(BADGEKIT, ["dev", "--port", "0"], { cwd: folder, env: { PATH: "" } });
  servers.push(server);
  const [url] = String(await once(server.stdout, "data")).match(/http:\S+/);
  const open = async (viewport = { width: 1200, height: 800 }) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const page = await openPage(test, browser, url, { viewport, deviceScaleFactor: 1, permissions });
    page.setDefaultTimeout(15_000);
    await page.locator("shader-badge canvas[data-live]").first().waitFor();
    if (viewport.width > 1000) await allLive(page);
    return Object.assign(page, {
      button: (name) => page.getByRole("button", { name, exact: true }),
      control: (name) => page.getByLabel(name, { exact: true }),
      /** Waits for the TOML that Save would write. */
      writes: (text) => page.locator("#toml", { hasText: text }).waitFor(),
      async save() {
        await page.button("Save").click();
        await page.locator("#status", { hasText: "Saved in" }).waitFor();
      },
      /** The browser logs each refusal. */
      forgetRefusals: () => (page.complaints = page.complaints.filter((text) => !/status of 400/.test(text))),
    });
  };
  return { folder, url, write, open, read: () => readFileSync(join(folder, "presets.toml"), "utf8") };
}

/** Waits until one channel outweighs the others on the first chip. */
export const turns = (page, channel) =>
  page.waitForFunction(
    (channel) => {
      const canvas = document.querySelector("shader-badge").shadowRoot.querySelector("canvas");
      const sums = [0, 0, 0, 0];
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      data.forEach((value, at) => (sums[at % 4] += value));
      return sums[channel] > 0.8 * (sums[0] + sums[1] + sums[2]);
    },
    channel,
    { polling: 20 },
  );

export async function violations(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () =>
    (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
  );
}
