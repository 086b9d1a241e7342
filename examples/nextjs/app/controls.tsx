"use client";

import { useState, type ReactElement } from "react";
import { Badge, useBadgeSettings } from "@/components/badge/badge";
import { configureBadges } from "@/components/badge/badge-renderer";

const BUTTON = "cursor-pointer rounded-full border border-neutral-400 px-3 py-1 text-sm";

export function PauseButton(): ReactElement {
  const { paused } = useBadgeSettings();
  return (
    <button type="button" className={BUTTON} aria-pressed={paused} onClick={() => configureBadges({ paused: !paused })}>
      Pause badges
    </button>
  );
}

const WARM = ["#450a0a", "var(--color-orange-500)", "#fde68a"] as const;

export function ThemedBadge(): ReactElement {
  const [warm, setWarm] = useState(false);
  return (
    <>
      <button type="button" className={BUTTON} aria-pressed={warm} onClick={() => setWarm(!warm)}>
        Warm theme
      </button>
      <Badge preset="brand" label="Theme" params={{ palette: warm ? WARM : undefined }}>
        Same shader, new palette
      </Badge>
    </>
  );
}
