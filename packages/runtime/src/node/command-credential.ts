import { sharedToken, type Token } from "../credentials/shared-token.ts";
import type { CredentialFunction } from "../credentials/types.ts";

export const COMMAND_TIMEOUT_MS = 30_000;
/** Its expiry is unknown, and not every API answers an expired token with a 401. */
const TOKEN_LIFETIME_MS = 5 * 60_000;

/** A credential that a shell command prints, such as `gcloud auth print-access-token`. */
export function commandCredential(command: string): CredentialFunction {
  const token = sharedToken(() => run(command));
  return ({ rejected }) => token(rejected);
}

async function run(command: string): Promise<Token> {
  const { exec } = await import("node:child_process");
  return new Promise((resolve, reject) => {
    // Neither the command nor its output goes into the error, which a model reads: both may hold secrets.
    const child = exec(command, { timeout: COMMAND_TIMEOUT_MS, windowsHide: true }, (error, output) => {
      const value = output.trim();
      if (error?.killed) reject(new Error(`its command ran longer than ${COMMAND_TIMEOUT_MS / 1000} s.`));
      else if (error) reject(new Error(`its command ended with code ${error.code}.`));
      else if (!value || value.includes("\n"))
        reject(new Error("its command must print the token alone, on one line."));
      else resolve({ value, lifetimeMs: TOKEN_LIFETIME_MS });
    });
    child.stdin?.end();
    child.stderr?.pipe(process.stderr, { end: false });
  });
}
