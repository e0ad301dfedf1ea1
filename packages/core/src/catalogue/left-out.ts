import type { Problem } from "@toolweft/manifest";

/** An operation or a workflow that is not offered. */
export interface LeftOut {
  name: string;
  code: string;
  reason: string;
}

/** A workflow may have several errors, and is named once, with the first. */
export function leftOutOf(problems: readonly Problem[]): LeftOut[] {
  const found = new Map<string, LeftOut>();
  for (const { leftOut: name, file, code, message } of problems) {
    if (name) found.getOrInsert(`${file} ${name}`, { name, code, reason: message });
  }
  return [...found.values()];
}
