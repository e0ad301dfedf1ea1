import { compact, type JsonSchema, memo, type OnProblem, type Operation, once, type Source } from "@toolweft/manifest";
import { type Api, type ApiOperation, type ApiParameter, routeOf } from "../api/model.ts";
import { refusingResponses, unlessBroken, warningOfResponses } from "../problems.ts";
import { requestSchemas } from "../schemas/request-schemas.ts";
import { responseSchemas } from "../schemas/response-schemas.ts";
import { summariseArgument } from "../text/summarise.ts";
import { type Argument, inputSchemaOf, layOut } from "./arguments.ts";
import { asAwsReadsIt } from "./aws-query.ts";
import { bodyInput } from "./body/body-input.ts";
import { credentialsOf } from "./credentials.ts";
import { changesThings } from "./hints.ts";
import { parameterInput } from "./parameter-inputs.ts";
import { responsesOf } from "./responses.ts";
import { atlassianToken, isContentType } from "./transport-headers.ts";
import { bodyIgnored, schemaCut } from "./warnings.ts";

/** Turns the operations of one description into their manifest form, each when it is first asked for. */
export interface Converter {
  name: string;
  api: Api;
  /** Starts the names of its tools, when several descriptions share a catalogue. */
  prefix: string;
  report: OnProblem;
  source(): Source;
  /** These two throw a `ToolweftError` for a broken operation. */
  convert(operation: ApiOperation): { operation: Operation; args: Argument[] };
  inputSchema(operation: ApiOperation): JsonSchema;
  responseSchema(name: string): JsonSchema | undefined;
}

export function converterFor(
  name: string,
  api: Api,
  prefix: string,
  { onProblem, forHandlers }: { onProblem?: OnProblem; forHandlers?: boolean } = {},
): Converter {
  const report: OnProblem = (problem) => onProblem?.(compact({ ...problem, file: problem.file ?? api.location }));
  const describe = memo(summariseArgument);
  const requests = requestSchemas(api.schemas, describe, forHandlers);
  const onBroken = forHandlers ? refusingResponses(api.location) : warningOfResponses(report);
  const responses = responseSchemas(api.schemas, describe, prefix, onBroken, forHandlers);
  const credentials = credentialsOf(api);
  const inputOf = memo((parameter: ApiParameter) => parameterInput(parameter, api, requests));

  const convert = memo((written: ApiOperation) => {
    const from = forHandlers ? written : asAwsReadsIt(written, api);
    const { inputs: secret, security, hasToken } = credentials.of(from);
    const body = () => bodyInput(from, { api, schemas: requests, hasToken });
    const takesBody = from.method !== "GET" && from.method !== "HEAD";
    const payload = takesBody ? body() : undefined;
    const unsent = takesBody ? undefined : unlessBroken(body);
    if (unsent?.schema) report(bodyIgnored(from, unsent.param.required));
    // A body states its own type.
    const sent = from.parameters().filter((input) => !secret.has(input) && !(payload && isContentType(input)));
    const { params, args } = layOut(
      [...sent.map((input) => inputOf(input)), atlassianToken(from), payload].filter((input) => input !== undefined),
    );
    const declared = once(() => responsesOf(from, responses, onBroken, forHandlers));
    const operation: Operation = {
      ...identityOf(name, from),
      ...compact({ baseUrl: from.baseUrl, writes: changesThings(from) || undefined }),
      params,
      security,
      get responses() {
        return declared();
      },
    };
    return { operation, args };
  });

  const inputSchema = memo((operation: ApiOperation): JsonSchema => {
    const { inputSchema, cut } = inputSchemaOf(convert(operation).args, requests);
    if (cut) report(schemaCut(operation));
    return inputSchema;
  });

  const source = (): Source =>
    compact({ baseUrl: api.baseUrl, securitySchemes: credentials.schemes(), fetchedFrom: api.fetchedFrom });
  return { name, api, prefix, report, source, convert, inputSchema, responseSchema: responses.named };
}

export function identityOf(
  source: string,
  operation: ApiOperation,
): Pick<Operation, "source" | "id" | "tags" | "method" | "path"> {
  const { operationId, tags, method, path } = operation;
  return { source, id: operationId ?? routeOf(operation), tags, method, path };
}
