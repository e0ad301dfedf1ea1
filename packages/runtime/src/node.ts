export { commandCredential } from "./node/command-credential.ts";
export type { NetworkOptions } from "./node/dispatchers.ts";
export { nodeFetch } from "./node/fetch.ts";
export { withFiles } from "./node/files/with-files.ts";
export { nodeTransport } from "./node/transport.ts";
