import type { BadgeSize, BadgeSurfaceMode, BadgeTone } from "./badge";

// `[:where(&)]:` has no specificity, so a class of yours wins over it.
const BOX =
  "[:where(&)]:inline-flex [:where(&)]:h-fit [:where(&)]:items-center [:where(&)]:align-middle " +
  "[print-color-adjust:exact] forced-colors:outline [:where(&_:is(svg,img))]:inline-block " +
  "[:where(&_:is(svg,img))]:m-[-.25em_.125em_-.125em]";
// A full radius would cut into lines that wrap. The ring also stands in for that of a link round the pill.
export const PILL =
  `${BOX} [:where(&)]:w-fit [:where(&)]:max-w-full [:where(&)]:flex-wrap [:where(&)]:p-1 ` +
  "[:where(&)]:rounded-[1.25rem] [:where(&)]:no-underline " +
  "[:where(&)]:ring [:where(&)]:ring-current/10 [:where(a:has(>&:only-child))]:outline-none " +
  "[&:is(:focus-visible,a:focus-visible>*)]:[outline:2px_solid_#2b7fff] " +
  "[&:is(:focus-visible,a:focus-visible>*)]:outline-offset-2 " +
  "[@media(hover:hover)]:[:where(&:is([href]:hover,a:hover>*))]:bg-(--badge-hover)";
// A short word never wraps. The fallback goes once the canvas is live, or it would show as a fringe round the edge.
export const CHIP =
  `${BOX} [:where(&)]:relative isolate [:where(&)]:flex-none [:where(&)]:justify-center [:where(&)]:w-max ` +
  "[:where(&)]:max-w-[max(100%,7em)] [:where(&)]:rounded-[2rem] [:where(&)]:font-semibold " +
  "[:where(&)]:leading-4 [:where(&)]:wrap-anywhere [:where(&)]:text-center [:where(&)]:text-(--badge-ink) " +
  "[:where(&)]:[text-shadow:var(--badge-shadow)] [:where(&)]:not-has-data-live:[background:var(--badge-fallback)]";
// The word gives the chip its height, so that it grows when the word wraps, and a height of yours still wins.
export const WORD = "min-h-(--badge-height) py-[calc((var(--badge-height)-1lh)/2)]";
export const CANVAS = "absolute inset-0 -z-1 size-full rounded-[inherit] forced-colors:hidden";
// It drops below the chip where less than 9em, or less than its longest word, is left beside it.
export const SENTENCE = "w-full max-w-max flex-[1_1_9em] py-0.5 ps-2 pe-2.5 text-start wrap-break-word empty:hidden";

// CanvasText follows `color-scheme`. Bundlers rewrite `light-dark()` into something that often does not.
export const PILL_TONE: Record<BadgeTone, string> = {
  dark: "[:where(&)]:bg-[#0a0a0a] [:where(&)]:text-white [--badge-hover:#262626]",
  light: "[:where(&)]:bg-white [:where(&)]:text-black [--badge-hover:#f0f0f0]",
  auto:
    "[:where(&)]:bg-[hsl(from_CanvasText_0_0_calc(100_-_l*.96))] [:where(&)]:text-[CanvasText] " +
    "[--badge-hover:hsl(from_CanvasText_0_0_calc(94_-_l*.79))]",
};
export const PILL_SIZE: Record<BadgeSize, string> = {
  sm: "[:where(&)]:text-xs",
  md: "[:where(&)]:gap-x-0.5 [:where(&)]:text-sm",
  lg: "[:where(&)]:gap-x-1 [:where(&)]:text-base",
};
export const CHIP_SIZE: Record<BadgeSize, string> = {
  sm: "[--badge-height:1.5rem] [:where(&)]:px-2.5 [:where(&)]:text-[.6875rem]",
  md: "[--badge-height:1.75rem] [:where(&)]:px-3 [:where(&)]:text-[.8125rem]",
  lg: "[--badge-height:2rem] [:where(&)]:px-3.5 [:where(&)]:text-[.9375rem]",
};

export const SURFACE = "[:where(&)]:relative isolate forced-colors:not-focus-visible:outline";
// No rule that spaces the children of the box may move it.
export const GROUND =
  "absolute inset-0 -z-1 m-0! rounded-[inherit] overflow-hidden pointer-events-none [print-color-adjust:exact] " +
  "not-has-data-live:[background:var(--badge-fallback)] *:rounded-none! forced-colors:hidden";
// A thin line needs only a quarter of the pixels.
export const GROUND_MODE: Record<BadgeSurfaceMode, string> = {
  fill: "",
  border:
    "p-[var(--badge-border,2px)] [mask:linear-gradient(#000_0_0)_content-box_exclude,linear-gradient(#000_0_0)] " +
    "*:right-auto! *:size-1/2! *:origin-top-left *:scale-200",
};
