import type { ChildProcess } from "node:child_process";
import { sharedToken, type Token } from "../credentials/shared-token.ts";
import type { CredentialFunction } from "../credentials/types.ts";

const COMMAND_TIMEOUT_MS = 30_000;
const LONGEST_OUTPUT = 2 ** 20;
/** Its expiry is unknown, and not every API answers an expired token with a 401. */
const TOKEN_LIFETIME_MS = 5 * 60_000;
const NOT_A_TOKEN = "its command must print the token alone, on one line.";

/** A credential that a shell command prints, such as `gcloud auth print-access-token`. */
export function commandCredential(command: string): CredentialFunction {
  const token = sharedToken(() => run(command));
  return ({ rejected }) => token(rejected);
}

/** Neither the command nor its output goes into an error, which a model reads: both may hold secrets. */
function run(command: string): Promise<Token> {
  const { spawn } = process.getBuiltinModule("node:child_process");
  // A process group of its own would part it from the terminal, where it may ask for a passphrase.
  const detached = process.platform !== "win32" && !process.stderr.isTTY;
  const child = spawn(command, { shell: true, detached, windowsHide: true, stdio: ["ignore", "pipe", "pipe"] });
  child.stderr.pipe(process.stderr, { end: false });
  const end = (): Promise<void> => endWithChildren(child, detached);
  process.once("exit", end);

  const { promise, resolve, reject } = Promise.withResolvers<Token>();
  const giveUp = (reason: string): void => {
    reject(new Error(reason));
    end();
  };
  const timer = setTimeout(giveUp, COMMAND_TIMEOUT_MS, `its command ran longer than ${COMMAND_TIMEOUT_MS / 1000} s.`);
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    output += text;
    if (output.length > LONGEST_OUTPUT) giveUp(NOT_A_TOKEN);
  });
  child.on("error", () => reject(new Error("its command could not be started.")));
  child.on("close", (code, signal) => {
    const value = output.trim();
    if (code !== 0) reject(new Error(`its command ended with code ${code ?? signal}.`));
    else if (!value || value.includes("\n")) reject(new Error(NOT_A_TOKEN));
    else resolve({ value, lifetimeMs: TOKEN_LIFETIME_MS });
  });
  return promise.finally(() => {
    clearTimeout(timer);
    process.off("exit", end);
  });
}

async function endWithChildren(child: ChildProcess, leadsGroup: boolean): Promise<void> {
  const { pid, stdout, stderr } = child;
  if (pid === undefined) return;
  stdout?.destroy();
  stderr?.destroy();
  const targets = leadsGroup ? [-pid] : await (await import("pidtree")).pidtree(pid).catch(() => []);
  child.kill("SIGKILL");
  for (const target of targets) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // It has ended by itself.
    }
  }
}
