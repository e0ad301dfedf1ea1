import type { Catalogue, WorkflowRunner } from "@toolweft/manifest";
import { createMcpRuntime, type McpRuntime, type RuntimeOptions } from "@toolweft/runtime";
import { explainingFetch } from "./explaining-fetch.ts";

export { bodyText } from "@toolweft/runtime";

const workflows: WorkflowRunner = {
  run: async (...call) => (await import("@toolweft/arazzo/runner")).workflowRunner().run(...call),
};

const OTHER_WAY = "give the address of a proxy as the base URL, or use toolweft call outside the browser";

export function pageRuntime(catalogue: Catalogue, options: RuntimeOptions): McpRuntime {
  return createMcpRuntime(catalogue, {
    ...options,
    workflows,
    // The visitor's cookies are not the agent's, and a cache would store a key that is in a URL.
    fetch: explainingFetch(OTHER_WAY, { credentials: "omit", cache: "no-store" }),
    // A person who tries a tool wants to see the first answer.
    limits: { retries: 0 },
  });
}
