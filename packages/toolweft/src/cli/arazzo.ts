// Imported on demand, so that an API without workflows starts without them.
export { joinArazzo, toMermaid, workflowRunner } from "@toolweft/arazzo";
