import { didYouMean, type FlowValue, type Operation, type Param, type StepParameter } from "@toolweft/manifest";
import { type Node, suggestion } from "../document/node.ts";
import { isSecretName } from "../values/secrets.ts";
import { referencesIn } from "../values/walk.ts";
import { compilePayload } from "./body.ts";
import { isSameParameter, type WrittenParameter } from "./reusable.ts";
import type { Site } from "./site.ts";
import { compileValue } from "./value.ts";

// OpenAPI keeps these out of an operation's parameters.
const TRANSPORT_HEADER = /^(?:accept(?:-\w+)?|authorization|content-\w+|cookie|user-agent|host)$/i;
const LOGIN_STEP = /log.?[io]n|sign.?in|auth|token|session/i;

const placed = ({ name, in: place }: Param): { name: string; place: string } => ({ name, place });

/** Gives each parameter its place in the operation. A step's own override the workflow's, which come first. */
export function placeParameters(written: readonly WrittenParameter[], operation: Operation): WrittenParameter[] {
  const all = written.flatMap((parameter) => {
    if (parameter.place) return [parameter];
    const { name, node, isShared } = parameter;
    const [only, ...others] = operation.params.filter((param) => param.name === name && param.in !== "body");
    if (only && others.length === 0) {
      node.warn("missing-field", `The parameter "${name}" has no "in".`, `Add "in: ${only.in}".`);
      return [{ ...parameter, place: only.in }];
    }
    if (!isShared)
      node.error("missing-field", `The parameter "${name}" has no "in".`, "Say where it goes, as in: query.");
    return [];
  });
  return all.filter((parameter, index) => !all.slice(index + 1).some((later) => isSameParameter(parameter, later)));
}

export function compileParameters(
  step: Node,
  written: readonly WrittenParameter[],
  operation: Operation,
  site: Site,
): StepParameter[] {
  const parameters = written.flatMap((parameter): StepParameter[] => {
    const param = paramFor(parameter, operation, site);
    if (!param && parameter.isShared) return [];
    const here = { ...site, isShared: parameter.isShared };
    const value =
      param?.in === "querystring" ? compilePayload(parameter.value, param, here) : compileValue(parameter.value, here);
    return param ? [{ param, value, ...(isSecret(param, value, operation, site) && { secret: true }) }] : [];
  });

  for (const param of operation.params) {
    if (!param.required || param.value !== undefined || param.in === "body") continue;
    const gives = (given: Param): boolean =>
      isSameParameter(placed(given), placed(param)) || (given.in === "querystring" && param.in === "query");
    if (parameters.some((given) => gives(given.param))) continue;
    const message = `${operation.id} needs the ${param.in} parameter "${param.name}".`;
    step.error("missing-parameter", message, `Add it to the step's parameters, with "in: ${param.in}".`);
  }
  return parameters;
}

function paramFor(parameter: WrittenParameter, operation: Operation, site: Site): Param | undefined {
  const declared = operation.params.find((param) => isSameParameter(placed(param), parameter));
  if (declared) return declared;

  const { name, place = "query", node, isShared } = parameter;
  const param: Param = { in: place, name };
  const names = operation.params.filter((other) => other.in === place).map((other) => other.name);
  const elsewhere = operation.params.find((other) => other.name === name && other.in !== "body");
  const move = elsewhere && `Write "in: ${elsewhere.in}".`;
  const lacks = `${operation.id} has no ${place} parameter "${name}"`;
  if (place === "path")
    return isShared ? undefined : node.error("unknown-parameter", `${lacks}.`, move ?? suggestion(name, names));

  // A credential is no parameter of the operation, even where its description lists one.
  const isCredential = isSecretName(name) || isSchemeKey(param, operation, site);
  const isExpected = place === "querystring" || isCredential || (place === "header" && TRANSPORT_HEADER.test(name));
  if (!isExpected) node.warn("unknown-parameter", `${lacks}, but it is sent.`, move ?? didYouMean(name, names));
  return param;
}

function isSchemeKey(param: Param, { source }: Operation, { unit }: Site): boolean {
  return Object.values(unit.compiler.context.sources[source]?.securitySchemes ?? {}).some(
    (scheme) => scheme.type === "apiKey" && isSameParameter({ name: scheme.name, place: scheme.in }, placed(param)),
  );
}

function isSecret(param: Param, value: FlowValue, operation: Operation, site: Site): boolean {
  if (param.in === "cookie" || isSecretName(param.name) || isSchemeKey(param, operation, site)) return true;
  return (
    param.in === "header" &&
    referencesIn([value]).some(({ from, path }) => from === "steps" && LOGIN_STEP.test(path[0] ?? ""))
  );
}
