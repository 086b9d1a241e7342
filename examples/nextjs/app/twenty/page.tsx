import type { ReactElement } from "react";
import { Badge } from "@/components/badge/badge";

const PRESETS = ["smoke", "satin", "blur"] as const;

export default function Twenty(): ReactElement {
  return (
    <>
      <h1 className="text-2xl font-semibold">Twenty badges, one WebGL context</h1>
      <div className="flex flex-wrap gap-3">
        {Array.from({ length: 20 }, (_, index) => (
          <Badge key={index} preset={PRESETS[index % 3] ?? "smoke"} label="New">
            Release {index + 1}
          </Badge>
        ))}
      </div>
      <p className="mt-[200vh]">Down here no badge is in sight, so nothing is drawn.</p>
    </>
  );
}
