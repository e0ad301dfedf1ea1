import { mediaKind, type PlainObject, toPointer } from "@toolweft/manifest";
import { isCoerced } from "./coercion.ts";
import { objectOf, resolve } from "./documents.ts";
import type { Objection, PrismOperation } from "./prism.ts";
import type { Request } from "./request.ts";

/** From the one that counts most against us. */
const PARTIES = ["toolweft", "description", "generator", "validator"] as const;

export type Party = (typeof PARTIES)[number];

export interface Cause {
  party: Party;
  name: string;
}

interface Call {
  request: Request;
  operation: PrismOperation;
  args: PlainObject;
}

type Rule = (objection: Objection, call: Call) => boolean;

const typeOf = ({ headers }: Request): string => headers["content-type"] ?? "";
const isForm = (request: Request): boolean => ["form", "multipart"].includes(mediaKind(typeOf(request)));
const wantsStructure = ({ code, message }: Objection): boolean =>
  code === "type" && /must be (array|object)(,null)?$/.test(message);
const wantsStructuredBody = (objection: Objection): boolean =>
  objection.path.join() === "body" && wantsStructure(objection);
const missesBody = ({ message }: Objection): boolean => message === "Body parameter is required";
const missing = ({ message }: Objection): string => /must have required property '(.*)'$/.exec(message)?.[1] ?? "";
const queryParameter = ({ path }: Objection, { request }: PrismOperation) =>
  request.query?.find(({ name }) => path[0] === "query" && name.toLowerCase() === path[1]);

/** Each was written after reading the requests that it covers, and Prism's source. */
const RULES: Record<Party, Record<string, Rule>> = {
  validator: {
    "cannot compile a schema": ({ code }) => code === "compile",
    "checks XML or YAML text as a JSON value": (objection, { request }) =>
      wantsStructuredBody(objection) && /[/+-](xml|yaml)\b/.test(typeOf(request)),
    "does not read a form's list or object"(objection, { request, args }) {
      const [place, field = "", deeper] = objection.path;
      const given = objectOf(args.body)[field];
      if (place !== "body" || deeper || !isForm(request) || typeof given !== "object" || given === null) return false;
      return wantsStructure(objection) || objection.code === "anyOf" || missing(objection) in given;
    },
    "makes up an object that a form does not hold": ({ code, path }, { request, args }) =>
      code === "required" &&
      path[0] === "body" &&
      path.length > 1 &&
      isForm(request) &&
      resolve(args, `#${toPointer(...path)}`) === undefined,
    "reads a structure inside a query value as a string": (objection) =>
      objection.path[0] === "query" && objection.path.length > 2 && wantsStructure(objection),
    "finds a deepObject's list empty unless it has indexes": (objection, { operation }) =>
      objection.code === "minItems" &&
      objection.path.length > 2 &&
      queryParameter(objection, operation)?.style === "deepObject",
    "misses a field with a capital in a query's object": (objection, { request, operation }) =>
      queryParameter(objection, operation)?.schema?.type === "object" &&
      /[A-Z]/.test(missing(objection)) &&
      new URL(request.url).searchParams.has(missing(objection)),
    "takes null, false, 0 or an empty form for no body": (objection, { request }) =>
      missesBody(objection) && (isForm(request) ? request.body === "" : /^(null|false|0)$/.test(request.body ?? "")),
    "takes a number for a string too, in a oneOf": isCoerced,
    "cannot part two placeholders in one segment": ({ path }, { operation }) =>
      path[0] === "path" && /\}\.?\{\w/.test(operation.path),
  },
  generator: {},
  description: {
    "AWS's query protocol, which it misstates"(objection, { request, operation }) {
      if (!operation.path.includes("#Action=")) return false;
      if (isForm(request)) return objection.message === "Supported content types: text/xml";
      const [place, name = missing(objection)] = objection.path;
      const declared = operation.request.query?.find((each) => each.name.toLowerCase() === name.toLowerCase());
      return place === "query" && /array|object/.test(String(declared?.schema?.type));
    },
    "a placeholder in another syntax than OpenAPI's": ({ path }, { operation }) =>
      ["route", "path"].includes(path[0] ?? "") && /\/[:#]\w+(\/|$)|\{\./.test(operation.path),
    "a form that is declared as a string": ({ message }, { request }) =>
      message === "Request body must be string" && isForm(request),
    "text or bytes that are declared as an object": (objection, { request }) =>
      wantsStructuredBody(objection) && ["text", "binary"].includes(mediaKind(typeOf(request))),
  },
  toolweft: {
    "a required body on GET is not sent": (objection, { request }) => missesBody(objection) && request.method === "GET",
    "a body is sent in a type that is not declared": ({ message }) => message.startsWith("Supported content types"),
    "a required token parameter is sent as the bearer token": (objection, { request }) =>
      objection.path.length === 1 && /token$/i.test(missing(objection)) && "authorization" in request.headers,
    "bytes are sent raw where base64 is declared": ({ path, code }, { request }) =>
      path.join() === "body" && ["format", "pattern"].includes(code) && mediaKind(typeOf(request)) === "binary",
  },
};

/** An objection that no rule explains is ours. */
export function explain(objection: Objection, call: Call): Cause {
  for (const party of PARTIES.toReversed()) {
    const [name] = Object.entries(RULES[party]).find(([, explains]) => explains(objection, call)) ?? [];
    if (name) return { party, name };
  }
  return { party: "toolweft", name: "unexplained" };
}

export function weightiest(causes: Cause[]): Cause | undefined {
  return causes.toSorted((a, b) => PARTIES.indexOf(a.party) - PARTIES.indexOf(b.party))[0];
}
