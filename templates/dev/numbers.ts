// Sliders. A number that cannot be taken stays as it was typed, with the reason under it.
import { make, tell } from "./dom";
import type { Value } from "./model";

export interface Input<Shown = Value> {
  element: HTMLElement;
  /** It never calls back. */
  show(value: Shown): void;
}

export interface Place {
  /** It stays the same when the controls are built anew. */
  id: string;
  label: string;
}

/** Gives the reason why a value is not taken, if there is one. */
export type Take<Taken> = (value: Taken) => string | void;

const STEPS = 200;
/** A slider over a wider range than this covers only what is near its value. */
const WIDEST = 1000;

export function complaintFor(field: HTMLInputElement): { element: HTMLElement; say(text: string | void): void } {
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

export function slider(
  { id, label }: Place,
  [least, most]: [number, number],
  take: Take<number>,
  caption = "",
): Input<number | null> {
  let ends: [number, number] = [least, most];
  let present: number | null | undefined;
  let untyped: number | null | undefined;
  // The cube root gives small values most of a long slider.
  const power = most - least > 2 ? 3 : 1;
  const root = (number: number): number => Math.sign(number) * Math.abs(number) ** (1 / power);
  const range = make("input", { type: "range", id, max: `${STEPS}`, ariaLabel: label });
  const exact = make("input", { id: `${id}-exact`, inputMode: "decimal", placeholder: "auto", autocomplete: "off" });
  exact.ariaLabel = `${label}, exactly`;
  const complaint = complaintFor(exact);

  const describe = (number: number | null): void => {
    range.ariaValueText = `${number ?? "auto"}`;
    range.style.setProperty("--share", `${(100 * range.valueAsNumber) / STEPS}%`);
  };
  const place = (number: number | null): void => {
    const near = Math.max(1, 2 * Math.abs(number ?? 0));
    if (most - least > WIDEST) ends = [number! < 0 ? -near : 0, near];
    range.valueAsNumber = ((root(number ?? ends[0]) - root(ends[0])) / (root(ends[1]) - root(ends[0]))) * STEPS;
    describe(number);
  };
  const offer = (number: number): void => {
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
      offer(taken as number);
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
export function sliders(
  { id, label }: Place,
  bounds: [number, number],
  captions: string[],
  take: Take<number[]>,
): Input<number[]> {
  let numbers: number[] = [];
  const parts = captions.map((caption, at) => {
    const takeOne = (number: number): string | void => {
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
      parts.forEach((part, at) => part.show(next[at]!));
    },
  };
}

export function rangeInput(place: Place, take: Take<number[]>): Input<number[]> {
  const rising = ([from, to]: number[]): string | void =>
    to! - from! >= 0.001 ? take([from!, to!]) : "The second number must lie above the first.";
  return sliders(place, [0, 1], ["from", "to"], rising);
}
