import { spawn } from "node:child_process";
import { onTestFinished } from "vitest";

/** Runs a Node program for one test, until it has printed its page's address and how to stop it. */
export function startPageServer(args, { cwd = undefined, env = {} } = {}) {
  const child = spawn(process.execPath, args, { cwd, env });
  onTestFinished(() => void child.kill());
  let [printed, errors] = ["", ""];
  return new Promise((resolve, reject) => {
    child.stderr.on("data", (chunk) => {
      errors += chunk;
    });
    child.stdout.on("data", (chunk) => {
      printed += chunk;
      if (printed.includes("Ctrl+C")) resolve({ printed, url: /http:\S+/.exec(printed)[0] });
    });
    child.on("close", (code) => reject(new Error(`It ended with ${code}.\n${errors}`)));
  });
}
