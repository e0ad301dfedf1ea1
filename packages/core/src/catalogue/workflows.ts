import {
  type JsonSchema,
  type PlainObject,
  type Source,
  type SourceOperation,
  snakeCase,
  ToolweftError,
  type Workflow,
  type WorkflowContext,
} from "@toolweft/manifest";
import { referencesIn } from "../api/references.ts";
import { asList, asObject, compact } from "../loose.ts";
import { memo } from "../memo.ts";
import { problemOf } from "../problems.ts";
import { requestSchemas } from "../schemas/request-schemas.ts";
import { schemaReader } from "../schemas/schema-reader.ts";
import type { Names } from "../text/names.ts";
import { summariseArgument } from "../text/summarise.ts";
import type { Converter } from "../tools/converter.ts";
import { headingOf } from "../tools/heading.ts";
import { annotationsOf } from "../tools/hints.ts";
import type { CatalogueOptions } from "./options.ts";

/** Compiles the workflows, each of which adds its name to `taken`. */
export function compileWorkflows(
  converters: Converter[],
  sources: () => Record<string, Source>,
  { arazzo, onProblem }: CatalogueOptions,
  taken: Names,
): Workflow[] {
  if (!arazzo) return [];
  const context: WorkflowContext = {
    sources: sources(),
    operations: memo((source: string) => converters.filter(({ name }) => name === source).flatMap(sourceOperations)),
    inputSchema,
    describeTool(workflow) {
      const name = taken.take(snakeCase(workflow.workflowId) || "workflow");
      return headingOf(name, workflow, `Runs the workflow ${workflow.workflowId}`);
    },
    report: (problem) => onProblem?.(problem),
  };
  return [arazzo].flat().flatMap((source) => source.compile(context));
}

function sourceOperations(converter: Converter): SourceOperation[] {
  return converter.api.operations.map((operation) => ({
    operationId: operation.operationId,
    method: operation.method,
    path: operation.pathKey,
    resolve: () => ({ operation: converter.convert(operation).operation, annotations: annotationsOf(operation) }),
  }));
}

function inputSchema(inputs: unknown, within: { document: PlainObject; file?: string; pointer: string }): JsonSchema {
  const { document, file, pointer } = within;
  try {
    const reader = schemaReader(referencesIn(document), asObject(asObject(document.components).inputs));
    const { shape } = reader.read(inputs);
    if (shape.keywords.type && !asList(shape.keywords.type).includes("object")) {
      throw new ToolweftError("invalid-inputs", "A workflow's inputs must be an object.", {
        fix: "Name each input under properties.",
      });
    }
    // A shape of its own keeps the root in place when the inputs are recursive.
    const root = { shape: { ...shape, keywords: { ...shape.keywords, type: "object" } }, notes: {} };
    const { schemas, $defs } = requestSchemas(reader, summariseArgument).write([root]);
    return compact({ type: "object", properties: {}, ...schemas[0], $defs });
  } catch (error) {
    const { code, message, fix, pointer: inner } = problemOf(error);
    throw new ToolweftError(code, message, { fix, file, pointer: inner ?? pointer });
  }
}
