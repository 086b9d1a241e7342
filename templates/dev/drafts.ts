// Unsaved tuning, with its history and its place in the browser's storage.
import { isSame, type Coat, type Draft, type Edit, type Spot, type Value } from "./model";

const HISTORY = 50;
/** Changes to one control that follow within this many milliseconds are one step. */
const ONE_STEP = 700;

interface Moment {
  draft: Draft;
  /** What was saved when the changes were made. */
  base?: Coat | undefined;
}

export interface Work extends Moment {
  /** The preset that was chosen in the list. */
  id: string;
  past: Moment[];
  future: Moment[];
}

export const storage = {
  /** Each presets file has its own keys. */
  place: "",
  get: (key: string): string | null => localStorage.getItem(`${storage.place}\n${key}`),
  set: (key: string, text: string): void => localStorage.setItem(`${storage.place}\n${key}`, text),
  remove: (key: string): void => localStorage.removeItem(`${storage.place}\n${key}`),
  keys: (): string[] =>
    Object.keys(localStorage).flatMap((key) => (key.startsWith(`${storage.place}\n`) ? key.split("\n").at(-1)! : [])),
};

export const isChanged = ({ changes, layers }: Edit): boolean => Object.keys(changes).length > 0 || !!layers;

export function storedWork(id: string): Work | undefined {
  return JSON.parse(storage.get(id) ?? "null") ?? undefined;
}

export function keep(work: Work): void {
  if (isChanged(work.draft) || work.past.length || work.future.length) storage.set(work.id, JSON.stringify(work));
  else storage.remove(work.id);
}

let lastStep = { name: "", at: 0 };

/** Makes a change that can be undone. Those of one `name` in a row are undone together. */
export function step(work: Work, name: string, change: (draft: Draft) => void): void {
  const before = { draft: structuredClone(work.draft), base: work.base };
  change(work.draft);
  dropUnchangedLayers(work.draft, work.base);
  if (isSame(before.draft, work.draft)) return;
  const goesOn = name && name === lastStep.name && performance.now() - lastStep.at < ONE_STEP && work.past.length;
  lastStep = { name, at: performance.now() };
  if (!goesOn) work.past = [...work.past.slice(-HISTORY), before];
  work.future = [];
}

export function travel(work: Work, from: "past" | "future"): void {
  const moment = work[from].pop();
  if (!moment) return;
  work[from === "past" ? "future" : "past"].push({ draft: work.draft, base: work.base });
  Object.assign(work, moment);
  lastStep.name = "";
}

/** Its list of layers, which starts as the saved one. `shown` is what the edit gives. */
export function layersOf(edit: Edit, shown: Coat): NonNullable<Edit["layers"]> {
  return (edit.layers ??= shown.layers.map((_, from) => ({ from, changes: {} })));
}

/** The edit of a layer, what it gives, and what is saved of it unless it is new. */
export function reach(work: Work, shown: Coat, layer: number[]): { edit: Edit; shown: Coat; saved: Coat | undefined } {
  const whole = { edit: work.draft as Edit, shown, saved: work.base };
  return layer.reduce(({ edit, shown, saved }, index) => {
    const own = layersOf(edit, shown)[index]!;
    return {
      edit: own,
      shown: shown.layers[index]!,
      saved: typeof own.from === "number" ? saved?.layers[own.from] : undefined,
    };
  }, whole);
}

export function setValue(work: Work, whole: Coat, { layer, key }: Spot, value: Value): void {
  const { edit, shown, saved } = reach(work, whole, layer);
  const set = (key: string, value: Value): void => {
    const isAsSaved = value === null ? !saved?.own.includes(key) : isSame(value, saved?.values[key]);
    if (isAsSaved) delete edit.changes[key];
    else edit.changes[key] = value;
  };
  set(key, value);
  const others = Object.keys(edit.changes).filter((own) => own !== key);
  // The stage's tuning is kept for when it comes back, and would turn it on by itself.
  if (value === false && others.some((own) => own.startsWith(`${key}.`))) edit.changes[key] = false;
  // A pasted shader that is the whole picture again takes no palette and no stages.
  if (key === "field" && value === null && saved)
    others.forEach((own) => own in saved.values || delete edit.changes[own]);
  if (key === "palette" && (value as Value[] | null)?.length !== (shown.values.palette as Value[] | null)?.length) {
    delete edit.changes.stops;
  }
  if (key === "field" && value === "shader" && !shown.values.palette) set("palette", ["#1e1b4b", "#6366f1", "#f0abfc"]);
}

function dropUnchangedLayers(edit: Edit, saved: Coat | undefined): void {
  for (const own of edit.layers ?? []) {
    dropUnchangedLayers(own, typeof own.from === "number" ? saved?.layers[own.from] : undefined);
  }
  const isAsSaved = edit.layers?.every((own, index) => own.from === index && !isChanged(own));
  if (isAsSaved && edit.layers!.length === (saved?.layers.length ?? 0)) delete edit.layers;
}
