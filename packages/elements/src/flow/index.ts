export { ToolweftFlow } from "./toolweft-flow.ts";
