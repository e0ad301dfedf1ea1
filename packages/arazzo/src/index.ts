export type { LoadedFile, LoadOptions } from "./document/source-loader.ts";
export { type Clock, type RunnerOptions, workflowRunner } from "./engine/in-process.ts";
export { joinArazzo } from "./join-arazzo.ts";
export { RUN_LIMITS, type RunLimits } from "./limits.ts";
export { type LoadedArazzo, loadArazzo } from "./load-arazzo.ts";
export { toMermaid } from "./mermaid.ts";
export { type ParseOptions, parseArazzo } from "./parse-arazzo.ts";
export { type Exit, exitsOf } from "./values/transitions.ts";
