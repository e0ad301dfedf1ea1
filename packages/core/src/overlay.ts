// An entry of its own, so that JSONPath loads only where it is used.
export { checkJsonPath } from "./overlay/json-path.ts";
export { loadOverlay, parseOverlay } from "./overlay/parse-overlay.ts";
