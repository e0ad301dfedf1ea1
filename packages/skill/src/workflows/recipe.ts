import { readApi, unlessBroken } from "@toolweft/core";
import { type Flow, isObject, own, type Workflow } from "@toolweft/manifest";
import { listedArguments, listedKeys } from "../examples/host-keys.ts";
import { sampleValue } from "../examples/sample-value.ts";
import { toolCall } from "../examples/tool-call.ts";
import { inputTables } from "../fields/input-tables.ts";
import type { Section } from "../layout/chapters.ts";
import { paragraph } from "../markdown/prose.ts";
import { atLevel, type Blocks, code, plain } from "../markdown/syntax.ts";
import type { Subject } from "../subject.ts";
import { assignments, bullets, type Recipe, stepBlocks } from "./steps.ts";

export const LEGEND =
  "Each workflow is a recipe: its steps run in order, and a step that fails ends it unless the step says otherwise. " +
  "`$inputs.NAME` is one of its inputs, `$steps.STEP.outputs.NAME` is what an earlier step kept, and " +
  "`$response.body#/a/b` is a field of the step's own response. In a command, a word in capitals stands for such a " +
  "value, which keeps its type: a number goes into JSON without quotes.";

/** A workflow step by step, with the workflows that it starts and that have no recipe of their own. */
export function recipeOf(workflow: Workflow, subject: Subject, linkTo: Recipe["linkTo"]): Section {
  const { name, title, description, entry, flows, accepts } = workflow;
  const inputSchema = accepts?.schema ?? workflow.inputSchema;
  const recipe = { workflow, subject, linkTo };
  const { via, exampleRequest } = subject.options;
  const listed = new Set(subject.catalogue.workflows.map((other) => other.entry));

  // The inputs are a schema that holds its own definitions, so it is read as a description of its own.
  const { schemas, table } = inputTables(readApi({ ...inputSchema, openapi: "3.1.0" }).schemas);
  const inputs = schemas.read(inputSchema);
  // Steps refer to an input by its real key, which only a tool's caller must know otherwise.
  const keys = listedKeys(via === "mcp" ? workflow : undefined, subject.catalogue.server.host);
  const fields = schemas.summarise([inputs]).fields.map((field) => ({ ...field, name: keys.top(field.name) }));
  const args = unlessBroken(() => sampleValue(name, inputs, [], { schemas, trusting: true }));

  const blocks: Blocks = [
    via === "mcp"
      ? `Tool: ${code(name)}, which runs all the steps of ${code(entry)} in one call.`
      : `Workflow: ${code(entry)}`,
    description.replace(/\.$/, "") !== title && paragraph(plain(description)),
    ...(fields.length > 0 ? ["### Inputs", table(fields, false, keys.below)] : []),
    ...(via === "mcp" && exampleRequest !== "none"
      ? ["### Example", toolCall(name, listedArguments(isObject(args) ? args : {}, workflow))]
      : []),
    ...flowBlocks(own(flows, entry) as Flow, recipe),
    ...Object.entries(flows).flatMap(([key, flow]) =>
      listed.has(key) ? [] : [`### The workflow ${code(key)}`, ...atLevel(4, flowBlocks(flow, recipe))],
    ),
  ];
  return { title: plain(title), key: via === "mcp" ? name : entry, blocks };
}

function flowBlocks({ dependsOn, steps, outputs }: Flow, recipe: Recipe): Blocks {
  const results = assignments(outputs);
  return [
    dependsOn.length > 0 && `First, once: ${dependsOn.map((flow) => `the workflow ${code(flow)}`).join(", ")}.`,
    ...steps.flatMap((step, index) => stepBlocks(step, index, recipe)),
    ...(results.length > 0 ? ["### Result", bullets(results)] : []),
  ];
}
