import { expect } from "vitest";
import { connectTo, serve, serveOverHttp, toolweft } from "../http/support.ts";

export * from "../http/support.ts";

const TELL_PEAK = "process.on('exit',()=>console.error('Peak',process.resourceUsage().maxRSS))";

/** Variables that cap a child's heap, and make it tell its peak memory, buffers included, when it ends. */
export const capped = (heapMib = 192) => ({
  NODE_OPTIONS: `--max-old-space-size=${heapMib} --import=data:text/javascript,${TELL_PEAK}`,
});

export const peakMibIn = (log) => Number(/^Peak (\d+)$/m.exec(log)?.[1]) / 1024;

/** Runs the CLI under the cap, to an orderly end. */
export async function runCapped(args, { cwd = undefined, input = "", heapMib = undefined } = {}) {
  const { code, stdout, stderr } = await toolweft(args, { cwd, input, env: capped(heapMib) });
  expect(peakMibIn(stderr), stderr.slice(0, 2000)).toBeLessThan(768);
  expect(stderr).not.toMatch(/^\s+at /m);
  return { code, stdout, output: stdout + stderr };
}

/** Each starts a server, and gives its `call`, its `log` so far, and a `stop` that lets it end by itself. */
export const transports = {
  async stdio(args, options) {
    const { client, call, stderr } = await serve(args, options);
    return { client, call, log: stderr, stop: () => client.close() };
  },
  async HTTP(args, options) {
    const { url, child, output } = await serveOverHttp(args, options);
    return { ...(await connectTo(url)), url, log: output, stop: () => child.kill("SIGTERM") };
  },
};

export const flowsOf = (workflows, rest = {}) => ({
  arazzo: "1.1.0",
  info: { title: "Flows", version: "1" },
  sourceDescriptions: [{ name: "api", type: "openapi", url: "./api.json" }],
  workflows,
  ...rest,
});

/** Writes `bytes` again and again, as fast as the other side takes them. */
export function flood(stream, bytes) {
  const pour = () => {
    if (!stream.destroyed) stream.write(bytes, () => setImmediate(pour));
  };
  pour();
}
