import { type Operation, own } from "@toolweft/manifest";
import type { Draft } from "../../request/draft.ts";
import { textOf } from "../../request/encoding.ts";
import { templateOf } from "../../request/path.ts";
import { decodeHeader, decodeQuery, splitPair } from "../decode/texts.ts";

/** Clients write these in their own ways, whatever value the description gives. */
const NEGOTIATING = /^(accept|accept-charset|accept-encoding|content-type|transfer-encoding)$/i;

/** How many of the values that the description pins a request has, or -1 if it has another for one of them. */
export function pinnedMatches(operation: Operation, { query, headers }: Draft): number {
  const sent = (name: string): string | undefined =>
    query.map((part) => splitPair(part, decodeQuery)).find(([key]) => key === name)?.[1];
  const inPath = templateOf(operation)
    .query.filter((pair) => pair.length === 1)
    .map(([pair = ""]) => splitPair(pair, decodeQuery))
    .map(([name, raw]) => ({ given: sent(name), wanted: decodeQuery(raw), decode: decodeQuery }));
  const inParams = operation.params
    .filter(
      ({ argument, value, name }) => argument === undefined && typeof value !== "object" && !NEGOTIATING.test(name),
    )
    .flatMap(({ in: place, name, value }) => {
      const wanted = textOf(value);
      if (place === "query") return { given: sent(name), wanted, decode: decodeQuery };
      return place === "header" ? { given: own(headers, name.toLowerCase()), wanted, decode: decodeHeader } : [];
    });
  const present = [...inPath, ...inParams].filter(({ given }) => given !== undefined);
  return present.every(({ given = "", wanted, decode }) => decode(given) === wanted) ? present.length : -1;
}
