// Asks badgekit about many programs at once.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch, tryBadgekit } from "./project.js";

/**
 * Generates program N, which is hooks or a whole `shader`, as the preset `pN`, into a new folder, leaving out those that are refused.
 * Gives the folder, the numbers of the accepted programs, and the message for each of the others.
 */
export function generateAccepted(programs, ...flags) {
  const folder = scratch();
  programs.forEach(({ shader, functions = shader ?? "", body = "" }, index) => {
    writeFileSync(join(folder, `${index}.functions`), functions);
    writeFileSync(join(folder, `${index}.body`), body);
  });
  const refusals = new Map();
  for (;;) {
    const accepted = [...programs.keys()].filter((index) => !refusals.has(index));
    const line = (index) =>
      programs[index].shader
        ? `presets.p${index}.shader.file = "${index}.functions"\n`
        : `presets.p${index}.hooks = { functions.file = "${index}.functions", body.file = "${index}.body" }\n`;
    writeFileSync(join(folder, "presets.toml"), accepted.map(line).join(""));
    const { status, stderr } = accepted.length ? tryBadgekit(["gen", "--out", ".", ...flags], folder) : { status: 0 };
    if (status === 0) return { folder, accepted, refusals };
    const faults = [...stderr.matchAll(/^error: (.*)\n *--> (?:presets\.toml:(\d+)|(\d+)\.)/gm)];
    if (status !== 1 || !faults.length) throw new Error(`badgekit exited with ${status}: ${stderr}`);
    for (const [, message, line, index] of faults.reverse())
      refusals.set(line ? accepted[line - 1] : Number(index), message);
  }
}
