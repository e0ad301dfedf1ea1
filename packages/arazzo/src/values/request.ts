import {
  type BoundParam,
  type FlowValue,
  type MediaKind,
  mediaKind,
  messageOf,
  type Param,
  type RequestStep,
  type StepBody,
  structureIn,
  type TemplatePart,
} from "@toolweft/manifest";
import { selectingLanguageOf } from "../queries/languages.ts";
import { queryText } from "../queries/query-text.ts";
import { evaluate, fill, type Scope } from "./evaluate.ts";
import { referencesIn } from "./walk.ts";

/** The values of a step's request, for the runtime's request builder. It throws when a required one is absent. */
export function bindRequest({ parameters, body }: RequestStep, scope: Scope): BoundParam[] {
  const bound = parameters.map(({ param, value }) =>
    param.in === "querystring"
      ? bindWhole(param, value, evaluateWhole(param, value, scope), scope)
      : bind(param, value, scope),
  );
  if (body) bound.push(bindWhole(body.param, body.payload, withReplacements(body, scope), scope));
  return bound.filter(({ value }) => value !== undefined);
}

export function kindOf({ in: place, mediaType }: Param): MediaKind {
  return mediaType ? mediaKind(mediaType) : place === "body" ? "json" : "form";
}

function bind(param: Param, source: FlowValue, scope: Scope): BoundParam {
  const value = evaluate(source, scope);
  // Null can be sent only in a media type.
  if (value === undefined || (value === null && !param.mediaType)) refuseIfRequired(param, source, scope);
  return { param, value };
}

function refuseIfRequired(param: Param, source: FlowValue, scope: Scope): void {
  if (!param.required || param.value !== undefined) return;
  throw absent(param.in === "body" ? "The body" : `The ${param.in} parameter "${param.name}"`, source, scope);
}

function absent(needed: string, source: FlowValue, scope: Scope): Error {
  const missing = referencesIn([source]).find((reference) => (evaluate(reference, scope) ?? null) === null);
  return new Error(`${needed} is required, but ${missing?.text ?? "its value"} gave nothing.`);
}

/** Text for the body or the whole query is sent as it is, unless the operation's own rules must still encode it. */
function bindWhole(param: Param, source: FlowValue, value: unknown, scope: Scope): BoundParam {
  if (value === undefined) refuseIfRequired(param, source, scope);
  if (typeof value !== "string") return { param, value };
  if (source.kind === "literal") return { param, value, verbatim: true };
  if (kindOf(param) === "json") return { param, value: structureIn(value) ?? value };
  return { param, value, verbatim: source.kind === "template" || !param.binary };
}

function evaluateWhole(param: Param, source: FlowValue, scope: Scope): unknown {
  if (source.kind !== "template") return evaluate(source, scope);
  const kind = kindOf(param);
  if (kind === "form") {
    const pairs = splitPairs(source.parts).map((pair) =>
      fill(pair, (part) => evaluate(part, scope), encodeURIComponent),
    );
    return pairs.filter(Boolean).join("&");
  }
  const valueOfPart = (part: FlowValue): unknown => {
    const value = evaluate(part, scope);
    // Text has no field to leave out, so an input that was not given leaves a gap.
    if (value !== undefined || (part.kind === "reference" && part.from === "inputs")) return value ?? "";
    throw absent("Each value of a text body", part, scope);
  };
  return fill(source.parts, valueOfPart, ESCAPES[kind]);
}

function splitPairs(parts: readonly TemplatePart[]): TemplatePart[][] {
  const pairs: TemplatePart[][] = [[]];
  for (const part of parts) {
    const [first = "", ...others] = typeof part === "string" ? part.split("&") : [part];
    pairs.at(-1)?.push(first);
    pairs.push(...others.map((other) => [other]));
  }
  return pairs;
}

// A JSON template is compiled to a structure, so it needs no escapes.
const ESCAPES: Partial<Record<MediaKind, (text: string, before: string) => string>> = {
  xml(text, before) {
    const inCdata = before.lastIndexOf("<![CDATA[") > before.lastIndexOf("]]>");
    if (inCdata) return text.replaceAll("]]>", "]]]]><![CDATA[>");
    const entities: Record<string, string> = { "<": "lt", ">": "gt", "&": "amp", '"': "quot", "'": "apos" };
    return text.replace(/[<>&"']/g, (character) => `&${entities[character]};`);
  },
  multipart(text) {
    if (/^--/m.test(text)) throw new Error('A value in a multipart template cannot have a line that starts with "--".');
    return text;
  },
};

function withReplacements({ param, payload, replacements }: StepBody, scope: Scope): unknown {
  let body = evaluateWhole(param, payload, scope);
  for (const replacement of replacements) {
    const value = evaluate(replacement.value, scope);
    if (value === undefined) continue;
    if (typeof body === "string" && kindOf(param) === "form") body = formFields(body);
    const target = queryText(replacement.target, (part) => evaluate(part, scope));
    try {
      body = selectingLanguageOf(replacement.target, scope.languages).replace(target, body, value);
    } catch (error) {
      throw new Error(`The replacement at ${target} failed: ${messageOf(error)}.`);
    }
  }
  return body;
}

function formFields(form: string): unknown {
  const pairs = new URLSearchParams(form);
  const entries = [...pairs].map(([name, value]) => [name, pairs.getAll(name).length > 1 ? pairs.getAll(name) : value]);
  return Object.fromEntries(entries);
}
