/** Remembers each result. Keys that come from queries need a `most`, at which all are forgotten. */
export function memo<Key, Value>(compute: (key: Key) => Value, most = Number.POSITIVE_INFINITY): (key: Key) => Value {
  const results = new Map<Key, Value>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Value;
    const value = compute(key);
    if (results.size >= most) results.clear();
    results.set(key, value);
    return value;
  };
}

export const MOST_REMEMBERED_WORDS = 4000;
