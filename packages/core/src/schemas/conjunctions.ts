import { memo } from "@toolweft/manifest";
import { LIMITS } from "../limits.ts";
import type { SourceSchema } from "./flat-schema.ts";
import type { Both } from "./merge.ts";

/**
 * Gives the way to join two subschemas while `holder` is merged. The same members give the same object, however they
 * were paired and repeated, so that merging recursive schemas comes to an end.
 */
export function conjunctions(): (holder: SourceSchema) => Both {
  const byMembers = new Map<string, SourceSchema>();
  const membersOf = new Map<SourceSchema, SourceSchema[]>();
  let sources = 0;
  const idOf = memo((_: SourceSchema) => sources++);
  let nested = 0;

  return (holder) => (first, second) => {
    const all = [first, second].flatMap((source) => membersOf.get(source) ?? [source]);
    // Of a repeated member the last counts, since later ones override.
    const members = [...new Set(all.reverse())].reverse();
    const key = members.map(idOf).join();
    if (!byMembers.has(key)) {
      if (membersOf.has(holder) && ++nested > LIMITS.nestedMerges) return second;
      const conjunction = { allOf: members };
      byMembers.set(key, conjunction);
      membersOf.set(conjunction, members);
    }
    return byMembers.get(key);
  };
}
