export { ToolweftApi } from "./api/api-element.ts";
export type { GeneratedServer } from "./engine/server-export.ts";
export * from "./flow/index.ts";
export type { GivenCredential } from "./model/connection.ts";
export * from "./tie.ts";
