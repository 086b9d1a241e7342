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
//% if inputs
import { paletteStyle } from "./badge-renderer";
//% endif
import type { BadgePreset } from "./badge-shaders";
//# tailwind
import { CHIP_CLASS, FALLBACK, WORD_STYLE } from "./badge-shaders";
//# end
//# plain
//% if imports_css
import "./badge.css";
//% endif
//# end
import { CANVAS, CHIP, CHIP_SIZE, PILL, PILL_SIZE, PILL_TONE, SENTENCE, WORD } from "./tailwind";
import { GROUND, GROUND_MODE, SURFACE } from "./tailwind";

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

//# classes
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
    //% if inputs
    for (const group of ["params", "textures"] as const) {
      changes[group] = changesFrom(applied.current[group] as Values, options[group]);
      if (!Object.keys(changes[group] as Values).length) delete changes[group];
    }
    // A CSP may have blocked the style that the server wrote. A surface's canvas is alone in its ground.
    const { parentElement: parent, nextSibling } = canvas.current!;
    const { style } = nextSibling ? parent! : parent!.parentElement!;
    const look = changes.params ? paletteStyle(preset, options.params) : {};
    for (const name in look) if (!style.getPropertyValue(name)) style.setProperty(name, look[name]!);
    //% endif
    applied.current = options;
    if (Object.keys(changes).length) handle.current?.update(changes);
  });

  return (
    <canvas
      key={preset}
      ref={canvas}
      aria-hidden
      //# tailwind
      className={CANVAS}
      //# end
    />
  );
}

//# tailwind
declare const process: { env: { NODE_ENV?: string } };

/** A dev server's Tailwind misses new classes that are written while it is at work, as it is after each save. */
function inlineLook(preset: BadgePreset): object {
  if (typeof FALLBACK[preset] !== "string") return {};
  const { color, textShadow } = WORD_STYLE[preset];
  return { "--badge-fallback": FALLBACK[preset], "--badge-ink": color, "--badge-shadow": textShadow };
}

//# end
function styleOf(props: MaterialProps<BadgePreset> & { style?: CSSProperties | undefined }): CSSProperties {
  return {
    //# tailwind
    ...(process.env.NODE_ENV === "development" && inlineLook(props.preset)),
    //# end
    //% if inputs
    ...paletteStyle(props.preset, props.params),
    //% endif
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
      //# plain
      data-badgekit="chip"
      data-size={size}
      data-material={material.preset}
      //# end
      //% if motion
      data-hover-area
      //% endif
      {...rest}
      ref={ref}
      //# tailwind
      className={`${CHIP} ${CHIP_SIZE[size]} ${CHIP_CLASS[material.preset] ?? ""} ${rest.className ?? ""}`}
      //# end
      style={styleOf(props)}
    >
      <Material {...material} register={registerBadge} />
      <bdi
        //# tailwind
        className={WORD}
        //# end
      >
        {children}
      </bdi>
    </span>
  );
}) as <P extends BadgePreset>(props: BadgeChipProps<P>) => ReactElement;

/** A pill with a chip and a sentence. With `href` it is a link; inside next/link, leave `href` out. */
export const Badge = forwardRef(function Badge(props: BadgeProps, ref: Ref): ReactElement {
  const [material, { size = "md", tone = "dark", label, children, ...rest }] = split(props);
  const Pill = (rest.href === undefined ? "span" : "a") as "span";
  return (
    <Pill
      //# plain
      data-badgekit="pill"
      data-size={size}
      data-tone={tone}
      //# end
      //% if motion
      data-hover-area
      //% endif
      {...(rest as ComponentPropsWithRef<"span">)}
      ref={ref}
      //# tailwind
      className={`${PILL} ${PILL_SIZE[size]} ${PILL_TONE[tone]} ${rest.className ?? ""}`}
      //# end
    >
      <BadgeChip
        {...material}
        size={size}
        //% if motion
        data-hover-area={undefined}
        //% endif
      >
        {label}
      </BadgeChip>{" "}
      <span
        //# tailwind
        className={SENTENCE}
        //# end
        //# plain
        data-badgekit="sentence"
        //# end
      >
        {children}
      </span>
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
      //# plain
      data-badgekit-surface
      data-material={material.preset}
      //# end
      //% if motion
      data-hover-area
      //% endif
      {...rest}
      ref={ref}
      //# tailwind
      className={`${SURFACE} ${CHIP_CLASS[material.preset] ?? ""} ${rest.className ?? ""}`}
      //# end
      style={styleOf(props)}
    >
      <span
        //# plain
        data-badgekit-ground={mode}
        //# end
        //# tailwind
        className={`${GROUND} ${GROUND_MODE[mode]}`}
        //# end
      >
        <Material {...material} register={registerSurface} />
      </span>
      {children}
    </Box>
  );
}) as <P extends BadgePreset, Tag extends ElementType = "div">(props: BadgeSurfaceProps<P, Tag>) => ReactElement;
