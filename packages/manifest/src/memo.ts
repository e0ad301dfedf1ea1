export function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}

/** Remembers the result for each key, compared by identity. Keys from callers need a `most`, past which all are forgotten. */
export function memo<Key, Value>(compute: (key: Key) => Value, most = Infinity): (key: Key) => Value {
  const results = new Map<Key, Value>();
  return (key) => {
    if (results.size > most) results.clear();
    return results.getOrInsertComputed(key, compute);
  };
}
