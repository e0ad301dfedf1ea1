// The work that may crash or hang. Each job is apart, so that a failure is laid at the right door.

import type { PlainObject } from "@toolweft/manifest";
import { type Generator, generatorFor } from "./arguments.ts";
import { build } from "./build.ts";
import { excerptOf } from "./excerpt.ts";
import { openTool, requestOf } from "./request.ts";
import { judge } from "./verdict.ts";

/** For the tool that was opened last. */
let generator: Generator;

const JOBS = {
  build,
  async open(file: string, index: number) {
    const { tool, method, path } = await openTool(file, index);
    generator = generatorFor(tool.inputSchema);
    return { tool: tool.name, route: `${method.toUpperCase()} ${path}` };
  },
  generate: (seed: number) => generator(seed),
  request: async (file: string, index: number, args: PlainObject) => requestOf(await openTool(file, index), args),
  async excerpt(file: string, index: number) {
    const { document, method, path } = await openTool(file, index);
    return excerptOf(document, method, path);
  },
  judge,
};

export type Jobs = typeof JOBS;

process.on("message", async ({ job, args }: { job: keyof Jobs; args: never[] }) => {
  try {
    const work: (...args: never[]) => unknown = JOBS[job];
    process.send?.({ value: await work(...args) });
  } catch (error) {
    const message = (error instanceof Error && error.stack) || String(error);
    process.send?.({ failure: { kind: "crash", message: message.slice(0, 1000) } });
  }
});
