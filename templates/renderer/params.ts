// Params

import type { Inputs } from "./badge";
import type { DeclaredParam } from "./badge-shaders";
import type { Uniform } from "./brush";
import { channelsOf, dependsOnTheme, spread, watchTheme } from "./colors";
import { complain } from "./complaints";

/** The values that `changes` gives to declared names. Where it clears the whole group, that is `undefined` for each. */
export function changesIn(changes: object, group: "params" | "textures", names: string[]): [string, unknown][] {
  if (!(group in changes)) return [];
  const values = (changes as Record<string, object | undefined>)[group];
  if (!values) return names.map((name) => [name, undefined]);
  return Object.entries(values).filter(
    ([name, value]) => names.includes(name) || complain(`${group}.${name}`, value, "a name that the preset declares"),
  );
}

function valueOf(given: unknown, { name, width, defaults }: DeclaredParam, canvas: HTMLCanvasElement): number[] {
  const numbersOf = (value: unknown): number[] | undefined => {
    const numbers = typeof value === "string" ? channelsOf(value, canvas) : ([value].flat() as number[]);
    if (numbers?.length === width && numbers.every(Number.isFinite)) return numbers;
    const kind = ["a number", "two numbers", "a known CSS colour or three numbers", "four numbers"][width - 1]!;
    return void complain(`params.${name}`, value, kind);
  };
  if (given === undefined) return defaults;
  if (defaults.length === width) return numbersOf(given) ?? defaults;

  if (!Array.isArray(given) || given.length < 2) {
    complain(`params.${name}`, given, "a list of two or more colours");
    return defaults;
  }
  const own = Array.from({ length: defaults.length / 3 }, (_, index) => defaults.slice(3 * index, 3 * index + 3));
  const colors = spread(own, given.length).map((standIn, index) => numbersOf(given[index]) ?? standIn);
  return spread(colors, own.length).flat();
}

export function createParams(declared: DeclaredParam[], canvas: HTMLCanvasElement, redraw: () => void): Inputs {
  const names = declared.map(({ name }) => name);
  const given = new Map<string, unknown>();
  let params: Uniform[] | undefined;
  let unwatchTheme: (() => void) | undefined;

  const forget = (): void => {
    unwatchTheme?.();
    params = unwatchTheme = undefined;
  };

  /** Colours are read when the badge is drawn: its canvas is then in the document, and in sight. */
  const resolve = (): Uniform[] => {
    if ([...given.values()].some(dependsOnTheme)) {
      unwatchTheme = watchTheme(canvas, () => {
        forget();
        redraw();
      });
    }
    return declared.map((param) => {
      const values = valueOf(given.get(param.name), param, canvas);
      return { name: `{{ prefix }}${param.name}`, width: param.width, values };
    });
  };

  return {
    update(changes) {
      for (const [name, value] of changesIn(changes, "params", names)) {
        given.set(name, value);
        forget();
      }
    },
    read: () => ({ params: (params ??= resolve()) }),
    release: forget,
  };
}
