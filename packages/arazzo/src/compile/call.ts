import { type FlowCall, type FlowValue, setOwn } from "@toolweft/manifest";
import { type Node, suggestion } from "../document/node.ts";
import { dereferenced, propertiesOf } from "../engine/inputs.ts";
import type { Declaration } from "./declarations.ts";
import { requiredOf } from "./inputs.ts";
import type { WrittenParameter } from "./reusable.ts";
import type { Site } from "./site.ts";
import { compileValue } from "./value.ts";

/** Parameters become the called workflow's inputs. A required one without a parameter takes the caller's of its name. */
export function compileCall(
  node: Node,
  called: Declaration,
  parameters: readonly WrittenParameter[],
  site: Site,
): FlowCall {
  const { compiler, declaration } = site.unit;
  const names = compiler.inputs.namesOf(called);
  const inputs: Record<string, FlowValue> = {};
  for (const parameter of parameters) {
    const { name, isShared } = parameter;
    const isTaken = names.includes(name) || compiler.inputs.isOpen(called);
    if (!isTaken && isShared) continue;
    const value = compileValue(parameter.value, isShared ? { ...site, isShared } : site);
    if (isTaken) setOwn(inputs, name, value);
    else
      parameter.node.warn(
        "unknown-input",
        `The workflow "${called.workflowId}" has no input "${name}".`,
        suggestion(name, names),
      );
  }

  const schema = compiler.inputs.schemaOf(called);
  for (const name of requiredOf(schema)) {
    if (Object.hasOwn(inputs, name) || dereferenced(propertiesOf(schema)[name], schema).default !== undefined) continue;
    if (compiler.inputs.namesOf(declaration).includes(name)) {
      setOwn(inputs, name, { kind: "reference", text: `$inputs.${name}`, from: "inputs", path: [name] });
    } else {
      node.error(
        "missing-input",
        `The workflow "${called.workflowId}" needs the input "${name}".`,
        "Pass it as a parameter.",
      );
    }
  }
  return { flow: called.key, inputs };
}
