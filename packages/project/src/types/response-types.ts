import type { JsonSchema, Operation, ResponseSpec } from "@toolweft/manifest";
import { type BodyForm, bodyForms, defaultCoversSuccess, needsMediaType } from "@toolweft/runtime/handlers";
import { block, literal, propertyKey } from "./syntax.ts";
import { commentFor, type TypeScope, typeSource } from "./type-source.ts";

/** The schemas that an operation's bodies are checked against, by status. */
export function checkedBodies(
  operation: Operation,
  { definitions }: TypeScope,
): [status: string, schema: JsonSchema][] {
  return Object.entries(operation.responses).flatMap(([status, spec]): [string, JsonSchema][] => {
    const checked = bodyForms(operation, status, spec, definitions).filter(({ as }) => as !== "raw");
    const [first, ...more] = new Set(checked.map(({ schema }) => schema));
    return first ? [[status, more.length > 0 ? { anyOf: [first, ...more] } : first]] : [];
  });
}

/** What an operation's handler may return: a member for each status and media type. */
export function answerTypes(operation: Operation, scope: TypeScope): string[] {
  const declared = Object.entries(operation.responses);
  const all: [string, ResponseSpec][] = declared.length > 0 ? declared : [["default", {}]];
  return all.flatMap(([status, spec]) => {
    const forms = bodyForms(operation, status, spec, scope.definitions);
    const bodies = forms.map((form) => [mediaTypeMember(form, needsMediaType(forms)), bodyMember(form, scope)]);
    return (bodies.length > 0 ? bodies : [["body?: undefined;"]]).map((members) =>
      block([`status: ${statusType(operation, status)};`, ...members, headersMember(spec, scope)]),
    );
  });
}

function statusType(operation: Operation, status: string): string {
  if (/^\d+$/.test(status)) return status;
  const declared = Object.keys(operation.responses);
  const byDefault = (defaultCoversSuccess(operation) ? "2345" : "45").split("");
  const hundreds = status === "default" ? byDefault.filter((digit) => !declared.includes(`${digit}XX`)) : [status[0]];
  const except = declared.filter((other) => /^\d+$/.test(other) && hundreds.includes(other[0]));
  if (hundreds.length === 0) return "never";
  return `StatusRange<${hundreds.join(" | ")}${except.length > 0 ? `, ${except.join(" | ")}` : ""}>`;
}

function mediaTypeMember({ mediaType }: BodyForm, isNeeded: boolean): string {
  const parts = mediaType.split("*").map((part) => part.replace(/[^\w/.+-]/g, ""));
  const type = parts.length > 1 ? `\`${parts.join(`\${string}`)}\`` : literal(mediaType);
  return `mediaType${isNeeded ? "" : "?"}: ${type};`;
}

const bodyMember = ({ as, schema }: BodyForm, scope: TypeScope): string =>
  `body: ${as === "raw" ? "string | Uint8Array" : typeSource(schema, scope)};`;

function headersMember({ headers = {} }: ResponseSpec, scope: TypeScope): string {
  const declared = Object.entries(headers);
  if (declared.length === 0) return "headers?: { [name: string]: HeaderValue };";
  const members = declared.map(
    ([name, { schema, required }]) =>
      `${commentFor(schema)}${propertyKey(name)}${required ? "" : "?"}: ${typeSource(schema, scope)};`,
  );
  const isNeeded = declared.some(([, { required }]) => required);
  return `headers${isNeeded ? "" : "?"}: ${block(members)} & { [name: string]: HeaderValue };`;
}
