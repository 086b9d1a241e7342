// A control for every option, from the declaration.
import { byId, make, prose, refill } from "./dom";
import { flagInput, inputFor } from "./inputs";
import { PARAMS, type Coat, type Declaration, type Edit, type Option, type Spot, type Value } from "./model";

export interface Hands {
  /** A control is about to be used. */
  reach(spot: Spot): void;
  set(spot: Spot, value: Value): void;
  /** `order` has a present layer's place, or the preset that a new one extends. */
  arrange(layer: number[], order: (number | string)[]): void;
  parents(): string[];
}

/** Shows what a preset or layer has now, and marks what is changed. */
type Update = (coat: Coat, edit: Edit | undefined) => void;

interface Part {
  element: HTMLElement;
  update: Update;
}

/** Where the options that are in no group go. One that is not named here goes to the last. */
const HEADINGS: [string, string[]][] = [
  ["Blending", ["mode", "opacity"]],
  ["Colour", ["palette", "blend", "ease", "stops", "mono", "dither"]],
  ["Pattern", ["field", "scale", "stretch", "spread"]],
  ["Word", ["ink", "shadow"]],
  ["Other", []],
];
const opened = new Set(["control-Colour", "control-Pattern"]);

const idOf = (layer: number[], key: string): string => ["control", ...layer, key].join("-");
const labelOf = (layer: number[], key: string): string => [...layer.map((at) => `layer ${at + 1}`), key].join(" ");

function together(element: HTMLElement, parts: Part[], own?: Update): Part {
  return {
    element,
    update: (coat, edit) => [...parts.map(({ update }) => update), own].forEach((each) => each?.(coat, edit)),
  };
}

function optionRow(option: Option, coat: Coat, layer: number[], hands: Hands): Part {
  const { key } = option;
  const [spot, place] = [
    { layer, key },
    { id: idOf(layer, key), label: labelOf(layer, key) },
  ];
  const input = inputFor(option, coat.values[key]!, coat.hasShader, place, (value) => hands.set(spot, value));
  const reset = make(
    "button",
    { className: "reset", ariaLabel: `Reset ${place.label}`, title: "Back to what it inherits" },
    "↺",
  );
  reset.onclick = () => {
    input.element.querySelector("input")?.focus();
    hands.set(spot, null);
  };
  const name = make("span", { className: "name" }, key.replace(/^\w+\./, ""));
  const doc = make("p", { className: "doc" }, ...prose(option.doc));
  const element = make("div", { className: `row ${option.kind}` }, name, input.element, reset, doc);
  for (const event of ["pointerenter", "focusin"]) element.addEventListener(event, () => hands.reach(spot));
  const update: Update = ({ values, own }, edit) => {
    input.show(values[key] as never);
    reset.hidden = !own.includes(key);
    element.classList.toggle("changed", !!edit && key in edit.changes);
  };
  return { element, update };
}

/** `tools` stand beside its heading. */
function section(
  id: string,
  title: string,
  parts: Part[],
  isOwn: (key: string) => boolean,
  ...tools: HTMLElement[]
): Part & { open(isOpen: boolean): void } {
  const body = make("div", { className: "body" }, ...parts.map(({ element }) => element));
  const open = (isOpen: boolean): void => {
    opened[isOpen ? "add" : "delete"](id);
    [body.hidden, toggle.ariaExpanded] = [!isOpen, `${isOpen}`];
  };
  const toggle = make("button", { id: `${id}-toggle`, className: "name", onclick: () => open(!opened.has(id)) }, title);
  const head = make("div", { className: "head" }, make("h3", {}, toggle), ...tools);
  open(opened.has(id));
  const mark: Update = (_, edit) => {
    const keys = [...Object.keys(edit?.changes ?? {}), ...(edit?.layers ? ["layers"] : [])];
    head.classList.toggle("changed", keys.some(isOwn));
  };
  return { ...together(make("div", { className: "section" }, head, body), parts, mark), open };
}

function note(text: string): Part {
  return { element: make("p", { className: "doc" }, ...prose(text)), update() {} };
}

function groupSection(group: Declaration["groups"][number], rows: Part[], layer: number[], hands: Hands): Part {
  const { key } = group;
  const options = make(
    "fieldset",
    { ariaLabel: `${labelOf(layer, key)} options` },
    ...rows.map(({ element }) => element),
  );
  const box = flagInput({ id: idOf(layer, key), label: labelOf(layer, key) }, (isOn) => {
    whole.open(isOn);
    hands.set({ layer, key }, isOn);
  });
  box.element.role = "switch";
  const follow: Update = ({ values }) => {
    box.show(values[key] === true);
    options.disabled = values[key] === false;
  };
  const parts = [note(group.doc.replace(/ A (number|word) .*/, "")), together(options, rows, follow)];
  const title = key[0]!.toUpperCase() + key.slice(1);
  const whole = section(
    idOf(layer, `${key}-group`),
    title,
    parts,
    (own) => own.split(".")[0] === key,
    ...(group.isOptional ? [box.element] : []),
  );
  return whole;
}

function paramsSection({ options }: Declaration, coat: Coat, layer: number[], hands: Hands): Part {
  const box = ({ key }: Option): Part => {
    const own = PARAMS + key;
    const input = flagInput({ id: idOf(layer, own), label: labelOf(layer, own) }, (flag) =>
      hands.set({ layer, key: own }, flag),
    );
    const element = make("label", {}, input.element, key);
    const update: Update = ({ values }) => {
      input.show(values[own] === true);
      element.hidden = values[key.split(".")[0]!] === false && !values[own];
    };
    return { element, update };
  };
  const boxes = options.filter(({ key }) => typeof coat.values[PARAMS + key] === "boolean").map(box);
  const parts = [
    ...(coat.params ?? []).map((param) => optionRow(param, coat, layer, hands)),
    note("Tick what each badge may set for itself, through `params`."),
    together(make("div", { className: "boxes" }, ...boxes.map(({ element }) => element)), boxes),
  ];
  return section(idOf(layer, "Params"), "Params", parts, (key) => key.startsWith(PARAMS));
}

function layersSection(declaration: Declaration, coat: Coat, layer: number[], hands: Hands): Part {
  const order = coat.layers.map((_, index) => index);
  const layerPart = (own: Coat, index: number): Part => {
    const inner = [...layer, index];
    const tool = (sign: string, action: string, next: number[] | undefined): HTMLElement => {
      const onclick = (): void => hands.arrange(layer, next!);
      const ariaLabel = `${action} ${labelOf(inner, "").trim()}`;
      return make("button", { id: idOf(inner, action), ariaLabel, title: ariaLabel, disabled: !next, onclick }, sign);
    };
    const swapped = (other: number): number[] | undefined =>
      other in order ? order.with(index, other).with(other, index) : undefined;
    const tools = [
      tool("↑", "Lower", swapped(index - 1)),
      tool("↓", "Raise", swapped(index + 1)),
      tool("✕", "Remove", order.toSpliced(index, 1)),
    ];
    const title = [`Layer ${index + 1}`, own.parent].filter(Boolean).join(": ");
    const { element, update } = section(
      idOf(inner, "layer"),
      title,
      sectionsOf(declaration, own, inner, hands),
      () => true,
      ...tools,
    );
    element.classList.add("layer");
    return { element, update: ({ layers }, edit) => update(layers[index]!, edit?.layers?.[index]) };
  };
  const parent = make("select", { id: idOf(layer, "parent"), ariaLabel: labelOf(layer, "new layer") });
  parent.append(...hands.parents().map((name) => make("option", {}, name)));
  const add = make("button", { id: idOf(layer, "add"), disabled: order.length >= declaration.maxLayers }, "Add layer");
  add.onclick = () => {
    opened.add(idOf([...layer, order.length], "layer")).add(idOf([...layer, order.length], "Blending"));
    hands.arrange(layer, [...order, parent.value]);
  };
  const adder = together(make("div", { className: "adder" }, parent, add), []);
  const parts = [note("Presets that are drawn over it, the last on top."), ...coat.layers.map(layerPart), adder];
  return section(
    idOf(layer, "Layers"),
    `Layers${order.length ? ` (${order.length})` : ""}`,
    parts,
    (key) => key === "layers",
  );
}

function sectionsOf(declaration: Declaration, coat: Coat, layer: number[], hands: Hands): Part[] {
  const options = declaration.options.filter(({ key }) => key in coat.values);
  const rowsOf = (own: Option[]): Part[] => own.map((option) => optionRow(option, coat, layer, hands));
  const loose = options.filter(({ key }) => !key.includes("."));
  const [blending, colour, pattern, word, other] = HEADINGS.map(([title, keys]) => {
    const named = keys.flatMap((key) => loose.filter((option) => option.key === key));
    const own = keys.length ? named : loose.filter(({ key }) => !HEADINGS.some(([, keys]) => keys.includes(key)));
    return own.length
      ? [section(idOf(layer, title), title, rowsOf(own), (key) => own.some((each) => each.key === key))]
      : [];
  });
  const groups = declaration.groups.flatMap((group) => {
    const own = options.filter(({ key }) => key.startsWith(`${group.key}.`));
    return own.length ? groupSection(group, rowsOf(own), layer, hands) : [];
  });
  const picture = [...colour!, ...pattern!, ...groups];
  return [
    ...(layer.length ? [...blending!, ...picture] : [...picture, ...blending!]),
    layersSection(declaration, coat, layer, hands),
    ...word!,
    paramsSection(declaration, coat, layer, hands),
    ...other!,
  ];
}

const shapeOf = ({ values, layers, parent, hasShader, params }: Coat): unknown => [
  Object.keys(values),
  layers.map(shapeOf),
  parent,
  hasShader,
  params,
];

/** Gives the function that shows a preset. It builds the controls anew only for another `id`, or other options. */
export function createControls(declaration: Declaration, hands: Hands): (id: string, coat: Coat, edit: Edit) => void {
  let [shape, parts] = ["", [] as Part[]];
  return (id, coat, edit) => {
    const next = JSON.stringify([id, shapeOf(coat), hands.parents()]);
    const isNew = next !== shape;
    if (isNew) [shape, parts] = [next, sectionsOf(declaration, coat, [], hands)];
    parts.forEach(({ update }) => update(coat, edit));
    if (isNew)
      refill(
        byId("controls"),
        parts.map(({ element }) => element),
      );
  };
}
