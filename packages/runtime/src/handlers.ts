export type { McpManifest, SecurityRequirement } from "@toolweft/manifest";
export { listOf } from "./arguments/schema-view.ts";
export { type Access, checkAccess, grants, type Incoming, type McpRefusal, type Permits } from "./handlers/access.ts";
export { type HandledOperation, handledOperations, parameterDefaults } from "./handlers/contract/operations.ts";
export { type BodyForm, bodyForms, defaultCoversSuccess, needsMediaType } from "./handlers/contract/responses.ts";
export { ResponseContractError, UndeclaredStatusError } from "./handlers/errors.ts";
export {
  createHandlerRuntime,
  type HandlerRuntimeOptions,
  type InProcessOptions,
  runtimeForCaller,
} from "./handlers/handler-runtime.ts";
export { createFetchHandler, type FetchHandler, type FetchHandlerOptions } from "./handlers/http/fetch-handler.ts";
export { definitionName } from "./handlers/schema/checker.ts";
export { isWithheld } from "./handlers/schema/declared-part.ts";
export { keywordCheck } from "./handlers/schema/keyword-check.ts";
export { isLongInteger } from "./handlers/schema/scalar-rules.ts";
export * from "./handlers/types.ts";
