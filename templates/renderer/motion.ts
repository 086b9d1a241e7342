// What the renderer works out for a preset that answers the pointer, or has a live speed

import type { Inputs } from "./badge";
import { LAP, type DeclaredMotion } from "./badge-shaders";
import type { Uniform } from "./brush";
import { createLeads, type Leads } from "./leads";
import { createPointer } from "./pointer";

/** It comes after the params. */
export function createMotion({ answers, leads }: DeclaredMotion, canvas: HTMLCanvasElement): Inputs {
  const pointer = answers ? createPointer(canvas) : undefined;
  // Each lap has leads of its own, so that they stay small.
  let [lap, otherLap] = [createLeads(leads), createLeads(leads)];
  let lastTime: number | undefined;

  return {
    update(changes) {
      if (changes.time === undefined) return;
      [lap, otherLap, lastTime] = [createLeads(leads), createLeads(leads), undefined];
      if (pointer) [pointer.hover, pointer.place] = [0, [0, 0]];
    },
    advance: (seconds) => pointer?.advance(seconds),
    addTo(sketch) {
      const { time, fading, width, height, zoom = 1, params = [] } = sketch;
      const { hover = 0, place: [x, y] = [0, 0] } = pointer ?? {};
      if (Math.abs(time - (lastTime ?? time)) > LAP / 2)
        [lap, otherLap] = [fading ? createLeads(leads) : otherLap, lap];
      lastTime = time;
      const valueOf = (name: string): number[] => params.find((param) => param.name === name)!.values;
      const uniformsAt = (time: number, leadsAt: Leads): Uniform[] => {
        const own = new Map(leadsAt(time, hover, valueOf));
        own.set("{{ uniforms.hover }}", [hover]).set("{{ uniforms.pointer }}", [(x * zoom * width) / height, y * zoom]);
        return [...params, ...[...own].map(([name, values]) => ({ name, width: values.length as 1 | 2, values }))];
      };
      sketch.params = uniformsAt(time, lap);
      if (fading) fading.params = uniformsAt(fading.time, otherLap);
    },
    release: () => pointer?.release(),
  };
}
