// Hover and the pointer

import { HOVER_SECONDS } from "./badge-shaders";

const POINTER_EVENTS = ["pointerenter", "pointermove", "pointerleave", "focusin", "focusout"];

export interface Pointer {
  /** It is eased, in 0..1. */
  hover: number;
  /** In shares of the canvas, from its bottom left. */
  place: [number, number];
  /** Nothing else changes those two, so a badge that holds still keeps its picture. */
  advance(seconds: number): void;
  release(): void;
}

/** The component round a canvas, or the link or button round that. */
function hoverAreaOf(canvas: HTMLCanvasElement): Element {
  const { host } = canvas.getRootNode() as Partial<ShadowRoot>;
  const area = canvas.closest("[data-hover-area]") ?? (host?.localName.startsWith("shader-") ? host : canvas);
  return area.closest("a[href], button") ?? area;
}

export function createPointer(canvas: HTMLCanvasElement): Pointer {
  let area: Element | undefined;
  let over: PointerEvent | undefined;
  let isFocused = false;
  /** A pointer was on it first, and has not yet told where. */
  let isResting = false;
  let progress = 0;

  const note = (event: Event): void => {
    // `instanceof` would miss the events of a canvas in a frame.
    if (event.type.startsWith("pointer")) {
      over = event.type === "pointerleave" ? undefined : (event as PointerEvent);
      isResting = false;
    } else {
      isFocused = event.type === "focusin" && (event.composedPath()[0] as Element).matches(":focus-visible");
    }
  };

  const listen = (): void => {
    area = hoverAreaOf(canvas);
    for (const type of POINTER_EVENTS) area.addEventListener(type, note);
    isFocused = area.matches(":focus-visible") || !!area.querySelector(":focus-visible");
    // After a touch, `:hover` stays, and no event ends it.
    isResting = area.matches(":hover") && matchMedia("(hover: hover)").matches;
  };

  const pointer: Pointer = {
    hover: 0,
    place: [0, 0],
    advance(seconds) {
      // By its first frame, the canvas is in its place.
      if (!area) listen();
      const isHeld = isFocused || isResting;
      if (over) {
        const { left, bottom, width, height } = canvas.getBoundingClientRect();
        pointer.place = [(over.clientX - left) / width || 0, (bottom - over.clientY) / height || 0];
      } else if (isHeld) {
        pointer.place = pointer.place.map((share) => (progress ? share + (0.5 - share) / 4 : 0.5)) as [number, number];
      }
      progress = Math.min(Math.max(progress + (over || isHeld ? seconds : -seconds) / HOVER_SECONDS, 0), 1);
      pointer.hover = progress * progress * (3 - 2 * progress);
    },
    release: () => POINTER_EVENTS.forEach((type) => area?.removeEventListener(type, note)),
  };
  return pointer;
}
