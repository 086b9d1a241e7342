// `render` beside Chromium's software GL, on one large picture.
import { setTimeout } from "node:timers/promises";
import { badgekit } from "../tests/browser/support/project.js";
import { race } from "./support.js";

/** `api` is the kind of context that `shader` needs. */
export async function pixelRate(remote, { preset, folder, shader, api, side, uniforms }) {
  const chromiumMs = await remote.run(
    null,
    (kit, [shader, api, side, uniforms]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
      const gl = canvas.getContext(api, { antialias: false, depth: false });
      kit.drawWith(gl, kit.link(gl, shader), uniforms, [0, 0, 1, 1]);
      const times = [1, 2, 3].map(() => {
        const begun = performance.now();
        gl.drawArrays(gl.TRIANGLES, 0, 3);
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        return performance.now() - begun;
      });
      return times.sort((a, b) => a - b)[1];
    },
    [shader, api, side, uniforms],
  );
  // Chromium frees its picture meanwhile, on the same cores.
  await setTimeout(300);
  const [renderMs] = race(3, () => badgekit(["render", preset, "--size", `${side}x${side}`, "--out", "a.png"], folder));
  const shareOfChromiumsRate = Number((chromiumMs / renderMs).toFixed(2));
  return { chromiumMs: Math.round(chromiumMs), renderMs, shareOfChromiumsRate };
}
