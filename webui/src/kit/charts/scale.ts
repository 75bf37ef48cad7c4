/** Round whole numbers, evenly spaced, from at or below low to at or above high. */
export function ticksBetween(low: number, high: number): number[] {
  const rough = Math.max((high - low) / 4, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const steps = Math.max(Math.ceil(high / step) - first, 1);
  return Array.from({ length: steps + 1 }, (_, i) => (first + i) * step);
}

/** Where a value lies between the first and the last of some ascending numbers, from 0 to 100. */
export function percentAlong(range: readonly number[], value: number): number {
  const low = range[0] ?? 0;
  return (100 * (value - low)) / ((range.at(-1) ?? low) - low || 1);
}

/** At most this many items, evenly spread, with the first and the last among them. */
export function spread<T>(items: readonly T[], most: number): T[] {
  if (items.length <= most) return [...items];
  const kept = new Set(Array.from({ length: most }, (_, i) => Math.round((i * (items.length - 1)) / (most - 1))));
  return items.filter((_, i) => kept.has(i));
}
