// Generated: edit the presets and run `badgekit gen`. badgekit checksum be411d90af07a9aa shape 8a0ba03765e54ccd from ../../presets.toml
"use client";

import { useEffect, useRef, useSyncExternalStore, type ComponentProps, type ReactElement, type ReactNode } from "react";
import {
  badgeSettings,
  DEFAULT_BADGE_SETTINGS,
  onBadgeSettings,
  registerBadge,
  type BadgeHandle,
  type BadgeOptions,
  type PresentBadgeSettings,
} from "./badge-renderer";
import { CHIP_CLASS, type BadgePreset } from "./badge-shaders";

export type BadgeSize = "sm" | "md" | "lg";

interface MaterialProps<P extends BadgePreset> extends BadgeOptions<P> {
  preset: P;
  size?: BadgeSize | undefined;
}

export type BadgeChipProps<P extends BadgePreset = BadgePreset> = MaterialProps<P> & ComponentProps<"span">;

export type BadgeProps<P extends BadgePreset = BadgePreset> = MaterialProps<P> & {
  /** The short word on the chip. */
  label: ReactNode;
} & (({ href: string } & ComponentProps<"a">) | ({ href?: undefined } & ComponentProps<"span">));

// `[:where(&)]:` has no specificity, so a class of yours wins over it.
// A full radius would cut into a sentence that wraps.
const PILL =
  "inline-flex max-w-full items-center align-middle forced-colors:outline p-1 no-underline ring-1 ring-white/10 " +
  "[:where(&)]:rounded-[1.25rem] [:where(&)]:bg-neutral-950 [:where(&)]:text-white";
const LINK = "outline-offset-2 outline-blue-500 focus-visible:outline-2 hover:[:where(&)]:bg-neutral-800";
// The fallback goes once the canvas is live, or it would show as a fringe round the edge.
const CHIP =
  "inline-flex max-w-full items-center align-middle forced-colors:outline relative isolate shrink-0 justify-center " +
  "whitespace-nowrap text-white has-data-live:[background:none] " +
  "[:where(&)]:rounded-full [:where(&)]:font-semibold";

const PILL_SIZE: Record<BadgeSize, string> = {
  sm: "gap-2 [:where(&)]:text-xs",
  md: "gap-2.5 [:where(&)]:text-sm",
  lg: "gap-3 [:where(&)]:text-base",
};
const CHIP_SIZE: Record<BadgeSize, string> = {
  sm: "[:where(&)]:h-6 [:where(&)]:px-2.5 [:where(&)]:text-[.6875rem]",
  md: "[:where(&)]:h-7 [:where(&)]:px-3 [:where(&)]:text-[.8125rem]",
  lg: "[:where(&)]:h-8 [:where(&)]:px-3.5 [:where(&)]:text-[.9375rem]",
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

function Material({ preset, ...options }: MaterialProps<BadgePreset>): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const handle = useRef<BadgeHandle | null>(null);
  const applied = useRef<Values>({});
  // A hot reload makes a new function, which as a dependency brings the edited material to the page.
  const register = registerBadge;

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
    applied.current = options;
    if (Object.keys(changes).length) handle.current?.update(changes);
  });

  return (
    <canvas
      key={preset}
      ref={canvas}
      aria-hidden
      className="absolute inset-0 -z-10 size-full rounded-[inherit] forced-colors:hidden"
    />
  );
}

/** A word on a live material. The word sets its width. */
export function BadgeChip<P extends BadgePreset>(props: BadgeChipProps<P>): ReactElement {
  const [material, { size = "md", className = "", children, ...rest }] = split(props as BadgeChipProps);
  return (
    <span {...rest} className={`${CHIP} ${CHIP_SIZE[size]} ${CHIP_CLASS[material.preset] ?? ""} ${className}`}>
      <Material {...material} />
      <bdi>{children}</bdi>
    </span>
  );
}

/** A black pill with a chip and a sentence. With `href` it is a link; inside next/link, leave `href` out. */
export function Badge<P extends BadgePreset>(props: BadgeProps<P>): ReactElement {
  const [material, { size = "md", label, className = "", children, ...rest }] = split(props as BadgeProps);
  const isLink = rest.href !== undefined;
  const Pill = (isLink ? "a" : "span") as "span";
  return (
    <Pill
      {...(rest as ComponentProps<"span">)}
      className={`${PILL} ${PILL_SIZE[size]} ${isLink ? LINK : ""} ${className}`}
    >
      <BadgeChip {...material} size={size}>
        {label}
      </BadgeChip>{" "}
      <span className="min-w-0 pe-2.5 text-start wrap-anywhere empty:hidden">{children}</span>
    </Pill>
  );
}
