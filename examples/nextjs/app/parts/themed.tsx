"use client";

import { useState, type ReactElement } from "react";
import { Badge } from "@/components/badge/badge";

const PALETTES = {
  Own: undefined,
  Warm: ["#450a0a", "var(--color-orange-600)", "#f59e0b"],
  Pale: ["#fbcfe8", "#fef9c3", "#a7f3d0"],
} as const;

export function ThemedBadge(): ReactElement {
  const [chosen, choose] = useState<keyof typeof PALETTES>("Own");
  return (
    <>
      <Badge preset="brand" label="Theme" params={{ palette: PALETTES[chosen] }}>
        Same shader, new palette
      </Badge>
      <div role="radiogroup" aria-label="Palette" className="flex flex-wrap gap-x-3">
        {(["Own", "Warm", "Pale"] as const).map((name) => (
          <label key={name}>
            <input type="radio" name="palette" checked={name === chosen} onChange={() => choose(name)} /> {name}
          </label>
        ))}
      </div>
    </>
  );
}
