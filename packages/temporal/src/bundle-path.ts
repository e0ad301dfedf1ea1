import { fileURLToPath } from "node:url";

/** `workflow.ts`, bundled for Temporal's sandbox when the package is built. The path holds from `src` and from `dist`. */
export const WORKFLOW_BUNDLE: string = fileURLToPath(new URL("../dist/workflow-bundle.cjs", import.meta.url));
