// The name of a new preset.
import type { State } from "./model";

const isTaken = (name: string, { presets, builtIns }: State): boolean =>
  [...presets, ...builtIns].some((each) => each.name === name);

export function freeName(stem: string, state: State): string {
  let name = stem;
  for (let count = 2; isTaken(name, state); count++) name = `${stem}-${count}`;
  return name;
}

/** The common slips. The server has the last word. */
export function faultOfName(name: string, state: State): string | null {
  if (isTaken(name, state)) return `There is a preset “${name}” already.`;
  return /^[a-z][a-z\d]*([-_][a-z\d]+)*$/i.test(name)
    ? null
    : "Use letters and digits joined by hyphens, such as my-badge.";
}
