import { didYouMean, ToolweftError } from "@toolweft/manifest";
import { keywordCheck } from "@toolweft/runtime/handlers";
import { type CompilerOptions, createTypeSpecLibrary, type JSONSchemaType, paramMessage } from "@typespec/compiler";

export interface EmitterOptions {
  tags?: string[];
  "server-name"?: string;
  "include-deprecated"?: boolean;
  version?: string;
  skill?: boolean;
  "import-extension"?: "js" | "ts" | "none";
}

const options: JSONSchemaType<EmitterOptions> = {
  type: "object",
  additionalProperties: false,
  properties: {
    tags: {
      type: "array",
      items: { type: "string" },
      nullable: true,
      description: "Only operations with one of these tags become tools.",
    },
    "server-name": { type: "string", nullable: true, description: "In place of the service's title." },
    "include-deprecated": { type: "boolean", nullable: true, description: "Deprecated operations are tools too." },
    version: { type: "string", nullable: true, description: "Writes only this version, or the latest for `latest`." },
    skill: { type: "boolean", nullable: true, description: "Writes an Agent Skill too." },
    "import-extension": {
      type: "string",
      enum: ["js", "ts", "none"],
      nullable: true,
      description: "How the generated files name each other.",
    },
  },
};

const saying = <Severity extends "error" | "warning">(severity: Severity) => ({
  severity,
  messages: { default: paramMessage`${"message"}` },
});

export const $lib = createTypeSpecLibrary({
  name: "@toolweft/typespec",
  capabilities: { dryRun: true },
  emitter: { options },
  diagnostics: {
    "unchecked-body": saying("warning"),
    "uncarried-body": saying("warning"),
    "worked-around": saying("warning"),
    "left-out": saying("error"),
    "unmatched-tag": saying("error"),
    "unknown-version": saying("error"),
    "output-conflict": saying("error"),
    "openapi-failed": saying("error"),
    "emit-failed": saying("error"),
  },
});

export type Code = keyof typeof $lib.diagnostics;

/** The emitter's options where it does not run. A misspelt `tags` would offer every operation, so they are checked. */
export function configuredOptions({ options: all }: CompilerOptions, file: string): EmitterOptions {
  const { "emitter-output-dir": _, ...given } = all?.[$lib.name] ?? {};
  const mismatch = keywordCheck(JSON.stringify(options))(given);
  if (!mismatch) return given;
  const name = String(mismatch.path[0]);
  const isKnown = Object.hasOwn(options.properties, name);
  throw new ToolweftError(
    "invalid-option",
    `In tspconfig.yaml, the option "${name}" ${isKnown ? mismatch.message : "is unknown"}.`,
    {
      file,
      fix: isKnown ? undefined : didYouMean(name, Object.keys(options.properties)),
    },
  );
}
