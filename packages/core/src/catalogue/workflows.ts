import {
  compact,
  type JsonSchema,
  memo,
  type PlainObject,
  type Source,
  type SourceOperation,
  ToolweftError,
  type Workflow,
  type WorkflowContext,
} from "@toolweft/manifest";
import { referencesIn } from "../api/references.ts";
import type { Curated } from "../curation/curate.ts";
import { longestDescription } from "../curation/heading.ts";
import { asPrefix, namer } from "../curation/naming.ts";
import { asList, asObject } from "../loose.ts";
import { problemOf } from "../problems.ts";
import type { SchemaReader } from "../schemas/flat-schema.ts";
import { requestSchemas } from "../schemas/request-schemas.ts";
import { schemaReader } from "../schemas/schema-reader.ts";
import { shapeOperation } from "../shaping/shape-tool.ts";
import type { Names } from "../text/names.ts";
import { summariseArgument } from "../text/summarise.ts";
import { headingOf } from "../tools/heading.ts";
import type { CatalogueOptions } from "./options.ts";

/** Compiles the workflows, each of which adds its name to `taken`. */
export function compileWorkflows(
  operations: Curated[],
  sources: () => Record<string, Source>,
  options: CatalogueOptions,
  taken: Names,
): Workflow[] {
  const { arazzo, onProblem, host } = options;
  if (!arazzo) return [];
  const nameOf = namer([options], asPrefix(options.prefix), host);
  const context: WorkflowContext = {
    sources: sources(),
    operations: memo((name: string) => operations.filter(({ source }) => source === name).map(sourceOperation)),
    inputSchema,
    describeTool(workflow) {
      const name = taken.take(nameOf({ source: "", workflowId: workflow.workflowId }).name);
      const most = longestDescription(options.descriptionChars, host);
      return headingOf(name, workflow, `Runs the workflow ${workflow.workflowId}`, most);
    },
    report: (problem) => onProblem?.(problem),
  };
  return [arazzo].flat().flatMap((source) => source.compile(context));
}

function sourceOperation(curated: Curated): SourceOperation {
  const { operation, annotations, selection } = curated;
  const { forbidden } = selection;
  return {
    operationId: operation.operationId,
    method: operation.method,
    path: operation.pathKey,
    resolve: () => (forbidden ? { forbidden } : { operation: shapeOperation(curated), annotations }),
  };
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
    const { schemas, $defs } = requestSchemas(withReadOnlyShown(reader), summariseArgument).write([root]);
    return compact({ type: "object", properties: {}, ...schemas[0], $defs });
  } catch (error) {
    const { code, message, fix, pointer: inner } = problemOf(error);
    throw new ToolweftError(code, message, { fix, file, pointer: inner ?? pointer });
  }
}

/** Inputs are no request body: the steps read a `readOnly` one like any other. */
function withReadOnlyShown(reader: SchemaReader): SchemaReader {
  return {
    ...reader,
    read(source) {
      const flat = reader.read(source);
      return flat.notes.readOnly ? { ...flat, notes: { ...flat.notes, readOnly: undefined } } : flat;
    },
  };
}
