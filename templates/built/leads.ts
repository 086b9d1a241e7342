// Speeds that change

/** Gives the value of each lead's uniform. `valueOf` gives that of a param's. */
export type Leads = (time: number, hover: number, valueOf: (uniform: string) => number[]) => Map<string, number[]>;

/** The shader reads `speed * time + lead`. Each change of a speed goes into its lead, so the picture never jumps. */
export function createLeads(declared: DeclaredLead[]): Leads {
  const speeds = new Map<string, number[]>();
  const leads = new Map<string, number[]>();
  return (time, hover, valueOf) => {
    for (const { name, factors, hovered } of declared) {
      const fastest = typeof hovered === "string" ? valueOf(hovered)[0]! : hovered;
      const times = ([product]: number[], factor: string): number[] => valueOf(factor).map((each) => each * product!);
      const speed = factors.reduce(times, [1 + (fastest - 1) * hover]);
      const [before, lead] = [speeds.get(name) ?? speed, leads.get(name)];
      leads.set(
        name,
        speed.map((now, axis) => (lead?.[axis] ?? 0) + (before[axis]! - now) * time),
      );
      speeds.set(name, speed);
    }
    return leads;
  };
}
