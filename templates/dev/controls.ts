// Turns the JSON Schema of a preset into controls.
import { make } from "./dom";

export interface Schema {
  description?: string;
  type?: string;
  format?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema;
}

export type Value = null | boolean | number | string | number[] | string[];
export type Values = Record<string, Value>;
type OnChange = (value: Value) => void;

const STEPS = 1000;

/** The slider follows the cube root of its number, which gives small values most of its length. */
function slider(
  name: string,
  { minimum = 0, maximum = 1 }: Schema,
  value: number,
  onChange: (value: number) => void,
): HTMLElement {
  const [low, high] = [Math.cbrt(minimum), Math.cbrt(maximum)];
  const positionOf = (number: number): string => String(((Math.cbrt(number) - low) / (high - low)) * STEPS);
  const range = make("input", { type: "range", max: `${STEPS}`, ariaLabel: name });
  const exact = make("input", {
    type: "number",
    min: `${minimum}`,
    max: `${maximum}`,
    step: "any",
    ariaLabel: `${name}, exactly`,
  });
  [range.value, exact.value] = [positionOf(value), String(value)];
  range.oninput = () => {
    const number = (low + ((high - low) * range.valueAsNumber) / STEPS) ** 3;
    exact.valueAsNumber = Number(number.toFixed(Math.abs(number) < 1 ? 3 : 2));
    onChange(exact.valueAsNumber);
  };
  exact.oninput = () => {
    if (!exact.value || !exact.checkValidity()) return;
    range.value = positionOf(exact.valueAsNumber);
    onChange(exact.valueAsNumber);
  };
  return row(name, range, exact);
}

function row(name: string, ...inputs: HTMLElement[]): HTMLElement {
  return make("div", { className: "row" }, make("span", {}, name.replace(/.*\./, "")), ...inputs);
}

function swatch(name: string, color: string, onChange: (color: string) => void): HTMLElement {
  const input = make("input", { type: "color", value: color, ariaLabel: name, oninput: () => onChange(input.value) });
  return input;
}

function swatches(name: string, schema: Schema, first: string[], onChange: OnChange): HTMLElement {
  const list = make("div", { className: "swatches" });
  const show = (colors: string[]): void => {
    const resize = (sign: string, action: string, disabled: boolean, resized: () => string[]): HTMLElement => {
      const onclick = (): void => {
        onChange((colors = resized()));
        show(colors);
      };
      return make("button", { type: "button", ariaLabel: action, disabled, onclick }, sign);
    };
    list.replaceChildren(
      ...colors.map((color, at) =>
        swatch(`${name} ${at + 1}`, color, (next) => onChange((colors = colors.with(at, next)))),
      ),
      resize("−", "Remove a colour", colors.length <= schema.minItems!, () => colors.slice(0, -1)),
      resize("+", "Add a colour", colors.length >= schema.maxItems!, () => [...colors, "#ffffff"]),
    );
  };
  show(first);
  return list;
}

function inputsFor(key: string, schema: Schema, values: Values, onChange: OnChange): HTMLElement[] {
  const value = values[key];
  const [form = schema] = schema.anyOf ?? [];
  if (form.enum) {
    const options = form.enum.map((choice) => make("option", { selected: choice === value }, choice));
    const select = make("select", { ariaLabel: key, oninput: () => onChange(select.value) }, ...options);
    return [row(key, select)];
  }
  // An unset colour follows the palette's last.
  if (form.format === "color")
    return [row(key, swatch(key, (value ?? (values.palette as string[]).at(-1)) as string, onChange))];
  if (typeof value === "number") return [slider(key, form, value, onChange)];
  if (typeof (value as unknown[])[0] === "string") return [swatches(key, form, value as string[], onChange)];
  let pair = value as number[];
  return (form.type === "array" ? ["from", "to"] : ["x", "y"]).map((end, at) =>
    slider(`${key} ${end}`, form, pair[at]!, (number) => onChange((pair = pair.with(at, number)))),
  );
}

/** The controls of one option, or of one group with the switch of its stage. */
export function sectionFor(
  name: string,
  schema: Schema,
  values: Values,
  onChange: (key: string, value: Value) => void,
): HTMLElement {
  const options = schema.anyOf?.[0]?.properties;
  const keyed = options
    ? Object.entries(options).map(([key, option]) => [`${name}.${key}`, option] as const)
    : [[name, schema] as const];
  const inputs = keyed.flatMap(([key, option]) =>
    inputsFor(key, option, values, (value) => onChange(key, value)).map((input) =>
      Object.assign(input, { title: option.description }),
    ),
  );
  const checked = values[name];
  const toggle = make("input", {
    type: "checkbox",
    checked: checked === true,
    oninput: () => onChange(name, toggle.checked),
  });
  const heading = typeof checked === "boolean" ? make("label", {}, name, toggle) : name;
  return make("section", {}, make("h3", { title: schema.description ?? "" }, heading), ...inputs);
}
