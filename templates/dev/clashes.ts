// Where unsaved tuning and a save from outside have changed the same thing.
import type { Work } from "./drafts";
import { isSame, type Coat, type Edit } from "./model";

/** The keys that were changed both here and in the file. Saving them would undo the file's change. */
export function clashes({ draft, base }: Work, saved: Coat): string[] {
  if (!base || draft.parent) return [];
  const isUnder = (key: string, own: string): boolean =>
    own === key || (draft.changes[key] === false && own.startsWith(`${key}.`));
  const under = (key: string, { values }: Coat): unknown => Object.entries(values).filter(([own]) => isUnder(key, own));
  const keys = Object.keys(draft.changes).filter(
    (key) => !isSame(under(key, base), under(key, saved)) && !isSame(draft.changes[key], saved.values[key]),
  );
  return draft.layers && !isSame(base.layers, saved.layers) ? [...keys, "layers"] : keys;
}

/** Points the edit's layers at their places in the file as it is now. Those that have left it go. */
export function followLayers(edit: Edit, before: Coat, now: Coat): void {
  const free = new Set(now.layers.keys());
  const places: (number | undefined)[] = before.layers.map(() => undefined);
  for (const matches of [isSame, (a: Coat, b: Coat) => a.parent === b.parent]) {
    before.layers.forEach((old, index) => {
      places[index] ??= [...free].find((place) => matches(old, now.layers[place]!));
      free.delete(places[index]!);
    });
  }
  edit.layers &&= edit.layers.flatMap((layer) => {
    if (typeof layer.from === "string") return layer;
    const from = places[layer.from];
    if (from === undefined) return [];
    followLayers(layer, before.layers[layer.from]!, now.layers[from]!);
    return { ...layer, from };
  });
}
