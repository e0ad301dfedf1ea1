import { type McpManifest, mediaKind, own, type Param, type PlainObject, setOwn } from "@toolweft/manifest";
import type { Draft } from "../../request/draft.ts";
import { templateOf } from "../../request/path.ts";
import { matchPath } from "../../request/routes.ts";
import { argumentSchema, type HandledOperation, parameterDefaults } from "../contract/operations.ts";
import { BadRequest } from "../errors.ts";
import { describeMismatch } from "../schema/checker.ts";
import { declaredPart } from "../schema/declared-part.ts";
import { readBody, readEncodedForm } from "./body.ts";
import { type Named, PairReader } from "./pairs.ts";
import { readPathValue } from "./path.ts";
import { decodeHeader, decodePercents, decodeQuery, readDelimited, splitPair } from "./texts.ts";
import { Values } from "./values.ts";

/** A handler's input. Every call is read from its request, so that it is the same whichever way the call came. */
export function readInput(manifest: McpManifest, handled: HandledOperation, draft: Draft): PlainObject {
  const { operation, inputSchema } = handled;
  const values = new Values(inputSchema);
  const read = parameterReader(manifest, handled, draft, values);
  const defaults = parameterDefaults(handled);

  const input: PlainObject = {};
  for (const param of operation.params) {
    const { argument } = param;
    if (argument === undefined) continue;
    const given = read(param, argumentSchema(inputSchema, argument));
    const value = given === undefined ? defaults.get(argument) : given;
    if (value !== undefined) setOwn<unknown>(input, argument, value);
  }
  const wrong = values.checker.mismatch(inputSchema, input);
  if (wrong) throw new BadRequest(`${describeMismatch(wrong)}.`);
  return declaredPart([inputSchema], input, values.checker) as PlainObject;
}

function parameterReader(
  { sources }: McpManifest,
  { operation, inputSchema }: HandledOperation,
  draft: Draft,
  values: Values,
): (param: Param, schema: unknown) => unknown {
  const named = new Map(
    operation.params.map((param): [Param, Named] => [
      param,
      { ...param, schema: argumentSchema(inputSchema, param.argument ?? "") },
    ]),
  );
  const readers = new Map<string, PairReader>();
  function readerFor(place: "query" | "cookie", isRaw: boolean): PairReader {
    const known = readers.get(place + isRaw);
    if (known) return known;
    // An exploded object must not take a credential, or a key of the path's own query, for one of its fields.
    const reserved = [
      ...Object.values(own(sources, operation.source)?.securitySchemes ?? {}).flatMap((scheme) =>
        scheme.type === "apiKey" && scheme.in === place ? scheme.name : [],
      ),
      ...templateOf(operation).query.map(([start = ""]) => splitPair(start, decodeQuery)[0]),
    ];
    const names = [
      ...[...named].flatMap(([param, field]) => (param.in === place ? field : [])),
      ...reserved.map((name) => ({ name, schema: undefined })),
    ];
    const pairs =
      place === "query"
        ? draft.query.map((part) => splitPair(part, decodeQuery))
        : cookiesOf(draft).map((part) => splitPair(part, decodeCookieName));
    const decode = place === "query" ? decodeQuery : isRaw ? decodeHeader : decodePercents;
    const reader = new PairReader(values, pairs, decode, names);
    readers.set(place + isRaw, reader);
    return reader;
  }

  return (param, schema) => {
    const { name, mediaType } = param;
    switch (param.in) {
      case "path": {
        const raw = matchPath(operation, draft.path)?.get(name) ?? inPathQuery(name);
        return raw === undefined ? undefined : readPathValue(values, schema, param, raw);
      }
      case "header": {
        const raw = own(draft.headers, name.toLowerCase());
        if (raw === undefined) return undefined;
        if (mediaType) return values.inMedia(schema, decodeHeader(raw), mediaType, name);
        return readDelimited(values, schema, raw, param, decodeHeader);
      }
      case "querystring":
        if (draft.query.length === 0) return undefined;
        if (!mediaType || mediaKind(mediaType) === "form") return readEncodedForm(values, schema, param, draft.query);
        return values.inMedia(schema, decodePercents(draft.query.join("&")), mediaType, name);
      case "body":
        return readBody(values, schema, param, draft);
      default:
        return readerFor(param.in, param.style === "cookie").styled(named.get(param) as Named);
    }
  };

  /** A placeholder may stand in the path's own query, as in `/search?q={term}`. */
  function inPathQuery(name: string): string | undefined {
    const [start, , end = ""] = templateOf(operation).query.find((pair) => pair[1] === name) ?? [];
    const pair = start && draft.query.find((part) => part.startsWith(start) && part.endsWith(end));
    return pair ? pair.slice(start.length, pair.length - end.length) : undefined;
  }
}

const cookiesOf = ({ headers, cookies }: Draft): string[] => [...(headers.cookie?.split(/; */) ?? []), ...cookies];

/** Other applications' cookies come along, and a stray percent sign in one is no reason to refuse the call. */
function decodeCookieName(raw: string): string {
  try {
    return decodePercents(raw);
  } catch {
    return raw;
  }
}
