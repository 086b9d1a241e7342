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
  const isPalette = defaults.length > width;
  const numbersOf = (value: unknown): number[] | undefined => {
    let numbers = [value].flat() as number[] | undefined;
    // Only a translucent palette takes a colour's alpha.
    if (typeof value === "string") numbers = channelsOf(value, canvas)?.slice(0, isPalette ? width : 3);
    else if (isPalette && numbers!.length === 3) numbers = [...numbers!, 1].slice(0, width);
    if (numbers?.length === width && numbers.every(Number.isFinite)) return numbers;
    const kind = ["a number", "two numbers", "a known CSS colour or three numbers", "four numbers"][
      isPalette ? 2 : width - 1
    ]!;
    return void complain(`params.${name}`, value, kind);
  };
  if (given === undefined) return defaults;
  if (!isPalette) return numbersOf(given) ?? defaults;

  if (!Array.isArray(given) || given.length < 2) {
    complain(`params.${name}`, given, "a list of two or more colours");
    return defaults;
  }
  const own = Array.from({ length: defaults.length / width }, (_, index) =>
    defaults.slice(width * index).slice(0, width),
  );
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
      return { name: `{{ prefix }}${param.name.replace(".", "_")}`, width: param.width, values };
    });
  };

  return {
    update(changes) {
      for (const [name, value] of changesIn(changes, "params", names)) {
        given.set(name, value);
        forget();
      }
    },
    addTo: (sketch) => void (sketch.params = params ??= resolve()),
    release: forget,
  };
}
