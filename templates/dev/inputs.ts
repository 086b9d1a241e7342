// The input for each kind of option.
import { colorInput } from "./colors";
import { make, refill } from "./dom";
import type { Option, Value } from "./model";
import { rangeInput, slider, sliders, type Input, type Place, type Take } from "./numbers";

/** One input an item. With a `count` that leaves a choice, the list can grow and shrink at its end. */
function listInput<Item>(
  { id, label }: Place,
  itemInput: (place: Place, take: Take<Item>) => Input<Item>,
  take: Take<Item[]>,
  [least, most] = [0, 0],
): Input<Item[]> {
  const element = make("div", { className: "items" });
  let items: Item[] = [];
  let inputs: Input<Item>[] = [];
  const resizer = (sign: string, action: string, disabled: boolean, resized: () => Item[]): HTMLElement => {
    const onclick = (): void => {
      show(resized());
      take(items);
    };
    return make(
      "button",
      { id: `${id}-${action}`, ariaLabel: `${action} a colour of ${label}`, disabled, onclick },
      sign,
    );
  };
  const show = (next: Item[]): void => {
    items = next;
    if (items.length !== inputs.length) {
      inputs = items.map((_, at) =>
        itemInput({ id: `${id}-${at}`, label: `${label} ${at + 1}` }, (item) => take((items = items.with(at, item)))),
      );
      const buttons = [
        resizer("−", "Remove", items.length <= least, () => items.slice(0, -1)),
        resizer("+", "Add", items.length >= most, () => [...items, items.at(-1)!]),
      ];
      const resizers = least < most ? [make("div", { className: "resizers" }, ...buttons)] : [];
      refill(element, [...inputs.map((each) => each.element), ...resizers]);
    }
    inputs.forEach((input, at) => input.show(items[at]!));
  };
  return { element, show };
}

export function flagInput({ id, label }: Place, take: Take<boolean>): Input<boolean> {
  const box = make("input", { type: "checkbox", id, ariaLabel: label, oninput: () => take(box.checked) });
  return { element: box, show: (flag) => void (box.checked = flag) };
}

/** `null` is the empty choice. */
function choiceInput(
  { id, label }: Place,
  choices: (string | null)[],
  take: Take<string | null>,
): Input<string | null> {
  const options = choices.map((choice) => make("option", { value: choice ?? "" }, choice ?? "none"));
  const select = make("select", { id, ariaLabel: label, oninput: () => take(select.value || null) }, ...options);
  return { element: select, show: (choice) => void (select.value = choices.includes(choice) ? (choice ?? "") : "") };
}

function textInput({ id, label }: Place, take: Take<string | null>): Input<string | null> {
  const field = make("input", {
    id,
    ariaLabel: label,
    autocomplete: "off" as const,
    oninput: () => take(field.value.trim() || null),
  });
  return { element: field, show: (text) => void (document.activeElement === field || (field.value = text ?? "")) };
}

export function inputFor(
  option: Option,
  first: Value,
  hasShader: boolean,
  place: Place,
  take: Take<Value>,
): Input<never> {
  switch (option.kind) {
    case "number":
      return slider(place, option.bounds, take);
    case "pair":
      return sliders(place, option.bounds, ["x", "y"], take);
    case "vector":
      return sliders(place, option.bounds, [..."xyzw".slice(0, (first as Value[]).length)], take);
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
      const choices = option.choices!.filter((choice) => choice !== "shader");
      return choiceInput(place, option.key === "suits" ? [null, ...choices] : choices, take);
    }
  }
}
