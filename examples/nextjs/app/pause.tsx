"use client";

import { useEffect, type ReactElement } from "react";
import { useBadgeSettings } from "@/components/badge/badge";
import { configureBadges } from "@/components/badge/badge-renderer";

/** Takes up the choice that was stored, or stores a new one. */
function keep(paused?: boolean): void {
  try {
    if (paused !== undefined) localStorage.setItem("badges-paused", String(paused));
    paused = localStorage.getItem("badges-paused") === "true";
  } catch {
    // The visitor's browser stores nothing.
  }
  if (paused !== undefined) configureBadges({ paused });
}

export function PauseBadges(): ReactElement {
  const { paused } = useBadgeSettings();
  useEffect(() => {
    const restore = (): void => keep();
    restore();
    // Back may bring a page from the browser's cache, where no effect runs again.
    addEventListener("pageshow", restore);
    return () => removeEventListener("pageshow", restore);
  }, []);
  return (
    <label>
      <input type="checkbox" autoComplete="off" checked={paused} onChange={() => keep(!paused)} /> Pause badges
    </label>
  );
}
