import type { PlainObject } from "./objects.ts";
import { isContainer } from "./pointers.ts";

const FREE_READS = 1_000_000;
const READS_A_VALUE = 20;

/**
 * A view of a document for one JSONPath, which throws once the query reads more than the document's size explains.
 * Each further `..`, repeated selector or `$` in a filter can multiply a query's work, and no library bounds that.
 */
export function metered(document: unknown): unknown {
  let left = FREE_READS;
  const views = new Map<object, object>();
  const handler: ProxyHandler<PlainObject> = {
    get(holder, key) {
      if (--left < 0) throw new Error(`it reads more than the limit of ${FREE_READS.toLocaleString("en")} values`);
      return viewOf(holder[key as string]);
    },
  };
  function viewOf(value: unknown): unknown {
    if (!isContainer(value)) return value;
    return views.getOrInsertComputed(value, () => {
      left += READS_A_VALUE * (Array.isArray(value) ? value : Object.keys(value)).length;
      // A proxy must give a frozen object's own values.
      const target = Object.isFrozen(value) ? (Array.isArray(value) ? [...value] : { ...value }) : value;
      return new Proxy(target, handler as ProxyHandler<object>);
    });
  }
  return viewOf(document);
}
