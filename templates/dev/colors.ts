// Colours: a picker, and a field that takes any CSS colour, with its alpha.
import { make } from "./dom";
import { complaintFor, type Input, type Place, type Take } from "./numbers";

export function colorInput({ id, label }: Place, take: Take<string>): Input<string> {
  let present = "";
  const picker = make("input", { type: "color", id, ariaLabel: label });
  const text = make("input", {
    id: `${id}-text`,
    ariaLabel: `${label}, as text`,
    spellcheck: false,
    autocomplete: "off",
  });
  const complaint = complaintFor(text);
  const offer = (color: string): void => complaint.say(take((present = color)));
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
