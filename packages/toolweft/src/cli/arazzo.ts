// Imported on demand, so that an API without workflows starts without them.
export { loadArazzo, toMermaid, workflowRunner } from "@toolweft/arazzo";
