export { ByteCollector, bytesUpTo, concatBytes, utf8Text } from "./bytes.ts";
export type * from "./calls.ts";
export { allOperations, asCatalogue, type Catalogue, type CatalogueEntry } from "./catalogue.ts";
export type * from "./curation-format.ts";
export type * from "./format.ts";
export { EXPLICIT_NULL, HOSTS, type HostLimits, type HostName, SERVER_TOOL_NAMES } from "./hosts.ts";
export {
  hasLongNumber,
  parseJson,
  parseNumber,
  reformatJson,
  stringifyJson,
  structureIn,
  withEveryDigit,
  withPortableNumbers,
} from "./json.ts";
export { matchInLinearTime } from "./linear-matching.ts";
export { isLoopback, isUrl, normalPath, percentDecoded, resolveLocation } from "./locations.ts";
export { MAX_DOCUMENT_BYTES, manifestText, manifestTooLarge } from "./manifest-text.ts";
export { type MediaKind, mediaEssence, mediaKind } from "./media-types.ts";
export { memo, once } from "./memo.ts";
export { meter, metered } from "./metered.ts";
export { isIdempotentMethod, isRead, isSafeMethod } from "./methods.ts";
export { didYouMean, nearestNames, snakeCase } from "./names.ts";
export { compact, isDeeperThan, isObject, mapScalars, mapValues, own, type PlainObject, setOwn } from "./objects.ts";
export type * from "./page-setup.ts";
export { isManifest, MANIFEST_VERSION, parseManifest } from "./parse-manifest.ts";
export { isContainer, tokensOf, toPointer, valueAt } from "./pointers.ts";
export {
  type ErrorDetails,
  formatProblem,
  messageOf,
  type OnProblem,
  type Problem,
  ToolweftError,
} from "./problems.ts";
export { readableText, responseText } from "./response-text.ts";
export { brokenFlag, declaredResponse, retryAfterMs } from "./responses.ts";
export { errorResult, RUN_META_KEY, structureOf, textBlock } from "./results.ts";
export { estimateTokens, estimateToolTokens } from "./tokens.ts";
export type * from "./workflow-format.ts";
export type * from "./workflows.ts";
