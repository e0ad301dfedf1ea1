export { workflowRunner } from "@toolweft/arazzo";
