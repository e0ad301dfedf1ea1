// The command line that `toolweft` and every exported server share. It loads nothing of the MCP SDK.
export { addCallFlags, type CallFlags } from "./command/call-flags.ts";
export { readGivenFile, readGivenText } from "./command/given-file.ts";
export { HEADER_VARIABLE, splitHeader } from "./command/header-flag.ts";
export { addHttpFlags, type HttpFlags } from "./command/http-flags.ts";
export { addNetworkFlags, type NetworkFlags, PASSPHRASE_VARIABLE, tlsOptions } from "./command/network-flags.ts";
export { collect, collectPairs, positiveNumber, splitNamedUrls } from "./command/parsers.ts";
export { printable, runProgram } from "./command/run-program.ts";
export { runtimeFromFlags, tokenUrlsOf } from "./command/runtime-from-flags.ts";
export { addServeFlags, type ServeFlags, toolsetOptions } from "./command/serve-flags.ts";
export { UsageError } from "./command/usage-error.ts";
