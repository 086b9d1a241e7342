import { COARSE, FALLBACK, FRAGMENT, FRAMED, INPUTS, MOTION, WORD_STYLE, configureBadges } from "/shader-badge.js";

// Builds elements from properties, so that users' text is never read as HTML.

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function byId(id) {
  return document.getElementById(id);
}

/** Text in which backticks mark code. */
function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));
}

/** An empty text hides the element. */
function tell(element, text) {
  element.hidden = !text;
  if (element.textContent !== (text ?? "")) element.textContent = text;
}

/** The keyboard stays on the element of the same id, or else in the parent. */
function refill(parent, children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement.id : undefined;
  parent.replaceChildren(...children);
  if (focused === undefined) return;
  const heir = document.getElementById(focused);
  (heir && !heir.matches(":disabled") ? heir : Object.assign(parent, { tabIndex: -1 })).focus({ preventScroll: true });
}

let announcement;

function announce(text) {
  byId("toast").textContent = text;
  clearTimeout(announcement);
  announcement = setTimeout(() => byId("toast").replaceChildren(), 4000);
}

const PARAMS = "params.";

const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

// Asking `badgekit dev`.

/** It throws with the server's own message. */
async function post(path, body) {
  const response = await fetch(path, { method: "POST", body: JSON.stringify(body) }).catch(() => {
    throw new Error("badgekit dev has stopped. Start it again; your changes are kept.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

const ask = async (path, body) => (await post(path, body)).json();

const messageOf = (error) => error.message;

/** The message and its remedy on one line, for where there is no room for more. */
const briefly = (error) =>
  messageOf(error)
    .replace(/^error: /, "")
    .replace(/\n[^]*= help:/, ":");

/** Runs `task` one at a time, and once more if it was wanted meanwhile. The promise settles when none is left. */
function coalesced(task) {
  let running;
  let isWanted = false;
  const run = async () => {
    while (isWanted) {
      isWanted = false;
      await task();
    }
  };
  return () => {
    isWanted = true;
    return (running ??= run().finally(() => (running = undefined)));
  };
}

/** Runs `task` once the calls have paused. */
function debounced(task, milliseconds) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(task, milliseconds);
  };
}

// Unsaved tuning, with its history and its place in the browser's storage.

const HISTORY = 50;
/** Changes to one control that follow within this many milliseconds are one step. */
const ONE_STEP = 700;

const storage = {
  /** Each presets file has its own keys. */
  place: "",
  get: (key) => localStorage.getItem(`${storage.place}\n${key}`),
  set: (key, text) => localStorage.setItem(`${storage.place}\n${key}`, text),
  remove: (key) => localStorage.removeItem(`${storage.place}\n${key}`),
  keys: () =>
    Object.keys(localStorage).flatMap((key) => (key.startsWith(`${storage.place}\n`) ? key.split("\n").at(-1) : [])),
};

const isChanged = ({ changes, layers }) => Object.keys(changes).length > 0 || !!layers;

function storedWork(id) {
  return JSON.parse(storage.get(id) ?? "null") ?? undefined;
}

function keep(work) {
  if (isChanged(work.draft) || work.past.length || work.future.length) storage.set(work.id, JSON.stringify(work));
  else storage.remove(work.id);
}

let lastStep = { name: "", at: 0 };

/** Makes a change that can be undone. Those of one `name` in a row are undone together. */
function step(work, name, change) {
  const before = { draft: structuredClone(work.draft), base: work.base };
  change(work.draft);
  dropUnchangedLayers(work.draft, work.base);
  if (isSame(before.draft, work.draft)) return;
  const goesOn = name && name === lastStep.name && performance.now() - lastStep.at < ONE_STEP && work.past.length;
  lastStep = { name, at: performance.now() };
  if (!goesOn) work.past = [...work.past.slice(-HISTORY), before];
  work.future = [];
}

function travel(work, from) {
  const moment = work[from].pop();
  if (!moment) return;
  work[from === "past" ? "future" : "past"].push({ draft: work.draft, base: work.base });
  Object.assign(work, moment);
  lastStep.name = "";
}

/** Its list of layers, which starts as the saved one. `shown` is what the edit gives. */
function layersOf(edit, shown) {
  return (edit.layers ??= shown.layers.map((_, from) => ({ from, changes: {} })));
}

/** The edit of a layer, what it gives, and what is saved of it unless it is new. */
function reach(work, shown, layer) {
  const whole = { edit: work.draft, shown, saved: work.base };
  return layer.reduce(({ edit, shown, saved }, index) => {
    const own = layersOf(edit, shown)[index];
    return {
      edit: own,
      shown: shown.layers[index],
      saved: typeof own.from === "number" ? saved?.layers[own.from] : undefined,
    };
  }, whole);
}

function setValue(work, whole, { layer, key }, value) {
  const { edit, shown, saved } = reach(work, whole, layer);
  const set = (key, value) => {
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
  if (key === "palette" && value?.length !== shown.values.palette?.length) {
    delete edit.changes.stops;
  }
  if (key === "field" && value === "shader" && !shown.values.palette) set("palette", ["#1e1b4b", "#6366f1", "#f0abfc"]);
}

function dropUnchangedLayers(edit, saved) {
  for (const own of edit.layers ?? []) {
    dropUnchangedLayers(own, typeof own.from === "number" ? saved?.layers[own.from] : undefined);
  }
  const isAsSaved = edit.layers?.every((own, index) => own.from === index && !isChanged(own));
  if (isAsSaved && edit.layers.length === (saved?.layers.length ?? 0)) delete edit.layers;
}

// Where unsaved tuning and a save from outside have changed the same thing.

/** The keys that were changed both here and in the file. Saving them would undo the file's change. */
function clashes({ draft, base }, saved) {
  if (!base || draft.parent) return [];
  const isUnder = (key, own) => own === key || (draft.changes[key] === false && own.startsWith(`${key}.`));
  const under = (key, { values }) => Object.entries(values).filter(([own]) => isUnder(key, own));
  const keys = Object.keys(draft.changes).filter(
    (key) => !isSame(under(key, base), under(key, saved)) && !isSame(draft.changes[key], saved.values[key]),
  );
  return draft.layers && !isSame(base.layers, saved.layers) ? [...keys, "layers"] : keys;
}

/** Points the edit's layers at their places in the file as it is now. Those that have left it go. */
function followLayers(edit, before, now) {
  const free = new Set(now.layers.keys());
  const places = before.layers.map(() => undefined);
  for (const matches of [isSame, (a, b) => a.parent === b.parent]) {
    before.layers.forEach((old, index) => {
      places[index] ??= [...free].find((place) => matches(old, now.layers[place]));
      free.delete(places[index]);
    });
  }
  edit.layers &&= edit.layers.flatMap((layer) => {
    if (typeof layer.from === "string") return layer;
    const from = places[layer.from];
    if (from === undefined) return [];
    followLayers(layer, before.layers[layer.from], now.layers[from]);
    return { ...layer, from };
  });
}

// The name of a new preset.

const isTaken = (name, { presets, builtIns }) => [...presets, ...builtIns].some((each) => each.name === name);

function freeName(stem, state) {
  let name = stem;
  for (let count = 2; isTaken(name, state); count++) name = `${stem}-${count}`;
  return name;
}

/** The common slips. The server has the last word. */
function faultOfName(name, state) {
  if (isTaken(name, state)) return `There is a preset “${name}” already.`;
  return /^[a-z][a-z\d]*([-_][a-z\d]+)*$/i.test(name)
    ? null
    : "Use letters and digits joined by hyphens, such as my-badge.";
}

// The preset as a badge, a button and a hero.

const actors = [...byId("stage").querySelectorAll("shader-badge, shader-surface")];
let staged = { key: "", params: {} };
let serial = 0;

function startingParams({ params }) {
  const valueOf = ({ width, defaults }) =>
    defaults.length > width
      ? Array.from({ length: defaults.length / width }, (_, at) => defaults.slice(at * width, (at + 1) * width))
      : defaults;
  return Object.fromEntries(params.map((param) => [param.name, valueOf(param)]));
}

/** Only another shader needs a new key, under which the elements register again. Each keeps its clock and its picture. */
function showMaterial(material) {
  const params = startingParams(material);
  const isNew = material.glsl !== staged.material?.glsl || !isSame(Object.keys(params), Object.keys(staged.params));
  const key = isNew ? `material${serial++}` : staged.key;
  const entries = [
    [FRAGMENT, material.glsl],
    [COARSE, material.coarse ?? undefined],
    [INPUTS, material],
    [MOTION, material],
    [FALLBACK, material.fallback],
    [WORD_STYLE, material.word],
  ];
  for (const [table, value] of entries) {
    Reflect.deleteProperty(table, staged.key);
    Reflect.set(table, key, value);
  }
  FRAMED.splice(0, Infinity, ...(material.isFramed ? [key] : []));
  staged = { key, material, params };
  for (const actor of actors) {
    if (isNew) Object.assign(actor, { params: undefined, preset: key });
    Object.assign(actor, { params: staged.params });
  }
}

/** Whether the shader that shows has such a param. */
function showParam(name, value) {
  if (!Object.hasOwn(staged.params, name)) return false;
  staged.params = { ...staged.params, [name]: value };
  for (const actor of actors) Object.assign(actor, { params: staged.params });
  return true;
}

function showWords({ label, text, tone }) {
  for (const badge of byId("stage").querySelectorAll("shader-badge"))
    Object.assign(badge, { label, tone, textContent: text });
  for (const each of byId("stage").querySelectorAll(".headline")) each.textContent = text || label;
  for (const each of byId("stage").querySelectorAll(".action")) each.textContent = label;
}

const STEPS = 200;
/** A slider over a wider range than this covers only what is near its value. */
const WIDEST = 1000;

function complaintFor(field) {
  const element = make("p", { className: "complaint", id: `${field.id}-complaint`, role: "alert", hidden: true });
  field.setAttribute("aria-describedby", element.id);
  return {
    element,
    say(text) {
      tell(element, text || null);
      field.ariaInvalid = text ? "true" : null;
    },
  };
}

function slider({ id, label }, [least, most], take, caption = "") {
  let ends = [least, most];
  let present;
  let untyped;
  // The cube root gives small values most of a long slider.
  const power = most - least > 2 ? 3 : 1;
  const root = (number) => Math.sign(number) * Math.abs(number) ** (1 / power);
  const range = make("input", { type: "range", id, max: `${STEPS}`, ariaLabel: label });
  const exact = make("input", { id: `${id}-exact`, inputMode: "decimal", placeholder: "auto", autocomplete: "off" });
  exact.ariaLabel = `${label}, exactly`;
  const complaint = complaintFor(exact);

  const describe = (number) => {
    range.ariaValueText = `${number ?? "auto"}`;
    range.style.setProperty("--share", `${(100 * range.valueAsNumber) / STEPS}%`);
  };
  const place = (number) => {
    const near = Math.max(1, 2 * Math.abs(number ?? 0));
    if (most - least > WIDEST) ends = [number < 0 ? -near : 0, near];
    range.valueAsNumber = ((root(number ?? ends[0]) - root(ends[0])) / (root(ends[1]) - root(ends[0]))) * STEPS;
    describe(number);
  };
  const offer = (number) => {
    const reason = take(number);
    complaint.say(reason);
    if (!reason) present = number;
  };
  range.oninput = () => {
    const number = (root(ends[0]) + ((root(ends[1]) - root(ends[0])) * range.valueAsNumber) / STEPS) ** power;
    const rounded = Math.min(Math.max(Number(number.toFixed(Math.abs(number) < 1 ? 3 : 2)), least), most);
    exact.value = `${rounded}`;
    describe(rounded);
    offer(rounded);
  };
  exact.onfocus = () => (untyped = present);
  exact.oninput = () => {
    const number = exact.value.trim() ? Number(exact.value.replace(",", ".")) : NaN;
    const fits = number >= least && number <= most;
    // On the way to 150, 15 was taken.
    const taken = fits ? number : untyped;
    if (taken !== undefined && (fits || taken !== present)) {
      place(taken);
      offer(taken);
    }
    if (!fits) complaint.say(`Use a number from ${least} to ${most}. It is still ${present ?? "auto"}.`);
  };
  return {
    element: make(
      "div",
      { className: "slider" },
      ...(caption ? [make("small", {}, caption)] : []),
      range,
      exact,
      complaint.element,
    ),
    show(number) {
      if (number === present) return;
      present = untyped = number;
      exact.value = `${number ?? ""}`;
      complaint.say();
      place(number);
    },
  };
}

/** One slider for each caption. */
function sliders({ id, label }, bounds, captions, take) {
  let numbers = [];
  const parts = captions.map((caption, at) => {
    const takeOne = (number) => {
      const reason = take(numbers.with(at, number));
      if (!reason) numbers = numbers.with(at, number);
      return reason;
    };
    return slider({ id: `${id}-${at}`, label: `${label} ${caption}` }, bounds, takeOne, caption);
  });
  return {
    element: make("div", {}, ...parts.map(({ element }) => element)),
    show(next) {
      numbers = next;
      parts.forEach((part, at) => part.show(next[at]));
    },
  };
}

function rangeInput(place, take) {
  const rising = ([from, to]) =>
    to - from >= 0.001 ? take([from, to]) : "The second number must lie above the first.";
  return sliders(place, [0, 1], ["from", "to"], rising);
}

// Colours: a picker, and a field that takes any CSS colour, with its alpha.

function colorInput({ id, label }, take) {
  let present = "";
  const picker = make("input", { type: "color", id, ariaLabel: label });
  const text = make("input", {
    id: `${id}-text`,
    ariaLabel: `${label}, as text`,
    spellcheck: false,
    autocomplete: "off",
  });
  const complaint = complaintFor(text);
  const offer = (color) => complaint.say(take((present = color)));
  picker.oninput = () => offer((text.value = picker.value + (/^#.{8}$/.test(present) ? present.slice(7) : "")));
  text.oninput = () => {
    const color = text.value.trim().replace(/^([\da-f]{6}|[\da-f]{8})$/i, "#$1");
    if (CSS.supports("color", color)) offer(color);
    else complaint.say("Type a colour, such as #4d7cfe, #4d7cfe80 or teal.");
  };
  return {
    element: make("div", { className: "color" }, picker, text, complaint.element),
    show(color) {
      picker.value = color.slice(0, 7);
      // The field may hold the same colour by its name, or the start of a longer one.
      if (color !== present && document.activeElement !== text) complaint.say(void (text.value = color));
      present = color;
    },
  };
}

// The input for each kind of option.

/** One input an item. With a `count` that leaves a choice, the list can grow and shrink at its end. */
function listInput({ id, label }, itemInput, take, [least, most] = [0, 0]) {
  const element = make("div", { className: "items" });
  let items = [];
  let inputs = [];
  const resizer = (sign, action, disabled, resized) => {
    const onclick = () => {
      show(resized());
      take(items);
    };
    return make(
      "button",
      { id: `${id}-${action}`, ariaLabel: `${action} a colour of ${label}`, disabled, onclick },
      sign,
    );
  };
  const show = (next) => {
    items = next;
    if (items.length !== inputs.length) {
      inputs = items.map((_, at) =>
        itemInput({ id: `${id}-${at}`, label: `${label} ${at + 1}` }, (item) => take((items = items.with(at, item)))),
      );
      const buttons = [
        resizer("−", "Remove", items.length <= least, () => items.slice(0, -1)),
        resizer("+", "Add", items.length >= most, () => [...items, items.at(-1)]),
      ];
      const resizers = least < most ? [make("div", { className: "resizers" }, ...buttons)] : [];
      refill(element, [...inputs.map((each) => each.element), ...resizers]);
    }
    inputs.forEach((input, at) => input.show(items[at]));
  };
  return { element, show };
}

function flagInput({ id, label }, take) {
  const box = make("input", { type: "checkbox", id, ariaLabel: label, oninput: () => take(box.checked) });
  return { element: box, show: (flag) => void (box.checked = flag) };
}

/** `null` is the empty choice. */
function choiceInput({ id, label }, choices, take) {
  const options = choices.map((choice) => make("option", { value: choice ?? "" }, choice ?? "none"));
  const select = make("select", { id, ariaLabel: label, oninput: () => take(select.value || null) }, ...options);
  return { element: select, show: (choice) => void (select.value = choices.includes(choice) ? (choice ?? "") : "") };
}

function textInput({ id, label }, take) {
  const field = make("input", {
    id,
    ariaLabel: label,
    autocomplete: "off",
    oninput: () => take(field.value.trim() || null),
  });
  return { element: field, show: (text) => void (document.activeElement === field || (field.value = text ?? "")) };
}

function inputFor(option, first, hasShader, place, take) {
  switch (option.kind) {
    case "number":
      return slider(place, option.bounds, take);
    case "pair":
      return sliders(place, option.bounds, ["x", "y"], take);
    case "vector":
      return sliders(place, option.bounds, [..."xyzw".slice(0, first.length)], take);
    case "range":
      return rangeInput(place, take);
    case "stops":
      return listInput(place, rangeInput, take);
    case "color":
      return colorInput(place, take);
    case "colors":
      return listInput(place, colorInput, take, option.count);
    case "flag":
      return flagInput(place, take);
    case "text":
      return textInput(place, take);
    case "choice": {
      // A pasted shader is either the field or the whole picture, and nothing else can have that field.
      if (option.key === "field" && hasShader) return choiceInput(place, [null, "shader"], take);
      const choices = option.choices.filter((choice) => choice !== "shader");
      return choiceInput(place, option.key === "suits" ? [null, ...choices] : choices, take);
    }
  }
}

/** Where the options that are in no group go. One that is not named here goes to the last. */
const HEADINGS = [
  ["Blending", ["mode", "opacity"]],
  ["Colour", ["palette", "blend", "ease", "stops", "mono", "dither"]],
  ["Pattern", ["field", "scale", "stretch", "spread"]],
  ["Word", ["ink", "shadow"]],
  ["Other", []],
];
const opened = new Set(["control-Colour", "control-Pattern"]);

const idOf = (layer, key) => ["control", ...layer, key].join("-");
const labelOf = (layer, key) => [...layer.map((at) => `layer ${at + 1}`), key].join(" ");

function together(element, parts, own) {
  return {
    element,
    update: (coat, edit) => [...parts.map(({ update }) => update), own].forEach((each) => each?.(coat, edit)),
  };
}

function optionRow(option, coat, layer, hands) {
  const { key } = option;
  const [spot, place] = [
    { layer, key },
    { id: idOf(layer, key), label: labelOf(layer, key) },
  ];
  const input = inputFor(option, coat.values[key], coat.hasShader, place, (value) => hands.set(spot, value));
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
  const update = ({ values, own }, edit) => {
    input.show(values[key]);
    reset.hidden = !own.includes(key);
    element.classList.toggle("changed", !!edit && key in edit.changes);
  };
  return { element, update };
}

/** `tools` stand beside its heading. */
function section(id, title, parts, isOwn, ...tools) {
  const body = make("div", { className: "body" }, ...parts.map(({ element }) => element));
  const open = (isOpen) => {
    opened[isOpen ? "add" : "delete"](id);
    [body.hidden, toggle.ariaExpanded] = [!isOpen, `${isOpen}`];
  };
  const toggle = make("button", { id: `${id}-toggle`, className: "name", onclick: () => open(!opened.has(id)) }, title);
  const head = make("div", { className: "head" }, make("h3", {}, toggle), ...tools);
  open(opened.has(id));
  const mark = (_, edit) => {
    const keys = [...Object.keys(edit?.changes ?? {}), ...(edit?.layers ? ["layers"] : [])];
    head.classList.toggle("changed", keys.some(isOwn));
  };
  return { ...together(make("div", { className: "section" }, head, body), parts, mark), open };
}

function note(text) {
  return { element: make("p", { className: "doc" }, ...prose(text)), update() {} };
}

function groupSection(group, rows, layer, hands) {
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
  const follow = ({ values }) => {
    box.show(values[key] === true);
    options.disabled = values[key] === false;
  };
  const parts = [note(group.doc.replace(/ A (number|word) .*/, "")), together(options, rows, follow)];
  const title = key[0].toUpperCase() + key.slice(1);
  const whole = section(
    idOf(layer, `${key}-group`),
    title,
    parts,
    (own) => own.split(".")[0] === key,
    ...(group.isOptional ? [box.element] : []),
  );
  return whole;
}

function paramsSection({ options }, coat, layer, hands) {
  const box = ({ key }) => {
    const own = PARAMS + key;
    const input = flagInput({ id: idOf(layer, own), label: labelOf(layer, own) }, (flag) =>
      hands.set({ layer, key: own }, flag),
    );
    const element = make("label", {}, input.element, key);
    const update = ({ values }) => {
      input.show(values[own] === true);
      element.hidden = values[key.split(".")[0]] === false && !values[own];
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

function layersSection(declaration, coat, layer, hands) {
  const order = coat.layers.map((_, index) => index);
  const layerPart = (own, index) => {
    const inner = [...layer, index];
    const tool = (sign, action, next) => {
      const onclick = () => hands.arrange(layer, next);
      const ariaLabel = `${action} ${labelOf(inner, "").trim()}`;
      return make("button", { id: idOf(inner, action), ariaLabel, title: ariaLabel, disabled: !next, onclick }, sign);
    };
    const swapped = (other) => (other in order ? order.with(index, other).with(other, index) : undefined);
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
    return { element, update: ({ layers }, edit) => update(layers[index], edit?.layers?.[index]) };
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

function sectionsOf(declaration, coat, layer, hands) {
  const options = declaration.options.filter(({ key }) => key in coat.values);
  const rowsOf = (own) => own.map((option) => optionRow(option, coat, layer, hands));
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
  const picture = [...colour, ...pattern, ...groups];
  return [
    ...(layer.length ? [...blending, ...picture] : [...picture, ...blending]),
    layersSection(declaration, coat, layer, hands),
    ...word,
    paramsSection(declaration, coat, layer, hands),
    ...other,
  ];
}

const shapeOf = ({ values, layers, parent, hasShader, params }) => [
  Object.keys(values),
  layers.map(shapeOf),
  parent,
  hasShader,
  params,
];

/** Gives the function that shows a preset. It builds the controls anew only for another `id`, or other options. */
function createControls(declaration, hands) {
  let [shape, parts] = ["", []];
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

/** Gives the function that proposes anew. `source` gives the draft to recolour. */
function createBrand(source, take) {
  const [picker, field] = [byId("brand-picker"), byId("brand")];
  const proposals = () => ask("/palettes", { draft: source(), color: field.value });
  const complain = (text) => {
    tell(byId("brand-complaint"), text);
    field.ariaInvalid = text ? "true" : null;
  };
  const buttonFor = ({ name, picture }, index) => {
    // It asks again, since the picture may be older than the last change.
    const onclick = () =>
      void proposals().then(
        (all) => take(all.proposals[index].edit, name),
        (error) => complain(briefly(error)),
      );
    return make("button", { id: `proposal-${index}`, onclick }, make("img", { src: picture, alt: "" }), name);
  };
  const propose = coalesced(async () => {
    try {
      const answer = field.value.trim() ? await proposals() : undefined;
      if (answer && document.activeElement !== picker) picker.value = answer.hex;
      refill(byId("proposals"), answer?.proposals.map(buttonFor) ?? []);
      complain(answer && !answer.proposals.length ? "This preset's own GLSL draws its colours." : null);
    } catch (error) {
      complain(briefly(error));
    }
  });
  field.value = storage.get("brand") ?? "";
  field.oninput = () => {
    storage.set("brand", field.value);
    void propose();
  };
  picker.oninput = () => {
    field.value = picker.value;
    field.dispatchEvent(new Event("input"));
  };
  return propose;
}

// The list of the file's presets, and of those to start from.

/** A preset's name follows these in the id of a work. */
const EDIT = "edit:";
const NEW = "new:";

const editId = (name) => EDIT + name;
const newId = (parent) => NEW + parent;

function workFor(id, state) {
  const name = id.slice(id.indexOf(":") + 1);
  const stem = name.startsWith("my-") ? name : `my-${name}`;
  const draft = id.startsWith(NEW) ? { name: stem, parent: name, changes: {} } : { name, changes: {} };
  const work = storedWork(id) ?? { id, draft, past: [], future: [] };
  if (work.draft.parent) work.draft.name = freeName(work.draft.name, state);
  return work;
}

function isUnsaved(id) {
  const draft = storedWork(id)?.draft;
  return !!draft && isChanged(draft);
}

/** Whether the work of an id can be shown. */
function isListed(id, { presets, builtIns }) {
  const has = (prefix) => (each) => prefix + each.name === id;
  return isUnsaved(id) || presets.some(has(EDIT)) || [...presets, ...builtIns].some(has(NEW));
}

let listed = "";

function showLibrary(state, chosen, choose) {
  const known = new Map([...state.builtIns, ...state.presets].map((entry) => [entry.name, entry]));
  const own = state.presets.map(({ name }) => editId(name));
  const starts = state.builtIns.map(({ name }) => newId(name));
  // Copies of the file's presets, and tuning of presets that have left the file.
  const unsaved = storage.keys().filter((key) => key.includes(":") && isUnsaved(key));
  const strays = [...new Set([...unsaved, chosen])].filter((id) => !own.includes(id) && !starts.includes(id)).sort();
  const item = (id) => {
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

// What leaves the editor: the line to paste, the TOML, and the export.

const isPlain = (text) => !/["&<>{}\\]/.test(text);
const html = (text) => text.replace(/[&<"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
const quoted = (text) => `"${text.replace(/["\\]/g, "\\$&")}"`;
const shell = (text) => (/^\w+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

const LINES = {
  React(name, { label, text, tone }) {
    const start = `<Badge preset="${name}" label=${isPlain(label) ? `"${label}"` : `{${quoted(label)}}`}`;
    const children = isPlain(text) ? text : `{${quoted(text)}}`;
    return `${start}${tone === "dark" ? "" : ` tone="${tone}"`}${text ? `>${children}</Badge>` : " />"}`;
  },
  HTML: (name, { label, text, tone }) =>
    `<shader-badge preset="${name}" label="${html(label)}"${tone === "dark" ? "" : ` tone="${tone}"`}>${html(text)}</shader-badge>`,
  Leptos(name, { label, text, tone }) {
    const toned = tone === "dark" ? "" : ` tone=Tone::${tone[0].toUpperCase()}${tone.slice(1)}`;
    return `<Badge preset=badge_preset!("${name}") label=${quoted(label)}${toned}>${quoted(text)}</Badge>`;
  },
};

const wordsNow = () => ({
  label: byId("label").value,
  text: byId("text").value,
  tone: byId("tone").value,
});

/** With no word, it is the material alone. Only an SVG can follow the colour scheme. */
function exportedWords() {
  const { label, text, tone } = wordsNow();
  if (!label.trim()) return { label: "", text: "", tone: "dark" };
  return { label, text, tone: tone === "auto" && byId("format").value !== "svg" ? "dark" : tone };
}

function chooseLanguage(target) {
  byId("language").value = { element: "HTML", rust: "Leptos" }[target] ?? "React";
}

function showCode(name) {
  const words = wordsNow();
  byId("line").textContent = LINES[byId("language").value](name, words);
  const flags = Object.entries(exportedWords()).filter(
    ([flag, value]) => value && !(flag === "tone" && value === "dark"),
  );
  const written = flags.map(([flag, value]) => `--${flag}${value.startsWith("-") ? "=" : " "}${shell(value)}`);
  byId("command").textContent = ["badgekit render", name, ...written, `--out ${name}.${byId("format").value}`].join(
    " ",
  );
}

function wireCopying() {
  for (const button of document.querySelectorAll("[data-copies]")) {
    const what = button.textContent.replace("Copy ", "");
    button.onclick = () =>
      navigator.clipboard.writeText(byId(button.dataset.copies).textContent).then(
        () => announce(`Copied ${what}`),
        () => announce(`The browser would not copy ${what}. Select it instead.`),
      );
  }
}

async function download(draft) {
  const format = byId("format").value;
  const name = `${draft.name}.${format}`;
  announce(`Drawing ${name}…`);
  try {
    const file = await (await post("/export", { draft, ...exportedWords(), format })).blob();
    const href = URL.createObjectURL(file);
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    tell(byId("export-complaint"), null);
    announce(`Exported ${name}, ${Math.ceil(file.size / 1000)} kB`);
  } catch (error) {
    tell(byId("export-complaint"), briefly(error));
    announce("");
  }
}

const sentence = (text) => prose(`${text.replace(/^[a-z]/, (first) => first.toUpperCase())}. `);

async function showReport(draft) {
  const report = await ask("/check", draft).catch(() => undefined);
  const items = (report?.findings ?? []).map(({ severity, message, help }) =>
    make("li", { className: severity }, make("strong", {}, ...sentence(message)), ...sentence(help)),
  );
  const clean = report ? [make("li", { className: "clean" }, "Nothing found.")] : [];
  byId("findings").replaceChildren(...(items.length ? items : clean));
  byId("cost").textContent = report ? `${report.work} operations a pixel, on WebGL${report.needsWebgl2 ? 2 : 1}` : "";
}

// The editor: ties the controls, the draft, the server and the stage together.

const stateAfter = (version) =>
  fetch(`/state?after=${version}`).then(
    (response) => response.json(),
    () => undefined,
  );

const declaration = await (await fetch("/declaration")).json();
let state = await stateAfter("");
storage.place = state.place;

let work = workFor(firstChoice(storage.get("chosen")), state);
/** The server's last answer about the work, and what the controls show. */
let preview;
let shown;
let problem = null;
/** The file may have the draft already, which would then clash with itself. */
let isWriting = false;
/** The control in hand, the param that stands for it on the stage, and the value that the server has not seen yet. */
let hand;

function firstChoice(id) {
  if (id && isListed(id, state)) return id;
  return state.presets[0] ? editId(state.presets[0].name) : newId(state.builtIns[0].name);
}

const clashing = () => (preview ? clashes(work, preview.saved) : []);

function showStatus() {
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
  const answer = await ask("/preview", { draft, live: held?.spot }).catch(messageOf);
  if (asked !== work || isWriting) return;
  problem = typeof answer === "string" ? answer : answer.error;
  if (typeof answer === "string") preview = undefined;
  else accept(answer, isSame(draft, work.draft), held);
  showStatus();
});
const refreshSoon = debounced(refresh, 120);

function accept(answer, isCurrent, held) {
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

function changed(then = refresh) {
  keep(work);
  if (!isListed(work.id, state) && !state.error) return choose(firstChoice(null));
  showStatus();
  then();
}

/** `saved` is what the controls show already, which lets them work before the server has answered. */
function choose(id, saved) {
  work = { ...workFor(id, state), ...(saved && { base: saved }) };
  [preview, shown, hand] = [undefined, saved, undefined];
  storage.set("chosen", id);
  complainOfName(null);
  changed();
}

function complainOfName(fault) {
  tell(byId("name-complaint"), fault);
  byId("name").ariaInvalid = fault && "true";
}

function takeInHand(spot) {
  const coat = spot.layer.reduce((outer, index) => outer?.layers[index], shown);
  if (isSame(spot, hand?.spot) || typeof coat?.values[PARAMS + spot.key] !== "boolean") return;
  hand = { spot };
  void refresh();
}

const showControls = createControls(declaration, {
  reach: takeInHand,
  set(spot, value) {
    if (!shown) return;
    step(work, JSON.stringify(spot), () => setValue(work, shown, spot, value));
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
      const { edit, shown: coat } = reach(work, shown, layer);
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

function rewrite(change) {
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

function go(direction) {
  travel(work, direction);
  hand = undefined;
  changed();
}

function settleClash(keepsOwn) {
  const keys = clashing();
  rewrite((draft) => {
    if (keepsOwn) followLayers(draft, work.base, preview.saved);
    else keys.forEach((key) => (key === "layers" ? delete draft.layers : delete draft.changes[key]));
    work.base = preview.saved;
  });
  byId("save").focus();
}

/** The copy extends the saved preset, and has its unsaved tuning too. */
function duplicate() {
  const { name, ...tuning } = structuredClone(work.draft);
  choose(newId(name));
  rewrite((draft) => Object.assign(draft, tuning));
  byId("name").select();
}

function showOwnWords() {
  const words = wordsNow();
  storage.set("words", JSON.stringify(words));
  showWords(words);
  showCode(work.draft.name);
}

const actions = {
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
  const isTyping = event.target.matches("input:not([type])");
  const byKey = { s: "save", z: !isTyping && (event.shiftKey ? "redo" : "undo") };
  const id = (event.ctrlKey || event.metaKey) && byKey[event.key.toLowerCase()];
  if (!id) return;
  event.preventDefault();
  actions[id]();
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
