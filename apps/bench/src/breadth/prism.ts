import { createRequire } from "node:module";
import { messageOf, type PlainObject } from "@toolweft/manifest";
import type { Request } from "./request.ts";

export interface Objection {
  /** Starts with `route`, `security`, `path`, `query`, `header` or `body`, or is empty for the body as a whole. */
  path: string[];
  code: string;
  message: string;
}

export interface PrismParameter {
  name: string;
  schema?: PlainObject;
  style?: string;
  explode?: boolean;
}

/** What the sweep reads of an operation in Prism's form. */
export interface PrismOperation {
  path: string;
  request: { path?: PrismParameter[]; query?: PrismParameter[]; body?: { contents?: { mediaType: string }[] } };
}

interface Either {
  left?: { path?: string[]; code?: string | number; message: string; severity?: number }[];
}

const inPrism = createRequire(createRequire(import.meta.url).resolve("@stoplight/prism-http"));
const { getHttpOperationsFromSpec } = inPrism("./utils/operations");
const { validateInput, validateSecurity } = inPrism("./validator");
const route = inPrism("./router").default;

// Prism accepts anything for a schema that it cannot compile, which must not count as accepted.
let compileError: unknown;
const { prototype: ajv } = inPrism("ajv/dist/core").default;
const { compile } = ajv;
ajv.compile = function (...args: unknown[]) {
  try {
    return compile.apply(this, args);
  } catch (error) {
    compileError = error;
    throw error;
  }
};

/** A description's only operation. */
export async function readOperation(description: PlainObject): Promise<PrismOperation> {
  // Prism resolves references in place.
  return (await getHttpOperationsFromSpec(structuredClone(description)))[0];
}

export function objectionsTo(request: Request, resource: PrismOperation): Objection[] {
  const element = elementOf(request);
  compileError = undefined;
  const objections = [
    ...errorsIn(validateInput({ resource, element })),
    ...errorsIn(validateSecurity({ resource, element }), ["security"]),
  ];
  const unrouted = route({ resources: [resource], input: element }).left;
  if (unrouted) objections.push({ path: ["route"], code: "route", message: unrouted.message });
  if (compileError) objections.push({ path: [], code: "compile", message: messageOf(compileError).slice(0, 300) });
  return objections;
}

function errorsIn({ left = [] }: Either, place: string[] = []): Objection[] {
  // Anything less is a notice, such as of a deprecated parameter.
  const errors = left.filter(({ severity }) => severity === 0);
  return errors.map(({ path = place, code = "", message }) => ({ path, code: String(code), message }));
}

/** A request as Prism's server hands it on. */
function elementOf({ method, url, headers, body }: Request): PlainObject {
  const { pathname, searchParams } = new URL(url);
  const query = [...new Set(searchParams.keys())].map((key) => {
    const values = searchParams.getAll(key);
    return [key, values.length > 1 ? values : values[0]];
  });
  const isJson = /^[^;]*[/+]json\b/i.test(headers["content-type"] ?? "");
  return {
    method: method.toLowerCase(),
    url: { path: pathname, query: Object.fromEntries(query) },
    // The transport adds these three.
    headers: {
      "user-agent": "toolweft",
      "accept-encoding": "gzip, deflate, br",
      "content-length": String(Buffer.byteLength(body ?? "")),
      ...headers,
    },
    body: body && isJson ? JSON.parse(body) : body,
  };
}
