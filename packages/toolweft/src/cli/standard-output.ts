import { fstatSync, writeFileSync } from "node:fs";

const STANDARD_OUTPUT = 1;

/** Writes to standard output. Node's own stream would drop, without an error, what no longer fits in a file. */
export function print(data: string | Uint8Array): void {
  if (!fstatSync(STANDARD_OUTPUT).isFile()) return void process.stdout.write(data);
  try {
    writeFileSync(STANDARD_OUTPUT, data);
  } catch (error) {
    process.stdout.emit("error", error);
  }
}

export const printLine = (text: string): void => print(`${text}\n`);
