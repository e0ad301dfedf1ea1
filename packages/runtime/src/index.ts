export { errorResult } from "@toolweft/manifest";
export { checkArguments } from "./arguments/check.ts";
export { type PatternTerm, patternTerms, takesLinearTime } from "./arguments/linear-pattern.ts";
export type { Variables } from "./arguments/presets.ts";
export { variablesFromEnv } from "./arguments/variables.ts";
export { credentialHints } from "./credentials/advice.ts";
export { isSensitiveName } from "./credentials/configured-headers.ts";
export {
  checkCredentialKey,
  credentialsFromEnv,
  type Environment,
  looksLikeVariable,
  readVariable,
} from "./credentials/from-env.ts";
export { type TokenUrls, withTokenUrls } from "./credentials/token-urls.ts";
export type {
  BasicCredential,
  Credential,
  CredentialFunction,
  CredentialRequest,
  Credentials,
  OAuthClient,
} from "./credentials/types.ts";
export { environmentVariables, type Variable } from "./environment.ts";
export type { Fetch, OutgoingRequest, Receiver, Transport } from "./http/transport.ts";
export { DEFAULT_LIMITS, type Limits } from "./limits.ts";
export { baseUrlsFromEnv, withBaseUrls } from "./request/base-urls.ts";
export {
  type ExampleCredential,
  type ExampleRequest,
  type ExampleServer,
  type RequestExamples,
  requestExamples,
} from "./request/example.ts";
export { bodyText, formatRequest } from "./request/format.ts";
export type { Part } from "./request/multipart.ts";
export type { BaseUrls } from "./request/servers.ts";
export { writeQuery } from "./request/styles.ts";
export type { ResourceResult } from "./results/resource.ts";
export { type CallOptions, createMcpRuntime, type McpRuntime, type RuntimeOptions } from "./runtime.ts";
