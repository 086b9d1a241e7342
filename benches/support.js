// Timing of whole commands.
import { execFileSync } from "node:child_process";
import { quantile, random } from "../tests/browser/support/pixels.js";

/** The median time of each action, in milliseconds, with their rounds taken turn about. */
export function race(rounds, ...actions) {
  const times = actions.map(() => []);
  for (let round = 0; round < rounds; round++) {
    actions.forEach((action, index) => {
      const begun = performance.now();
      action(round);
      times[index].push(performance.now() - begun);
    });
  }
  return times.map((each) => Number(quantile(each, 0.5).toFixed(1)));
}

export const run = (program, args, cwd) => execFileSync(program, args, { cwd, stdio: ["ignore", "ignore", "inherit"] });

/** The options of `count` different presets, over the given parents. */
export function variations(count, parents) {
  const next = random(count);
  const color = () =>
    `"#${Math.floor(next() * 0xffffff)
      .toString(16)
      .padStart(6, "0")}"`;
  return Array.from({ length: count }, (_, index) => [
    `extends = "${parents[index % parents.length]}"`,
    `palette = [${color()}, ${color()}, ${color()}]`,
    `scale = ${(0.5 + 2 * next()).toFixed(3)}`,
  ]);
}

export const tomlOf = (count, parents) =>
  variations(count, parents)
    .map((lines, index) => `[presets.p${index}]\n${lines.join("\n")}\n`)
    .join("");
