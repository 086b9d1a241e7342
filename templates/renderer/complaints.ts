const complaints = new Set<string>();

/** Says so once for each name, however many badges or frames have the fault. */
export function complain(name: string, value: unknown, wanted: string): void {
  if (!complaints.has(name)) console.warn(`badgekit ignores ${name} = ${String(value)}. Give ${wanted}.`);
  complaints.add(name);
}
