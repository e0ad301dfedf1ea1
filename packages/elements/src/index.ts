export * from "./flow/index.ts";
export type * from "./tie.ts";
