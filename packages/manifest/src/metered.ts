import type { PlainObject } from "./objects.ts";
import { isContainer } from "./pointers.ts";

const FREE_READS = 1_000_000;
const READS_A_VALUE = 20;
/** A query copies the path to each value that it reads, so a read counts once for so many levels of depth. */
const LEVELS_A_READ = 4;

/**
 * A view of a document for one JSONPath, which throws once the query reads more than the document's size explains.
 * Each further `..`, repeated selector or `$` in a filter can multiply a query's work, and no library bounds that.
 */
export const metered = (document: unknown): unknown => meter()(document);

/** Gives such views of several documents, which share one allowance. */
export function meter(): (document: unknown) => unknown {
  let left = FREE_READS;
  const views = new WeakMap<object, object>();
  function viewOf(value: unknown, depth: number): unknown {
    if (!isContainer(value)) return value;
    return views.getOrInsertComputed(value, () => {
      const cost = Math.ceil(depth / LEVELS_A_READ);
      left += READS_A_VALUE * cost * (Array.isArray(value) ? value : Object.keys(value)).length;
      // A proxy must give a frozen object's own values.
      const target = Object.isFrozen(value) ? (Array.isArray(value) ? [...value] : { ...value }) : value;
      return new Proxy(target as PlainObject, {
        get(holder, key) {
          left -= cost;
          if (left < 0) throw new Error(`it reads more than the limit of ${FREE_READS.toLocaleString("en")} values`);
          return viewOf(holder[key as string], depth + 1);
        },
      });
    });
  }
  return (document) => viewOf(document, 1);
}
