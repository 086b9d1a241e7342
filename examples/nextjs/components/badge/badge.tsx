// Generated: edit the presets and run `badgekit gen`. badgekit checksum 344f268b0ea9001d shape 8f14473697dd8af9 from ../../presets.toml
"use client";

import { forwardRef, useEffect, useRef, useSyncExternalStore } from "react";
import type { ComponentPropsWithRef, CSSProperties, ElementType, ForwardedRef, ReactElement, ReactNode } from "react";
import {
  badgeSettings,
  DEFAULT_BADGE_SETTINGS,
  onBadgeSettings,
  registerBadge,
  registerSurface,
} from "./badge-renderer";
import type { BadgeHandle, BadgeOptions, PresentBadgeSettings } from "./badge-renderer";
import { paletteStyle } from "./badge-renderer";
import type { BadgePreset } from "./badge-shaders";
import { CHIP_CLASS, FALLBACK, WORD_STYLE } from "./badge-shaders";

export type BadgeSize = "sm" | "md" | "lg";
/** `auto` follows `color-scheme`. */
export type BadgeTone = "dark" | "light" | "auto";
export type BadgeSurfaceMode = "fill" | "border";

interface MaterialProps<P extends BadgePreset> extends BadgeOptions<P> {
  preset: P;
}

export type BadgeChipProps<P extends BadgePreset = BadgePreset> = MaterialProps<P> & {
  size?: BadgeSize | undefined;
} & ComponentPropsWithRef<"span">;

export type BadgeProps<P extends BadgePreset = BadgePreset> = MaterialProps<P> & {
  /** The short word on the chip. */
  label: ReactNode;
  size?: BadgeSize | undefined;
  tone?: BadgeTone | undefined;
} & (({ href: string } & ComponentPropsWithRef<"a">) | ({ href?: undefined } & ComponentPropsWithRef<"span">));

export type BadgeSurfaceProps<
  P extends BadgePreset = BadgePreset,
  Tag extends ElementType = "div",
> = MaterialProps<P> & {
  /** The element to be, such as `"button"`. */
  as?: Tag | undefined;
  mode?: BadgeSurfaceMode | undefined;
} & Omit<ComponentPropsWithRef<Tag>, "as" | "mode" | keyof MaterialProps<BadgePreset>>;

// `[:where(&)]:` has no specificity, so a class of yours wins over it.
const BOX =
  "[:where(&)]:inline-flex [:where(&)]:h-fit [:where(&)]:items-center [:where(&)]:align-middle " +
  "[print-color-adjust:exact] forced-colors:outline [:where(&_:is(svg,img))]:inline-block " +
  "[:where(&_:is(svg,img))]:m-[-.25em_.125em_-.125em]";
// A full radius would cut into lines that wrap. The ring also stands in for that of a link round the pill.
const PILL =
  `${BOX} [:where(&)]:w-fit [:where(&)]:max-w-full [:where(&)]:flex-wrap [:where(&)]:p-1 ` +
  "[:where(&)]:rounded-[1.25rem] [:where(&)]:no-underline " +
  "[:where(&)]:ring [:where(&)]:ring-current/10 [:where(a:has(>&:only-child))]:outline-none " +
  "[&:is(:focus-visible,a:focus-visible>*)]:[outline:2px_solid_#2b7fff] " +
  "[&:is(:focus-visible,a:focus-visible>*)]:outline-offset-2 " +
  "[@media(hover:hover)]:[:where(&:is([href]:hover,a:hover>*))]:bg-(--badge-hover)";
// A short word never wraps. The fallback goes once the canvas is live, or it would show as a fringe round the edge.
const CHIP =
  `${BOX} [:where(&)]:relative isolate [:where(&)]:flex-none [:where(&)]:justify-center [:where(&)]:w-max ` +
  "[:where(&)]:max-w-[max(100%,7em)] [:where(&)]:rounded-[2rem] [:where(&)]:font-semibold " +
  "[:where(&)]:leading-4 [:where(&)]:wrap-anywhere [:where(&)]:text-center [:where(&)]:text-(--badge-ink) " +
  "[:where(&)]:[text-shadow:var(--badge-shadow)] [:where(&)]:not-has-data-live:[background:var(--badge-fallback)]";
// The word gives the chip its height, so that it grows when the word wraps, and a height of yours still wins.
const WORD = "min-h-(--badge-height) py-[calc((var(--badge-height)-1lh)/2)]";
const CANVAS = "absolute inset-0 -z-1 size-full rounded-[inherit] forced-colors:hidden";
// It drops below the chip where less than 9em, or less than its longest word, is left beside it.
const SENTENCE = "w-full max-w-max flex-[1_1_9em] py-0.5 ps-2 pe-2.5 text-start wrap-break-word empty:hidden";

// CanvasText follows `color-scheme`. Bundlers rewrite `light-dark()` into something that often does not.
const PILL_TONE: Record<BadgeTone, string> = {
  dark: "[:where(&)]:bg-[#0a0a0a] [:where(&)]:text-white [--badge-hover:#262626]",
  light: "[:where(&)]:bg-white [:where(&)]:text-black [--badge-hover:#f0f0f0]",
  auto:
    "[:where(&)]:bg-[hsl(from_CanvasText_0_0_calc(100_-_l*.96))] [:where(&)]:text-[CanvasText] " +
    "[--badge-hover:hsl(from_CanvasText_0_0_calc(94_-_l*.79))]",
};
const PILL_SIZE: Record<BadgeSize, string> = {
  sm: "[:where(&)]:text-xs",
  md: "[:where(&)]:gap-x-0.5 [:where(&)]:text-sm",
  lg: "[:where(&)]:gap-x-1 [:where(&)]:text-base",
};
const CHIP_SIZE: Record<BadgeSize, string> = {
  sm: "[--badge-height:1.5rem] [:where(&)]:px-2.5 [:where(&)]:text-[.6875rem]",
  md: "[--badge-height:1.75rem] [:where(&)]:px-3 [:where(&)]:text-[.8125rem]",
  lg: "[--badge-height:2rem] [:where(&)]:px-3.5 [:where(&)]:text-[.9375rem]",
};

const SURFACE = "[:where(&)]:relative isolate forced-colors:not-focus-visible:outline";
// No rule that spaces the children of the box may move it.
const GROUND =
  "absolute inset-0 -z-1 m-0! rounded-[inherit] overflow-hidden pointer-events-none [print-color-adjust:exact] " +
  "not-has-data-live:[background:var(--badge-fallback)] *:rounded-none! forced-colors:hidden";
// A thin line needs only a quarter of the pixels.
const GROUND_MODE: Record<BadgeSurfaceMode, string> = {
  fill: "",
  border:
    "p-[var(--badge-border,2px)] [mask:linear-gradient(#000_0_0)_content-box_exclude,linear-gradient(#000_0_0)] " +
    "*:right-auto! *:size-1/2! *:origin-top-left *:scale-200",
};

// A hot reload keeps the page only if each function exported here is named like a component.
/** The page's settings. The component renders again when `configureBadges` changes them. */
export const useBadgeSettings = function UseBadgeSettings(): PresentBadgeSettings {
  return useSyncExternalStore(onBadgeSettings, badgeSettings, () => DEFAULT_BADGE_SETTINGS);
};

type Values = Record<string, unknown>;

/** The entries of `next` that differ from `last`, so that a render restarts no clock and uploads no texture. */
function changesFrom(last: Values = {}, next: Values = {}): Values {
  const changes: Values = {};
  for (const key in { ...last, ...next }) if (next[key] !== last[key]) changes[key] = next[key];
  return changes;
}

/** Parts the renderer's options from the props of the element. */
function split<Props extends MaterialProps<BadgePreset>>(props: Props): [MaterialProps<BadgePreset>, Props] {
  const { preset, seed, speed, time, paused, params, textures, ...rest } = props;
  return [{ preset, seed, speed, time, paused, params, textures }, rest as Props];
}

/** A hot reload makes a new `register`, which as a dependency brings the edited material to the page. */
function Material({
  preset,
  register,
  ...options
}: MaterialProps<BadgePreset> & { register: typeof registerBadge }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const handle = useRef<BadgeHandle | null>(null);
  const applied = useRef<Values>({});

  useEffect(() => {
    applied.current = {};
    return (handle.current = register(canvas.current!, preset)) ?? undefined;
  }, [preset, register]);

  useEffect(() => {
    const changes = changesFrom(applied.current, options);
    for (const group of ["params", "textures"] as const) {
      changes[group] = changesFrom(applied.current[group] as Values, options[group]);
      if (!Object.keys(changes[group] as Values).length) delete changes[group];
    }
    // A CSP may have blocked the style that the server wrote. A surface's canvas is alone in its ground.
    const { parentElement: parent, nextSibling } = canvas.current!;
    const { style } = nextSibling ? parent! : parent!.parentElement!;
    const look = changes.params ? paletteStyle(preset, options.params) : {};
    for (const name in look) if (!style.getPropertyValue(name)) style.setProperty(name, look[name]!);
    applied.current = options;
    if (Object.keys(changes).length) handle.current?.update(changes);
  });

  return <canvas key={preset} ref={canvas} aria-hidden className={CANVAS} />;
}

declare const process: { env: { NODE_ENV?: string } };

/** A dev server's Tailwind misses new classes that are written while it is at work, as it is after each save. */
function inlineLook(preset: BadgePreset): object {
  if (typeof FALLBACK[preset] !== "string") return {};
  const { color, textShadow } = WORD_STYLE[preset];
  return { "--badge-fallback": FALLBACK[preset], "--badge-ink": color, "--badge-shadow": textShadow };
}

function styleOf(props: MaterialProps<BadgePreset> & { style?: CSSProperties | undefined }): CSSProperties {
  return {
    ...(process.env.NODE_ENV === "development" && inlineLook(props.preset)),
    ...paletteStyle(props.preset, props.params),
    ...props.style,
  };
}

// React 18 gives `ref` only through `forwardRef`, which forgets the preset's type. So each is cast back.
type Ref = ForwardedRef<HTMLSpanElement>;

/** A word on a live material. The word sets its width. */
export const BadgeChip = forwardRef(function BadgeChip(props: BadgeChipProps, ref: Ref): ReactElement {
  const [material, { size = "md", children, ...rest }] = split(props);
  return (
    <span
      data-hover-area
      {...rest}
      ref={ref}
      className={`${CHIP} ${CHIP_SIZE[size]} ${CHIP_CLASS[material.preset] ?? ""} ${rest.className ?? ""}`}
      style={styleOf(props)}
    >
      <Material {...material} register={registerBadge} />
      <bdi className={WORD}>{children}</bdi>
    </span>
  );
}) as <P extends BadgePreset>(props: BadgeChipProps<P>) => ReactElement;

/** A pill with a chip and a sentence. With `href` it is a link; inside next/link, leave `href` out. */
export const Badge = forwardRef(function Badge(props: BadgeProps, ref: Ref): ReactElement {
  const [material, { size = "md", tone = "dark", label, children, ...rest }] = split(props);
  const Pill = (rest.href === undefined ? "span" : "a") as "span";
  return (
    <Pill
      data-hover-area
      {...(rest as ComponentPropsWithRef<"span">)}
      ref={ref}
      className={`${PILL} ${PILL_SIZE[size]} ${PILL_TONE[tone]} ${rest.className ?? ""}`}
    >
      <BadgeChip
        {...material}
        size={size}
        data-hover-area={undefined}
      >
        {label}
      </BadgeChip>{" "}
      <span className={SENTENCE}>{children}</span>
    </Pill>
  );
}) as <P extends BadgePreset>(props: BadgeProps<P>) => ReactElement;

/** Any box, with a material as its fill or its border. */
export const BadgeSurface = /* @__PURE__ */ forwardRef(function BadgeSurface(
  props: BadgeSurfaceProps,
  ref: ForwardedRef<HTMLDivElement>,
): ReactElement {
  const [material, { as: Box = "div", mode = "fill", children, ...rest }] = split(props);
  return (
    <Box
      data-hover-area
      {...rest}
      ref={ref}
      className={`${SURFACE} ${CHIP_CLASS[material.preset] ?? ""} ${rest.className ?? ""}`}
      style={styleOf(props)}
    >
      <span className={`${GROUND} ${GROUND_MODE[mode]}`}>
        <Material {...material} register={registerSurface} />
      </span>
      {children}
    </Box>
  );
}) as <P extends BadgePreset, Tag extends ElementType = "div">(props: BadgeSurfaceProps<P, Tag>) => ReactElement;
