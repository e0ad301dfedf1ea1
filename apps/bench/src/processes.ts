import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";

export interface Cost {
  ms: number;
  megabytes: number;
}

/** The benchmark's own folder, which goes when it ends. */
const SCRATCH = mkdtempSync(join(tmpdir(), "toolweft-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

export const newFolder = (): string => mkdtempSync(join(SCRATCH, "run-"));

/** Gives the file's path. */
export function saved(name: string, content: string, folder: string = newFolder()): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

// Only Linux tells of a process's own peak: `maxRSS` starts at the parent's.
const REPORTS_PEAK = saved(
  "peak.cjs",
  `process.on("exit", () => process.platform === "linux" && require("fs").writeFileSync(__dirname + "/status", require("fs").readFileSync("/proc/self/status")))`,
);

export function peakMegabytes(statusFile: string): number {
  return existsSync(statusFile)
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(statusFile, "utf8"))?.[1]) / 1024
    : Number.NaN;
}

async function run(args: string[], env: NodeJS.ProcessEnv): Promise<[Cost, printed: string]> {
  const began = performance.now();
  const child = spawn(process.execPath, ["--require", REPORTS_PEAK, ...args], {
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [printed, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  const ms = performance.now() - began;
  if (code !== 0) throw new Error(`node ${args.join(" ")} failed: ${errors.slice(-1000)}`);
  return [{ ms, megabytes: peakMegabytes(join(REPORTS_PEAK, "../status")) }, printed];
}

/** Runs Node from spawn to exit, and throws if it fails. */
export const runNode = async (args: string[], env: NodeJS.ProcessEnv = {}): Promise<Cost> => (await run(args, env))[0];

/** The least that any job on a JSON description costs. */
export const readAndParse = (file: string): Promise<Cost> =>
  runNode(["--eval", 'JSON.parse(fs.readFileSync(process.argv[1], "utf8"))', file]);

/** Runs a module's text in a new process. Only `work` is timed, after the imports and whatever else `setUp` does. */
export async function timeInNode(setUp: string, work: string): Promise<Cost> {
  const program = `import { readFileSync } from "node:fs"; ${setUp}
    const began = performance.now(); ${work}; console.log(performance.now() - began);`;
  const [{ megabytes }, printed] = await run(["--input-type=module", "--eval", program], {});
  return { ms: Number(printed), megabytes };
}
