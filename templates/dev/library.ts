// The list of the file's presets, and of those to start from.
import { byId, make, refill } from "./dom";
import { isChanged, storage, storedWork, type Work } from "./drafts";
import type { Entry, State } from "./model";
import { freeName } from "./names";

/** A preset's name follows these in the id of a work. */
const EDIT = "edit:";
const NEW = "new:";

export const editId = (name: string): string => EDIT + name;
export const newId = (parent: string): string => NEW + parent;

export function workFor(id: string, state: State): Work {
  const name = id.slice(id.indexOf(":") + 1);
  const stem = name.startsWith("my-") ? name : `my-${name}`;
  const draft = id.startsWith(NEW) ? { name: stem, parent: name, changes: {} } : { name, changes: {} };
  const work = storedWork(id) ?? { id, draft, past: [], future: [] };
  if (work.draft.parent) work.draft.name = freeName(work.draft.name, state);
  return work;
}

function isUnsaved(id: string): boolean {
  const draft = storedWork(id)?.draft;
  return !!draft && isChanged(draft);
}

/** Whether the work of an id can be shown. */
export function isListed(id: string, { presets, builtIns }: State): boolean {
  const has =
    (prefix: string) =>
    (each: Entry): boolean =>
      prefix + each.name === id;
  return isUnsaved(id) || presets.some(has(EDIT)) || [...presets, ...builtIns].some(has(NEW));
}

let listed = "";

export function showLibrary(state: State, chosen: string, choose: (id: string) => void): void {
  const known = new Map([...state.builtIns, ...state.presets].map((entry) => [entry.name, entry]));
  const own = state.presets.map(({ name }) => editId(name));
  const starts = state.builtIns.map(({ name }) => newId(name));
  // Copies of the file's presets, and tuning of presets that have left the file.
  const unsaved = storage.keys().filter((key) => key.includes(":") && isUnsaved(key));
  const strays = [...new Set([...unsaved, chosen])].filter((id) => !own.includes(id) && !starts.includes(id)).sort();
  const item = (id: string): HTMLElement => {
    const name = id.slice(id.indexOf(":") + 1);
    const entry = known.get(name);
    const picture = make("img", { alt: "", loading: "lazy", hidden: !entry });
    if (entry) picture.src = `/thumbnail/${name}?${entry.id}`;
    const title = id.startsWith(NEW) && strays.includes(id) ? `copy of ${name}` : name;
    const button = make(
      "button",
      { id, title: entry?.description ?? "", onclick: () => choose(id) },
      picture,
      make("span", { className: "name" }, title),
    );
    return make("li", {}, button);
  };
  const next = JSON.stringify([state.presets, strays]);
  if (next !== listed) {
    listed = next;
    refill(byId("own"), [...own, ...strays].map(item));
    refill(byId("built-ins"), starts.map(item));
    byId("own-part").hidden = !own.length && !strays.length;
  }
  for (const button of document.querySelectorAll("nav li > button")) {
    button.ariaCurrent = button.id === chosen ? "true" : null;
    button.ariaDescription = unsaved.includes(button.id) ? "unsaved changes" : null;
    button.classList.toggle("changed", unsaved.includes(button.id));
  }
}
