// The editor: ties the controls, the draft, the server and the stage together.
import { configureBadges } from "./badge-renderer";
import { createBrand } from "./brand";
import { clashes, followLayers } from "./clashes";
import { chooseLanguage, download, showCode, wireCopying, wordsNow } from "./code";
import { createControls } from "./controls";
import { announce, byId, tell } from "./dom";
import { isChanged, keep, layersOf, reach, setValue, step, storage, travel } from "./drafts";
import { editId, isListed, newId, showLibrary, workFor } from "./library";
import {
  PARAMS,
  isSame,
  type Coat,
  type Declaration,
  type Draft,
  type Preview,
  type Spot,
  type State,
  type Value,
} from "./model";
import { faultOfName, freeName } from "./names";
import { showReport } from "./report";
import { ask, coalesced, debounced, messageOf } from "./server";
import { showMaterial, showParam, showWords } from "./stage";

const stateAfter = (version: string): Promise<State | undefined> =>
  fetch(`/state?after=${version}`).then(
    (response) => response.json(),
    () => undefined,
  );

const declaration: Declaration = await (await fetch("/declaration")).json();
let state = (await stateAfter(""))!;
storage.place = state.place;

let work = workFor(firstChoice(storage.get("chosen")), state);
/** The server's last answer about the work, and what the controls show. */
let preview: Preview | undefined;
let shown: Coat | undefined;
let problem: string | null = null;
/** The file may have the draft already, which would then clash with itself. */
let isWriting = false;
/** The control in hand, the param that stands for it on the stage, and the value that the server has not seen yet. */
let hand: { spot: Spot; param?: string | null; value?: Value } | undefined;

function firstChoice(id: string | null): string {
  if (id && isListed(id, state)) return id;
  return state.presets[0] ? editId(state.presets[0].name) : newId(state.builtIns[0]!.name);
}

const clashing = (): string[] => (preview ? clashes(work, preview.saved) : []);

function showStatus(): void {
  const { draft, past, future } = work;
  const isUnsaved = isChanged(draft) || !!draft.parent;
  byId("status").textContent = !isUnsaved
    ? `Saved in ${state.file}`
    : draft.parent
      ? "Not saved yet"
      : "Unsaved changes";
  byId("status").classList.toggle("changed", isUnsaved);
  document.title = `${isChanged(draft) ? "• " : ""}${draft.name} – badgekit`;
  const enabled = { undo: past.length, redo: future.length, discard: isChanged(draft), save: isUnsaved };
  // A button that is disabled outright would drop the keyboard's focus.
  for (const [id, isEnabled] of Object.entries(enabled)) byId(id).ariaDisabled = `${!isEnabled}`;
  if (document.activeElement !== byId("name") && !byId("name").ariaInvalid) byId("name").value = draft.name;
  [byId("name").readOnly, byId("duplicate").hidden] = [!draft.parent, !!draft.parent];
  byId("origin").textContent = shown?.parent ? `Starts from ${shown.parent}` : "";
  byId("controls").classList.toggle("stale", !shown);
  tell(byId("error"), state.error ?? problem);
  byId("clash").hidden = !clashing().length;
  byId("clash-text").textContent = `${state.file} has also changed ${clashing().join(", ")}.`;
  showCode(draft.name);
  showLibrary(state, work.id, choose);
}

const refresh = coalesced(async () => {
  if (isWriting) return;
  const [asked, draft, held] = [work, structuredClone(work.draft), hand];
  const answer = await ask<Preview>("/preview", { draft, live: held?.spot }).catch(messageOf);
  if (asked !== work || isWriting) return;
  problem = typeof answer === "string" ? answer : answer.error;
  if (typeof answer === "string") preview = undefined;
  else accept(answer, isSame(draft, work.draft), held);
  showStatus();
});
const refreshSoon = debounced(refresh, 120);

function accept(answer: Preview, isCurrent: boolean, held: typeof hand): void {
  const { tuned, saved } = answer;
  const isNews = !isSame(
    [tuned?.toml, tuned?.coat, saved],
    [preview?.tuned?.toml, preview?.tuned?.coat, preview?.saved],
  );
  preview = answer;
  if (!clashing().length) work.base = saved;
  keep(work);
  // After a fault the controls stay as they are, so that it can be mended.
  if (isCurrent && (tuned || !shown)) showControls(work.id, (shown = tuned?.coat ?? saved), work.draft);
  if (!tuned) return;
  showMaterial(tuned.material);
  byId("toml").textContent = tuned.toml;
  if (hand) hand.param = hand === held ? tuned.liveName : null;
  if (hand?.param && hand.value !== undefined && !isCurrent) showParam(hand.param, hand.value);
  if (isNews || !held) reportSoon();
}

function changed(then: () => unknown = refresh): void {
  keep(work);
  if (!isListed(work.id, state) && !state.error) return choose(firstChoice(null));
  showStatus();
  then();
}

/** `saved` is what the controls show already, which lets them work before the server has answered. */
function choose(id: string, saved?: Coat): void {
  work = { ...workFor(id, state), ...(saved && { base: saved }) };
  [preview, shown, hand] = [undefined, saved, undefined];
  storage.set("chosen", id);
  complainOfName(null);
  changed();
}

function complainOfName(fault: string | null): void {
  tell(byId("name-complaint"), fault);
  byId("name").ariaInvalid = fault && "true";
}

function takeInHand(spot: Spot): void {
  const coat = spot.layer.reduce((outer, index) => outer?.layers[index], shown);
  if (isSame(spot, hand?.spot) || typeof coat?.values[PARAMS + spot.key] !== "boolean") return;
  hand = { spot };
  void refresh();
}

const showControls = createControls(declaration, {
  reach: takeInHand,
  set(spot, value) {
    if (!shown) return;
    step(work, JSON.stringify(spot), () => setValue(work, shown!, spot, value));
    takeInHand(spot);
    const held = isSame(spot, hand?.spot) ? hand : undefined;
    if (held && value !== null) held.value = value;
    const isOwnParam = spot.key.startsWith(PARAMS) && typeof value !== "boolean";
    const param = isOwnParam ? spot.key.slice(PARAMS.length) : held?.param;
    changed(param && value !== null && showParam(param, value) ? refreshSoon : refresh);
  },
  arrange(layer, order) {
    if (!shown) return;
    step(work, "", () => {
      const { edit, shown: coat } = reach(work, shown!, layer);
      const layers = layersOf(edit, coat);
      const fresh = { mode: "screen", opacity: 0.6 };
      edit.layers = order.flatMap((from) =>
        typeof from === "number" ? (layers[from] ?? []) : { from, changes: { ...fresh } },
      );
    });
    hand = undefined;
    changed();
  },
  parents: () =>
    [...new Set([...state.builtIns, ...state.presets].map(({ name }) => name))].filter(
      (name) => name !== work.draft.name,
    ),
});

function rewrite(change: (draft: Draft) => void): void {
  step(work, "", change);
  hand = undefined;
  changed();
}

const propose = createBrand(
  () => work.draft,
  (edit, name) => {
    rewrite((draft) => Object.assign(draft, edit));
    announce(`Took the palette “${name}”`);
  },
);
const report = coalesced(
  async () => void (problem || isWriting || (await Promise.all([showReport(work.draft), propose()]))),
);
const reportSoon = debounced(report, 250);

const save = coalesced(async () => {
  await refresh();
  const saving = work;
  const draft = structuredClone(work.draft);
  if (!isChanged(draft) && !draft.parent) return;
  if (clashing().length) return byId("keep").focus();
  if (byId("name").ariaInvalid) return byId("name").focus();
  if (state.error || problem) return announce("Nothing was saved. Mend the error first.");
  isWriting = true;
  problem = await ask("/save", { draft, seen: preview?.stamp ?? "" }).then(() => null, messageOf);
  state = (await stateAfter("")) ?? state;
  isWriting = false;
  if (problem) return showStatus();
  storage.remove(saving.id);
  // What was tuned while the file was written is still unsaved.
  const later = Object.entries(saving.draft.changes).filter(([key, value]) => !isSame(value, draft.changes[key]));
  const id = editId(draft.name);
  keep({ id, draft: { name: draft.name, changes: Object.fromEntries(later) }, past: [], future: [] });
  if (work === saving) choose(id, preview?.tuned?.coat);
  else changed();
  announce(`Saved ${draft.name} in ${state.file}`);
});

function go(direction: "past" | "future"): void {
  travel(work, direction);
  hand = undefined;
  changed();
}

function settleClash(keepsOwn: boolean): void {
  const keys = clashing();
  rewrite((draft) => {
    if (keepsOwn) followLayers(draft, work.base!, preview!.saved);
    else keys.forEach((key) => (key === "layers" ? delete draft.layers : delete draft.changes[key]));
    work.base = preview!.saved;
  });
  byId("save").focus();
}

/** The copy extends the saved preset, and has its unsaved tuning too. */
function duplicate(): void {
  const { name, ...tuning } = structuredClone(work.draft);
  choose(newId(name));
  rewrite((draft) => Object.assign(draft, tuning));
  byId("name").select();
}

function showOwnWords(): void {
  const words = wordsNow();
  storage.set("words", JSON.stringify(words));
  showWords(words);
  showCode(work.draft.name);
}

const actions: Record<string, () => unknown> = {
  save,
  undo: () => go("past"),
  redo: () => go("future"),
  discard: () => rewrite((draft) => Reflect.deleteProperty(Object.assign(draft, { changes: {} }), "layers")),
  duplicate,
  keep: () => settleClash(true),
  yield: () => settleClash(false),
  export: () => download(work.draft),
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
for (const id of ["label", "text", "tone", "language", "format"]) byId(id).oninput = showOwnWords;
byId("pause").oninput = () => configureBadges({ paused: byId("pause").checked });
byId("name").oninput = () => {
  const name = byId("name").value.trim();
  complainOfName(faultOfName(name, state));
  if (!byId("name").ariaInvalid) step(work, "name", (draft) => (draft.name = name));
  changed(refreshSoon);
};
addEventListener("keydown", (event) => {
  const isTyping = (event.target as Element).matches("input:not([type])");
  const byKey: Record<string, string | false> = { s: "save", z: !isTyping && (event.shiftKey ? "redo" : "undo") };
  const id = (event.ctrlKey || event.metaKey) && byKey[event.key.toLowerCase()];
  if (!id) return;
  event.preventDefault();
  actions[id]!();
});
// Another tab has tuned or saved the same preset.
addEventListener("storage", ({ key }) => (key?.endsWith(`\n${work.id}`) ? choose(work.id) : showStatus()));

for (const [id, value] of Object.entries(JSON.parse(storage.get("words") ?? "{}"))) byId(id).value = String(value);
chooseLanguage(state.target);
wireCopying();
showOwnWords();
changed();

for (;;) {
  const next = await stateAfter(state.version);
  if (!next) {
    byId("status").textContent = "badgekit dev has stopped";
    await new Promise((done) => setTimeout(done, 1000));
    state.version = "";
  } else if (next.place !== state.place) {
    location.reload();
  } else if (next.version !== state.version) {
    state = next;
    if (isWriting) continue;
    if (work.draft.parent) work.draft.name = freeName(work.draft.name, state);
    if (isListed(work.id, state) || state.error) void refresh();
    else choose(firstChoice(null));
  }
}
