import {
  type FlowValue,
  isObject,
  mediaEssence,
  mediaKind,
  messageOf,
  type Operation,
  type Param,
  parseJson,
  type StepBody,
  toPointer,
} from "@toolweft/manifest";
import type { Node } from "../document/node.ts";
import { MAX_NESTING } from "../limits.ts";
import { startsExpression } from "../syntax/expression.ts";
import { quoteBareExpressions } from "../syntax/template.ts";
import { kindOf } from "../values/request.ts";
import { compileQuery, readType, SELECTOR_TYPES } from "./query.ts";
import type { WrittenParameter } from "./reusable.ts";
import { BROKEN, type Site } from "./site.ts";
import { compileValue } from "./value.ts";

/** `parameters` may hold a Content-Type header, and fields with `in: body`, which some tools allow. */
export function compileBody(
  step: Node,
  parameters: readonly WrittenParameter[],
  operation: Operation,
  site: Site,
): StepBody | undefined {
  const node = step.get("requestBody");
  const declared = operation.params.find((param) => param.in === "body");
  const fields = parameters.filter(({ place }) => place === "body");
  const replacements = node.get("replacements").items();
  if (node.isPresent) node.hasShape(["contentType", "payload", "replacements", "description"]);
  if (node.get("payload").value === undefined && replacements.length + fields.length === 0) {
    const lacksBody = declared?.required && declared.value === undefined;
    return lacksBody
      ? step.warn(
          "missing-body",
          `${operation.id} needs a body, but none is sent.`,
          "Add a requestBody with a payload.",
        )
      : undefined;
  }
  if (operation.method === "GET" || operation.method === "HEAD") {
    return node.warn("ignored-body", `No body is sent with ${operation.method}.`, "Use parameters.");
  }

  const header = parameters.find(({ place, name }) => place === "header" && name.toLowerCase() === "content-type");
  const contentType = node.get("contentType").text() ?? header?.value.text();
  if (node.get("contentType").isPresent && contentType?.includes("$")) {
    node
      .get("contentType")
      .error("invalid-field", "A contentType takes no expression.", "Send a Content-Type header parameter.");
  }
  const param = bodyParam(declared, contentType?.includes("$") ? undefined : contentType);
  const payload = node.get("payload").value === undefined ? node.as({}) : node.get("payload");
  return {
    param,
    payload: compilePayload(payload, param, site),
    replacements: [
      ...replacements.flatMap((replacement) => compileReplacement(replacement, param, site) ?? []),
      ...fields.map(({ name, node: field, value }) => {
        field.nonStandard('"in: body"', "the field in requestBody.payload");
        return {
          target: { language: "jsonpointer" as const, parts: [toPointer(name)] },
          value: compileValue(value, site),
        };
      }),
    ],
  };
}

function bodyParam(declared: Param | undefined, mediaType: string | undefined): Param {
  const param: Param = declared ?? { in: "body", name: "body" };
  if (mediaType === undefined) return param;
  const isDeclared = mediaEssence(mediaType) === mediaEssence(param.mediaType ?? "application/json");
  if (isDeclared || (param.binary && mediaKind(mediaType) === "binary")) return { ...param, mediaType };
  const { binary: _binary, encoding: _encoding, ...plain } = param;
  return { ...plain, mediaType };
}

/** A body or a whole query. A JSON template becomes a structure, which no value can reshape. */
export function compilePayload(node: Node, param: Param, site: Site): FlowValue {
  const { value: text } = node;
  const kind = kindOf(param);
  if (typeof text !== "string" || startsExpression(text)) {
    const payload = compileValue(node, site);
    if (kind !== "xml" || !isObject(text) || payload.kind === "selector") return payload;
    return (
      node.error("invalid-payload", "An XML payload must be text.", "Write the XML, with {$…} for its values.") ??
      BROKEN
    );
  }
  const holdsFields = (kind === "form" || kind === "multipart") && /^\s*\{\s*"/.test(text);
  // A block scalar ends in a line break that is no part of the last value.
  if (kind === "form" && !holdsFields) return compileValue(node.as(text.replace(/\n$/, "")), site);
  if (kind !== "json" && !holdsFields) return compileValue(node, site);

  let structure: unknown;
  try {
    structure = parseJson(quoteBareExpressions(text));
    if (depthOf(structure) > MAX_NESTING)
      throw new Error(`it is nested deeper than the limit of ${MAX_NESTING} levels`);
  } catch (error) {
    const problem = [
      "invalid-payload",
      `The payload is not JSON: ${messageOf(error)}.`,
      "Mend it, or give its contentType.",
    ] as const;
    if (text.includes("{$")) return node.error(...problem) ?? BROKEN;
    return node.warn(...problem) ?? { kind: "literal", value: text };
  }
  const payload = compileValue(node.as(structure), site);
  const staysAsWritten = payload.kind === "literal" && param.in === "body" && !holdsFields && !text.includes("$");
  const isText = payload.kind === "literal" && typeof payload.value === "string";
  return staysAsWritten || isText ? { kind: "literal", value: text } : payload;
}

function depthOf(value: unknown, above = 0): number {
  if (typeof value !== "object" || value === null || above > MAX_NESTING) return above;
  return Object.values(value).reduce((deepest: number, item) => Math.max(deepest, depthOf(item, above + 1)), above);
}

function compileReplacement(node: Node, param: Param, site: Site): StepBody["replacements"][number] | undefined {
  if (!node.hasShape(["target", "targetSelectorType", "value"])) return undefined;
  const target = node.need("target").text();
  if (node.get("value").value === undefined) node.need("value");
  if (target === undefined) return undefined;
  const assumed = kindOf(param) === "xml" ? "xpath" : target.startsWith("$") ? "jsonpath" : "jsonpointer";
  const language = readType(node.get("targetSelectorType"), SELECTOR_TYPES) ?? assumed;
  const query = language === "jsonpointer" ? target.replace(/^#/, "") : target;
  return {
    target: compileQuery(language, query, node.get("target"), site),
    value: compileValue(node.get("value"), site),
  };
}
