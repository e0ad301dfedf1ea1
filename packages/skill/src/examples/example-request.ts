import { type CodeSample, unlessBroken } from "@toolweft/core";
import { type Operation, own } from "@toolweft/manifest";
import type { BaseUrls } from "@toolweft/runtime";
import { fenced } from "../markdown/syntax.ts";
import type { Response } from "../operations/responses.ts";
import type { SkillOperation, Subject } from "../subject.ts";
import { curlCommand } from "./curl.ts";
import type { ExampleValues } from "./example-values.ts";
import { listedArguments } from "./host-keys.ts";
import { argumentsFor, toolCall } from "./tool-call.ts";

/** A longer sample of the description's is a program, not an example. */
const LONGEST_SAMPLE = 4000;

/** One example as a block of code, unless the options ask for none or none can be sent. */
export function exampleRequest(listed: SkillOperation, responses: Response[], subject: Subject): string | undefined {
  const { exampleRequest: kind = "auto", via } = subject.options;
  if (kind === "none") return undefined;
  if (via === "mcp" && listed.resourceUri) return toolCall("read_resource", { uri: listed.resourceUri });
  const sample = kind === "auto" && via !== "mcp" ? ownSample(listed, subject) : undefined;
  if (sample) return sample;

  // The request builder refuses some examples, such as `..` in a path.
  const [trusting, plain] = subject.valuesOf(listed.api);
  const operation = withMediaTypes(listed.operation, responses);
  const synthesize = (valuesFor: ExampleValues) =>
    unlessBroken(() => {
      const values = valuesFor(listed.declared, listed.inputs);
      return { values, request: subject.examples.requestOf({ operation, values }) };
    });
  const built = synthesize(trusting) ?? synthesize(plain);
  if (!built) return undefined;
  return via === "mcp"
    ? toolCall(listed.entry.name, listedArguments(argumentsFor(built.values), subject.fittedTool(listed.entry.name)))
    : fenced("sh", curlCommand(built.request));
}

/** Of its responses a request needs only the media types. Reading the operation's own would convert them all. */
function withMediaTypes(operation: Operation, declared: Response[]): Operation {
  const { source, id, tags, method, path, baseUrl, writes, params, presets, security } = operation;
  const mediaTypes = declared.filter(({ isSuccess }) => isSuccess).flatMap((response) => response.mediaTypes);
  const responses = { "2XX": { mediaTypes } };
  return { source, id, tags, method, path, baseUrl, writes, params, presets, security, responses };
}

const isCurl = ({ lang, label = "", source }: CodeSample): boolean =>
  /\bcurl\b/i.test(`${lang} ${label}`) || /^\s*(\$ )?curl\s/.test(source);

const isReplaced = (source: string, baseUrls: BaseUrls | undefined): boolean =>
  typeof baseUrls === "string" || own(baseUrls, source) !== undefined;

function ownSample({ api, declared, operation }: SkillOperation, { examples, options }: Subject): string | undefined {
  const samples = (unlessBroken(declared.codeSamples) ?? []).filter(
    ({ source }) => source.trim() !== "" && source.length <= LONGEST_SAMPLE,
  );
  const sample = samples.find(isCurl) ?? samples[0];
  // A sample knows nothing of the owner's values.
  if (!sample || operation.presets?.some(({ fixed }) => fixed)) return undefined;
  // A sample must not lead back to the server that the user has replaced.
  const stated = (declared.baseUrl ?? api.baseUrl)?.replace(/\/$/, "");
  const { url } = examples.serverOf(operation);
  const isMoved = url !== stated && isReplaced(operation.source, options.baseUrls);
  if (isMoved && !(stated?.startsWith("http") && sample.source.includes(stated))) return undefined;
  const source = isMoved ? sample.source.split(stated as string).join(url) : sample.source;
  return fenced(isCurl(sample) ? "sh" : sample.lang.toLowerCase().slice(0, 20), source.trim());
}
