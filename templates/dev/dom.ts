// Builds elements from properties, so that users' text is never read as HTML.

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function byId<Found extends HTMLElement = HTMLInputElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Text in which backticks mark code. */
export function prose(text: string): (Node | string)[] {
  return text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));
}

/** An empty text hides the element. */
export function tell(element: HTMLElement, text: string | null): void {
  element.hidden = !text;
  if (element.textContent !== (text ?? "")) element.textContent = text;
}

/** The keyboard stays on the element of the same id, or else in the parent. */
export function refill(parent: HTMLElement, children: Node[]): void {
  const focused = parent.contains(document.activeElement) ? document.activeElement!.id : undefined;
  parent.replaceChildren(...children);
  if (focused === undefined) return;
  const heir = document.getElementById(focused);
  (heir && !heir.matches(":disabled") ? heir : Object.assign(parent, { tabIndex: -1 })).focus({ preventScroll: true });
}

let announcement: ReturnType<typeof setTimeout> | undefined;

export function announce(text: string): void {
  byId("toast").textContent = text;
  clearTimeout(announcement);
  announcement = setTimeout(() => byId("toast").replaceChildren(), 4000);
}
