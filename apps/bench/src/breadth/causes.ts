import { mediaKind } from "@toolweft/manifest";
import type { Objection, PrismOperation } from "./prism.ts";
import type { Request } from "./request.ts";

/** From the one that counts most against us. */
const PARTIES = ["toolweft", "description", "generator", "validator"] as const;

export type Party = (typeof PARTIES)[number];

export interface Cause {
  party: Party;
  name: string;
}

interface Rule extends Cause {
  explains(objection: Objection, request: Request, operation: PrismOperation): boolean;
}

const kindOf = ({ headers }: Request) => mediaKind(headers["content-type"] ?? "");
const isForm = (request: Request): boolean => ["form", "multipart"].includes(kindOf(request));
const wantsStructure = ({ code, message }: Objection): boolean =>
  code === "type" && /must be (array|object)(,null)?$/.test(message);
const missesBody = ({ message }: Objection): boolean => message === "Body parameter is required";

/** Each was written after reading the requests that it covers, and Prism's source. */
const RULES: Rule[] = [
  {
    party: "validator",
    name: "cannot compile a schema",
    explains: ({ code }) => code === "compile",
  },
  {
    party: "validator",
    name: "checks XML text as a JSON value",
    explains: (objection, request) =>
      objection.path.join() === "body" && wantsStructure(objection) && kindOf(request) === "xml",
  },
  {
    party: "validator",
    name: "reads a form's list or object as one string",
    explains: (objection, request) =>
      objection.path[0] === "body" && objection.path.length === 2 && wantsStructure(objection) && isForm(request),
  },
  {
    party: "validator",
    name: "reads a structure inside a query value as a string",
    explains: (objection) => objection.path[0] === "query" && objection.path.length > 2 && wantsStructure(objection),
  },
  {
    party: "validator",
    name: "takes a body of null, false or 0 for none",
    explains: (objection, { body = "" }) => missesBody(objection) && ["null", "false", "0"].includes(body),
  },
  {
    party: "validator",
    name: "cannot part two placeholders that touch",
    explains: ({ path }, _, operation) => path[0] === "path" && operation.path.includes("}{"),
  },
  {
    party: "description",
    name: "a placeholder in another syntax than OpenAPI's",
    explains: ({ path }, _, operation) =>
      ["route", "path"].includes(path[0] ?? "") && /\/[:#]\w+(\/|$)/.test(operation.path),
  },
  {
    party: "description",
    name: "a list whose enum holds single values",
    explains: ({ code, path }, _, operation) =>
      code === "enum" &&
      path.length === 2 &&
      (operation.request.query ?? []).some(
        ({ name, schema }) => name.toLowerCase() === path[1] && schema?.type === "array" && "enum" in schema,
      ),
  },
  {
    party: "description",
    name: "a form that is declared as a string",
    explains: ({ message }, request) => message === "Request body must be string" && isForm(request),
  },
  {
    party: "toolweft",
    name: "a required body on GET is not sent",
    explains: (objection, { method }) => missesBody(objection) && method === "GET",
  },
  {
    party: "toolweft",
    name: "a body is sent in a type that is not declared",
    explains: ({ message }) => message.startsWith("Supported content types"),
  },
];

/** An objection that no rule explains is ours. */
export function explain(objection: Objection, request: Request, operation: PrismOperation): Cause {
  const { party = "toolweft", name = "unexplained" } =
    RULES.find((rule) => rule.explains(objection, request, operation)) ?? {};
  return { party, name };
}

export function weightiest(causes: Cause[]): Cause | undefined {
  return causes.toSorted((a, b) => PARTIES.indexOf(a.party) - PARTIES.indexOf(b.party))[0];
}
