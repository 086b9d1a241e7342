"use client";

import { useSyncExternalStore, type ReactElement } from "react";
import { BadgeChip } from "@/components/badge/badge";
import { monogram, ridges, star } from "./artwork";

type Artwork = Record<"ridges" | "monogram" | "star", HTMLCanvasElement>;

let drawn: Artwork | undefined;
const inBrowser = (): Artwork => (drawn ??= { ridges: ridges(), monogram: monogram("BK"), star: star() });
const onServer = (): undefined => undefined;
const neverChanges = () => (): void => {};

export function Engravings(): ReactElement {
  const art = useSyncExternalStore(neverChanges, inBrowser, onServer);
  return (
    <>
      <BadgeChip preset="engraved" size="lg" className="w-32" textures={{ engraving: art?.ridges }}>
        Summit
      </BadgeChip>
      <BadgeChip preset="engraved" size="lg" className="w-32 ps-14" textures={{ engraving: art?.monogram }}>
        Club
      </BadgeChip>
      <BadgeChip preset="engraved" size="lg" className="w-32 pe-9" textures={{ sticker: art?.star }}>
        Winner
      </BadgeChip>
    </>
  );
}
