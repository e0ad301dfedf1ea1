export { commandCredential } from "./node/command-credential.ts";
export type { NetworkOptions } from "./node/dispatchers.ts";
export { nodeFetch } from "./node/fetch.ts";
export { nodeTransport } from "./node/transport.ts";
