// CSS colours

/** Any CSS colour as the canvas itself would see it, in sRGB with alpha. It reads no pixels, which some browsers scramble. */
export function channelsOf(color: string, canvas: HTMLCanvasElement): number[] | undefined {
  const { style } = canvas;
  const own = style.cssText;
  // A canvas neither uses nor inherits this property. `color-mix` makes the answer `color(srgb …)`, if it is valid.
  const readWith = (value?: string): string => {
    style.cssText = own;
    // Under a transition of the page's, the canvas would still report the colour that it had before.
    style.setProperty("transition", "none", "important");
    if (value) style.setProperty("flood-color", value, "important");
    return getComputedStyle(canvas).floodColor;
  };
  const computed = readWith(`color-mix(in srgb, ${color}, ${color})`);
  // Or the way back would start a transition.
  readWith();
  style.cssText = own;
  const channels = /^color\(srgb (\S+) (\S+) ([^ )]+)(?: \/ ([^)]+))?/.exec(computed)?.slice(1);
  return channels?.map((channel = "1") => Math.min(Math.max(Number(channel) || 0, 0), 1));
}

/** Two or more colours as `count`, evenly from the first to the last. */
export function spread(colors: number[][], count: number): number[][] {
  return Array.from({ length: count }, (_, index) => {
    const at = (index * (colors.length - 1)) / (count - 1);
    const [from, to] = [colors[Math.floor(at)]!, colors[Math.ceil(at)]!];
    const [less, more] = [(from[3] ?? 1) * (1 - (at % 1)), (to[3] ?? 1) * (at % 1)];
    // Each counts by its alpha, so that what is transparent darkens nothing.
    const share = more / (less + more) || 0;
    return from.map((channel, which) => (which < 3 ? channel + (to[which]! - channel) * share : less + more));
  });
}

export function dependsOnTheme(color: unknown): boolean {
  return /var\(|light-dark\(|currentcolor/i.test(String(color));
}

/** Calls back when the theme of an element may have changed. Gives the function that stops it. */
export function watchTheme(element: Element, onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  const parentOf = (node: Element): Element | null | undefined =>
    node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;
  const ancestors: Element[] = [];
  for (let node = parentOf(element); node; node = parentOf(node)) ancestors.push(node);
  for (const ancestor of ancestors) observer.observe(ancestor, { attributes: true });
  // A colour that an ancestor fades to is there only at the end.
  const onTransitionEnd = (event: Event): void => void (ancestors.includes(event.target as Element) && onChange());
  scheme.addEventListener("change", onChange);
  addEventListener("transitionend", onTransitionEnd);
  return () => {
    observer.disconnect();
    scheme.removeEventListener("change", onChange);
    removeEventListener("transitionend", onTransitionEnd);
  };
}
