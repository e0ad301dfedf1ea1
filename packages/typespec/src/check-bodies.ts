import { type JsonSchema, type McpManifest, mediaEssence, mediaKind, own } from "@toolweft/manifest";
import { bodyForms, definitionName, type HandledOperation, handledOperations } from "@toolweft/runtime/handlers";
import type { Program } from "@typespec/compiler";
import type { HttpOperation } from "@typespec/http";
import type { Code } from "./library.ts";
import { report } from "./report.ts";
import type { Targets } from "./targets.ts";

type Finding = [Code, string];

/** Warns of each body that reaches a handler or a caller unchecked, or not at all. */
export function checkBodies(program: Program, manifest: McpManifest, targets: Targets): void {
  for (const handled of handledOperations(manifest)) {
    const written = targets.operation(handled.operation);
    if (!written) continue;
    for (const [code, message] of ofRequest(handled, written)) {
      report(program, code, message, written.operation);
    }
    for (const [code, message] of ofResponses(handled, manifest)) report(program, code, message, written.operation);
  }
}

function* ofRequest(
  { key, operation, inputSchema }: HandledOperation,
  { parameters: { body } }: HttpOperation,
): Generator<Finding> {
  const param = operation.params.find((candidate) => candidate.in === "body");
  if (!body) return;
  if (["GET", "HEAD"].includes(operation.method)) {
    yield [
      "uncarried-body",
      `The body of ${key} never reaches its handler: ${operation.method} carries none. Use @post or @query parameters.`,
    ];
  }
  if (body.bodyKind === "multipart" && body.multipartKind === "tuple") {
    yield [
      "uncarried-body",
      `The parts of ${key} are a tuple, which no tool can send. Use a model with a property for each part.`,
    ];
  }
  if (!param?.mediaType || param.binary) return;
  const taken = mediaEssence(param.mediaType);
  const refused = body.contentTypes.filter((type) => !type.includes("*") && mediaKind(type) !== mediaKind(taken));
  if (refused.length > 0) {
    yield ["uncarried-body", `${key} takes its body only as ${taken}, and not as ${refused.join(" or ")}.`];
  }
  const schema = own(inputSchema.properties as Record<string, JsonSchema>, param.argument ?? "");
  if (schema?.contentSchema) {
    yield [
      "unchecked-body",
      `The ${taken} body of ${key} reaches its handler as a string that is not checked against its model.`,
    ];
  }
}

function* ofResponses({ key, operation }: HandledOperation, { schemas }: McpManifest): Generator<Finding> {
  for (const [status, spec] of Object.entries(operation.responses)) {
    for (const { as, mediaType, schema } of bodyForms(operation, status, spec, schemas)) {
      const { type } = (typeof schema.$ref === "string" && own(schemas, definitionName(schema.$ref))) || schema;
      const answer = `The ${mediaType} answer ${status} of ${key}`;
      if (/event-stream|jsonl|ndjson/i.test(mediaType)) {
        yield ["uncarried-body", `${answer} is not streamed: its handler returns all of it at once, unchecked.`];
      } else if (as === "raw" && (type === "object" || type === "array")) {
        yield [
          "unchecked-body",
          `${answer} is a string or bytes from its handler, and is not checked against its model.`,
        ];
      }
    }
  }
}
