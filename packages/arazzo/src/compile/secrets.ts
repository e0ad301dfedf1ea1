import {
  type Flow,
  type FlowReference,
  type FlowValue,
  type JsonSchema,
  mapValues,
  own,
  toPointer,
} from "@toolweft/manifest";
import { dereferenced, propertiesOf } from "../engine/inputs.ts";
import { isSecretName } from "../values/secrets.ts";
import { callsOf, referencesIn } from "../values/walk.ts";

/** Deep enough for any credential, and it ends a recursion that would lengthen a path for ever. */
const MAX_PATH = 8;

/**
 * Notes in each flow the inputs and step outputs that are secret: passwords, and whatever ends up as a credential.
 * They are traced back to where they come from, so that a token is masked already in the step that fetches it.
 */
export function withSecrets(flows: Record<string, Flow>): Record<string, Flow> {
  const found = new Map(Object.keys(flows).map((key) => [key, new Map<string, FlowReference>()]));

  function mark(key: string, from: "inputs" | "steps", path: string[]): void {
    const text = `$${from}#${toPointer(...path)}`;
    const marked = found.get(key);
    if (!marked || marked.has(text) || path.length > MAX_PATH) return;
    marked.set(text, { kind: "reference", text, from, path });
    const [first = "", ...rest] = path;
    if (from === "steps") {
      const step = own(flows, key)?.steps.find(({ stepId }) => stepId === first);
      const called = step?.kind === "call" ? step.call.flow : undefined;
      trace(key, own(step?.outputs, rest[0] ?? ""), rest.slice(1), called);
      return;
    }
    for (const [caller, { steps, dependsOn }] of Object.entries(flows)) {
      const calls = steps.flatMap(callsOf).filter(({ flow }) => flow === key);
      for (const { inputs } of calls) trace(caller, own(inputs, first), rest);
      if (dependsOn.includes(key) || calls.some(({ inputs }) => !own(inputs, first))) mark(caller, "inputs", path);
    }
  }

  function trace(key: string, value: FlowValue | undefined, within: string[] = [], called?: string): void {
    for (const reference of referencesIn(value ? [value] : [])) {
      const { from } = reference;
      const path = reference === value ? [...reference.path, ...within] : reference.path;
      if (from === "inputs" || from === "steps") mark(key, from, path);
      else if (from === "outputs" && called !== undefined) traceOutput(called, path);
      else if (from === "workflows" && (path[1] === "inputs" || path[1] === "steps"))
        mark(path[0] ?? "", path[1], path.slice(2));
      else if (from === "workflows") traceOutput(path[0] ?? "", path.slice(2));
    }
  }

  const traced = new Set<string>();
  function traceOutput(key: string, path: string[]): void {
    const id = toPointer(key, ...path);
    if (traced.has(id) || path.length > MAX_PATH) return;
    traced.add(id);
    trace(key, own(own(flows, key)?.outputs, path[0] ?? ""), path.slice(1));
  }

  for (const [key, { inputSchema, steps, outputs }] of Object.entries(flows)) {
    for (const path of passwordPaths(inputSchema, inputSchema, [])) mark(key, "inputs", path);
    for (const name of Object.keys(outputs).filter(isSecretName)) traceOutput(key, [name]);
    for (const step of steps) {
      for (const [name, value] of Object.entries(step.outputs)) {
        const isSecret = isSecretName(name) || (value.kind === "reference" && isSecretName(value.path.at(-1) ?? ""));
        if (isSecret) mark(key, "steps", [step.stepId, name]);
      }
      if (step.kind === "call") continue;
      for (const { value, secret } of step.parameters) if (secret) trace(key, value);
      for (const value of secretFields(step.body?.payload)) trace(key, value);
    }
  }
  return mapValues(flows, (flow, key) => ({ ...flow, secrets: [...(found.get(key)?.values() ?? [])] }));
}

function passwordPaths(schema: JsonSchema, root: JsonSchema, path: string[]): string[][] {
  if (schema.format === "password" || schema.writeOnly === true) return [path];
  if (path.length >= 3) return [];
  return Object.entries(propertiesOf(schema)).flatMap(([name, property]) =>
    passwordPaths(dereferenced(property, root), root, [...path, name]),
  );
}

function secretFields(payload: FlowValue | undefined): FlowValue[] {
  if (payload?.kind === "array") return payload.items.flatMap(secretFields);
  if (payload?.kind !== "object") return [];
  return payload.fields.flatMap(({ key, value }) =>
    typeof key === "string" && isSecretName(key) && value.kind !== "object" ? [value] : secretFields(value),
  );
}
