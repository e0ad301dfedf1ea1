/** Where in an item a term occurs. Each is a bit, since a term may be in several. */
export const Field = {
  /** The last fixed segment of the path, which says what the operation is about. */
  subject: 1,
  summary: 2,
  path: 4,
  name: 8,
  tag: 16,
  prose: 32,
  input: 64,
  output: 128,
} as const;

/** Gives each set of fields its greatest weight, and a little for each other. */
function bySet(weights: Partial<Record<keyof typeof Field, number>>): Float32Array {
  const named = Object.entries(weights) as [keyof typeof Field, number][];
  return Float32Array.from({ length: 256 }, (_, set) => {
    const present = named.filter(([field]) => set & Field[field]).map(([, weight]) => weight);
    const greatest = Math.max(0, ...present);
    return greatest + 0.1 * present.reduce((others, weight) => others + weight, -greatest);
  });
}

/** How strongly a term in these fields ties an item to a query that has it. */
export const STRENGTH = bySet({
  subject: 1,
  summary: 0.9,
  path: 0.7,
  name: 0.7,
  tag: 0.5,
  prose: 0.35,
  input: 0.3,
  output: 0.3,
});

/** How much a term in these fields is part of what the item is, so that a query without it probably means another. */
export const IDENTITY = bySet({ subject: 1, summary: 0.8, path: 0.8, name: 0.3 });
