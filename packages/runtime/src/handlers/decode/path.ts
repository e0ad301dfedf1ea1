import type { Param } from "@toolweft/manifest";
import { PairReader } from "./pairs.ts";
import { decodePercents, readDelimited, splitPair } from "./texts.ts";
import type { Values } from "./values.ts";

export function readPathValue(values: Values, schema: unknown, param: Param, raw: string): unknown {
  const { name, style, explode = false, mediaType } = param;
  if (mediaType) return values.inMedia(schema, decodePercents(raw), mediaType, name);
  if (style !== "matrix") {
    return readDelimited(values, schema, style === "label" ? raw.slice(1) : raw, param, decodePercents);
  }
  const named = { name, schema, explode };
  const pairs = raw.slice(1).split(";");
  const reader = new PairReader(
    values,
    pairs.map((pair) => splitPair(pair, decodePercents)),
    decodePercents,
    [named],
  );
  return reader.styled(named);
}
