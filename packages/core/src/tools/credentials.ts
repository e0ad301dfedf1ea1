import { memo, once, own, type SecurityRequirement, type SecurityScheme, setOwn, snakeCase } from "@toolweft/manifest";
import type { Api, ApiOperation, ApiParameter } from "../api/model.ts";
import { KEY_PLACES } from "../api/security.ts";
import { unlessBroken } from "../problems.ts";
import { Names } from "../text/names.ts";
import { credentialKind, mayNameCredential } from "./credential-inputs.ts";

type KeyScheme = Extract<SecurityScheme, { type: "apiKey" }>;

/** Which inputs are credentials, and how they are sent in place of arguments. */
export interface Credentials {
  /** The declared schemes, and one for each credential input that none of them would send. */
  schemes(): Record<string, SecurityScheme>;
  of(operation: ApiOperation): { inputs: Set<ApiParameter>; security: SecurityRequirement[]; hasToken: boolean };
}

export function credentialsOf(api: Api): Credentials {
  const declared = new Map(
    Object.entries(api.securitySchemes).flatMap(([name, scheme]) =>
      scheme.type === "apiKey" ? [[slotOf(scheme), name]] : [],
    ),
  );
  const schemesOf = (security: SecurityRequirement[]): SecurityScheme[] =>
    security.flatMap(Object.keys).flatMap((name) => own(api.securitySchemes, name) ?? []);
  const hasBearer = (security: SecurityRequirement[]): boolean => schemesOf(security).some(isBearer);

  const isDeclared = (input: ApiParameter): boolean => declared.has(slotOf(input));
  const isSuspect = memo(
    (name: string) => mayNameCredential(name) || KEY_PLACES.some((place) => declared.has(slotOf({ in: place, name }))),
  );

  function isCredential(input: ApiParameter, operation: ApiOperation): boolean {
    if (isDeclared(input)) return true;
    const kind = credentialKind(input, operation);
    if (kind !== "token" || input.in !== "query" || input.required) return kind !== undefined;
    // Where keys or passwords sign the call, an optional token is more likely another service's, given as data.
    const schemes = schemesOf(operation.security);
    return schemes.length === 0 || schemes.some(isBearer);
  }

  const inputsOf = memo((operation: ApiOperation): ApiParameter[] =>
    operation.hasParameter(isSuspect) ? operation.parameters().filter((input) => isCredential(input, operation)) : [],
  );

  /** The credential inputs that no scheme of the operation stands in for. */
  function unsent(operation: ApiOperation): ApiParameter[] {
    const standsIn = (scheme: SecurityScheme, input: ApiParameter): boolean => {
      if (slotOf(scheme) === slotOf(input)) return true;
      if (isDeclared(input)) return false;
      return credentialKind(input, operation) === "token"
        ? isBearer(scheme) && !mayBeSecondToken(input)
        : scheme.type === "apiKey" && !input.required;
    };
    return inputsOf(operation).filter(
      (input) => !schemesOf(operation.security).some((scheme) => standsIn(scheme, input)),
    );
  }

  // Every operation is looked at, so that a scheme's name does not depend on which tool is asked for first.
  const all = once(() => {
    const schemes = { ...api.securitySchemes };
    const names = new Map(declared);
    const taken = new Names(Object.keys(schemes).map(snakeCase));
    for (const input of api.operations.flatMap((operation) => unlessBroken(() => unsent(operation)) ?? [])) {
      if (names.has(slotOf(input))) continue;
      const name = taken.take(snakeCase(input.name));
      names.set(slotOf(input), name);
      const scheme: KeyScheme = { type: "apiKey", in: input.in as KeyScheme["in"], name: input.name, inferred: true };
      setOwn(schemes, name, slotOf(input) === "header authorization" ? { ...scheme, bearer: true } : scheme);
    }
    return { schemes, names };
  });

  return {
    schemes: () => all().schemes,
    of(operation) {
      let { security } = operation;
      for (const input of unsent(operation)) {
        // It may as well be the bearer token by another name, so that token alone must still do.
        const isSpare =
          mayBeSecondToken(input) &&
          !isDeclared(input) &&
          credentialKind(input, operation) === "token" &&
          hasBearer(operation.security);
        const name = all().names.get(slotOf(input)) as string;
        security = isSpare ? preferringAll(security, [name]) : including(security, name, input);
      }
      const inputs = inputsOf(operation);
      const needed = inputs.flatMap((input) => (input.required && declared.get(slotOf(input))) || []);
      security = preferringAll(security, needed);
      return { inputs: new Set(inputs), security, hasToken: hasBearer(security) };
    },
  };
}

/** Where a credential is written. */
function slotOf(input: Pick<ApiParameter, "in" | "name"> | SecurityScheme): string {
  if ("in" in input) return `${input.in} ${input.in === "header" ? input.name.toLowerCase() : input.name}`;
  return input.type === "mutualTLS" ? "" : "header authorization";
}

function isBearer(scheme: SecurityScheme): boolean {
  return slotOf(scheme) === "header authorization" && !(scheme.type === "http" && scheme.scheme === "basic");
}

/** Some APIs want a user's `X-Token` beside the application's bearer token. A plain `token`, like Slack's, is that one. */
function mayBeSecondToken({ in: place, name, required }: ApiParameter): boolean {
  return required && place === "header" && !/^(token|authorization)$/i.test(name);
}

/** A required input joins every alternative. An optional one is a further alternative, and a header may be both. */
function including(security: SecurityRequirement[], name: string, input: ApiParameter): SecurityRequirement[] {
  const alone = { [name]: [] };
  const joined = security.map((requirement) => ({ ...requirement, ...alone }));
  if (input.required) return joined.length > 0 ? joined : [alone];
  const [first] = security;
  return input.in === "header" && first && Object.keys(first).length > 0
    ? [{ ...first, ...alone }, ...security, alone]
    : [...security, alone];
}

/** Schemes whose inputs are required go together, though `security` has them as alternatives. Those still follow. */
function preferringAll(security: SecurityRequirement[], names: string[]): SecurityRequirement[] {
  if (names.length === 0) return security;
  const all = Object.fromEntries(names.map((name) => [name, []]));
  const keyOf = (requirement: SecurityRequirement): string => JSON.stringify(Object.keys(requirement).sort());
  const joined = security.map((requirement) => ({ ...all, ...requirement }));
  if (joined.every((requirement, index) => keyOf(requirement) === keyOf(security[index] ?? {}))) return security;
  return [...new Map([...joined, ...security].map((requirement) => [keyOf(requirement), requirement])).values()];
}
