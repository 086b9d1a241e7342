// Measures of RGBA pictures.

/** The mean difference of the colour channels, in 0..255. */
export function difference(a, b) {
  if (a.length !== b.length) throw new Error(`pictures of ${a.length} and ${b.length} bytes`);
  let sum = 0;
  for (let index = 0; index < a.length; index++) if (index % 4 < 3) sum += Math.abs(a[index] - b[index]);
  return sum / (a.length * 0.75);
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const quantile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor(values.length * share)];

export function deviation(values) {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}

export const greys = (rgba) =>
  Array.from(
    { length: rgba.length / 4 },
    (_, at) => 0.299 * rgba[4 * at] + 0.587 * rgba[4 * at + 1] + 0.114 * rgba[4 * at + 2],
  );

/** Means of 4 x 4 blocks, which leaves the forms and drops the grain. */
export function blocks(values, width) {
  const sums = Array((values.length / 16) | 0).fill(0);
  values.forEach((value, at) => (sums[((at / width) >> 2) * (width / 4) + ((at % width) >> 2)] += value / 16));
  return sums;
}

/** A seeded generator of numbers in 0..1. */
export function random(seed) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export const onBlack = (rgba) => Array.from(rgba, (value, at) => (at % 4 < 3 ? (value * rgba[at | 3]) / 255 : 255));
