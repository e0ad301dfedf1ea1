import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { bundleWorkflowCode, DefaultLogger } from "@temporalio/worker";
import type { Options } from "tsup";
import { licenceNotices } from "../../build-support/licence-notices.ts";
import { library } from "../../tsup.base.ts";

/** A worker that bundled this itself would start seconds later. */
async function bundleWorkflow(): Promise<void> {
  const { code } = await bundleWorkflowCode({
    workflowsPath: resolve("src/workflow.ts"),
    logger: new DefaultLogger("WARN"),
    // The worker needs a source map. The usual one holds the builder's paths, and doubles the file.
    webpackConfigHook: (config) => ({
      ...config,
      devtool: "inline-nosources-source-map",
      output: { ...config.output, devtoolModuleFilenameTemplate: "[resource-path]" },
    }),
  });
  writeFileSync("dist/workflow-bundle.cjs", code);
  const modules = [...code.matchAll(/^\/\*{3}\/ "(.+)"/gm)].map(([, path]) => [path, { bytesInOutput: 1 }]);
  writeFileSync("dist/LICENSES.txt", licenceNotices({ bundle: { inputs: Object.fromEntries(modules) } }));
}

const bench: Options = { entry: ["bench/*.ts"], outDir: "bench/dist", format: "esm", target: "es2025", clean: true };

export default [{ ...library("src/index.ts", "src/worker.ts"), onSuccess: bundleWorkflow }, bench];
