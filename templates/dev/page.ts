// The page of `badgekit dev`: a card for each preset, and the controls of the chosen one.
import { configureBadges } from "./badge-renderer";
import { FALLBACK, FRAGMENT, INPUTS, MOTION, WORD_STYLE } from "./badge-shaders";
import { sectionFor, type Schema, type Value, type Values } from "./controls";
import { byId, make } from "./dom";
import "./shader-badge";

type Inputs = NonNullable<(typeof INPUTS)[string]> & NonNullable<(typeof MOTION)[string]>;

interface Material extends Inputs {
  name: string;
  description: string | null;
  glsl: string;
  fallback: string;
  word: (typeof WORD_STYLE)[keyof typeof WORD_STYLE];
  work: number;
  hasBody: boolean;
  values: Values;
}

interface State {
  version: string;
  error: string | null;
  controlled: string[];
  presets: Material[];
}

interface Card {
  element: HTMLElement;
  /** As the file has it. */
  saved: Material;
  /** The changes that the controls have made. */
  changes: Values;
}

const schema: Schema = await (await fetch("/schema.json")).json();
const optionSchemas = schema.properties!.presets!.additionalProperties!.properties!;
const word = byId<HTMLInputElement>("word");

let cards = new Map<string, Card>();
let chosen: Card | undefined;
let controlled: string[] = [];
let serial = 0;

/** A new key makes the badges register again. Each keeps its seed, its clock and, for the moment, its picture. */
function paint(element: HTMLElement, material: Material): void {
  const [oldKey, key] = [element.dataset.key ?? "", (element.dataset.key = `material${serial++}`)];
  const entries = [
    [FRAGMENT, material.glsl],
    [INPUTS, material],
    [MOTION, material],
    [FALLBACK, material.fallback],
    [WORD_STYLE, material.word],
  ] as const;
  for (const [table, value] of entries) {
    Reflect.deleteProperty(table, oldKey);
    Reflect.set(table, key, value);
  }
  for (const badge of element.querySelectorAll("shader-badge, shader-chip")) badge.setAttribute("preset", key);
  element.querySelector<HTMLElement>(".fallback")!.style.background = material.fallback;
  element.querySelector(".cost")!.textContent = `${material.work} operations a pixel`;
}

function newCard(saved: Material): Card {
  const button = make("button", { onclick: () => choose(card) }, saved.name);
  const fallback = make("figure", {}, make("div", { className: "fallback" }), make("small", {}, "fallback"));
  const grounds = ["On light", "On dark"].map((text) => make("div", {}, make("shader-badge", {}, text)));
  const element = make(
    "article",
    {},
    make("div", { className: "about" }, make("h2", {}, button), make("small", { className: "cost" }), make("p")),
    make("div", { className: "enlarged" }, make("shader-chip"), fallback),
    make("div", { className: "grounds" }, ...grounds),
  );
  const card: Card = { element, saved, changes: {} };
  return card;
}

function showWord(): void {
  for (const chip of document.querySelectorAll("shader-chip")) chip.textContent = word.value;
  for (const badge of document.querySelectorAll("shader-badge")) badge.setAttribute("label", word.value);
}

function choose(card: Card): void {
  chosen?.element.querySelector("button")!.setAttribute("aria-pressed", "false");
  chosen = card;
  card.element.querySelector("button")!.setAttribute("aria-pressed", "true");
  const onChange = (key: string, value: Value): void => {
    card.changes[key] = value;
    if (String(value) === String(card.saved.values[key])) delete card.changes[key];
    void tweak();
  };
  const values = { ...card.saved.values, ...card.changes };
  const sections = card.saved.hasBody
    ? [make("p", {}, "This preset draws itself with its own GLSL, so these options do not apply.")]
    : controlled.map((name) => sectionFor(name, optionSchemas[name]!, values, onChange));
  byId("chosen").textContent = card.saved.name;
  byId("controls").replaceChildren(...sections);
  void tweak();
}

let isTweaking = false;
let isTweakDue = false;

/** One request at a time, always with the newest changes. */
async function tweak(): Promise<void> {
  isTweakDue = true;
  if (isTweaking) return;
  isTweaking = true;
  while (isTweakDue && chosen) {
    isTweakDue = false;
    const { element, saved, changes } = chosen;
    const body = JSON.stringify({ preset: saved.name, changes });
    const response = await fetch("/tweak", { method: "POST", body }).catch(() => undefined);
    const result: { toml: string; material: Material } | undefined = response?.ok ? await response.json() : undefined;
    byId("toml").textContent = result?.toml ?? (await response?.text()) ?? "";
    byId<HTMLButtonElement>("copy").disabled = !result;
    byId("copy").textContent = "Copy TOML";
    if (result) paint(element, result.material);
  }
  isTweaking = false;
}

function show(state: State): void {
  controlled = state.controlled;
  byId("status").textContent = state.error ? "The file has an error" : `${state.presets.length} presets, live`;
  Object.assign(byId("error"), { hidden: !state.error, textContent: state.error });
  const known = cards;
  let isChosenStale = false;
  cards = new Map();
  for (const material of state.presets) {
    const card = known.get(material.name) ?? newCard(material);
    cards.set(material.name, card);
    if (known.has(material.name) && JSON.stringify(card.saved) === JSON.stringify(material)) continue;
    // What was saved wins over what was tried.
    Object.assign(card, { saved: material, changes: {} });
    card.element.querySelector("p")!.textContent = material.description;
    paint(card.element, material);
    isChosenStale ||= card === chosen;
  }
  if (String([...known.keys()]) !== String([...cards.keys()])) {
    byId("cards").replaceChildren(...[...cards.values()].map(({ element }) => element));
    showWord();
  }
  const next = cards.get(chosen?.saved.name ?? "") ?? [...cards.values()][0];
  if (next && (next !== chosen || isChosenStale)) choose(next);
}

word.oninput = showWord;
byId("pause").oninput = () => configureBadges({ paused: byId<HTMLInputElement>("pause").checked });
byId("reset").onclick = () => chosen && choose(Object.assign(chosen, { changes: {} }));
byId("copy").onclick = async () => {
  await navigator.clipboard.writeText(byId("toml").textContent!);
  byId("copy").textContent = "Copied";
};

for (let version = ""; ;) {
  const state: State | undefined = await fetch(`/state?after=${version}`).then(
    (response) => response.json(),
    () => undefined,
  );
  if (state && state.version !== version) show(state);
  version = state?.version ?? "";
  if (state) continue;
  byId("status").textContent = "badgekit dev has stopped";
  await new Promise((done) => setTimeout(done, 1000));
}
