import { clipped, counted, plain, someOf } from "../markdown/syntax.ts";
import type { Response } from "./responses.ts";

export interface SharedError {
  title: string;
  /** The table of its fields, by which responses know it. */
  fields: string;
  about: string;
}

/** The error bodies that several operations return, the most common first. Equal tables count as one body. */
export function sharedErrors(byOperation: Response[][]): SharedError[] {
  const uses = new Map<string, { name?: string; statuses: Set<string>; operations: Set<Response[]> }>();
  for (const responses of byOperation) {
    for (const {
      isSuccess,
      status,
      body: { fields, name },
    } of responses) {
      if (isSuccess || !fields) continue;
      const use = uses.get(fields) ?? { name, statuses: new Set(), operations: new Set() };
      uses.set(fields, use);
      use.statuses.add(status);
      use.operations.add(responses);
    }
  }

  const shared = [...uses].filter(([, { operations }]) => operations.size > 1);
  shared.sort(([, a], [, b]) => b.operations.size - a.operations.size);
  const counts = new Map<string, number>();
  return shared.map(([fields, { name, statuses, operations }]) => {
    const wanted = plain(clipped(name ?? "", 80)) || "Error";
    const count = (counts.get(wanted) ?? 0) + 1;
    counts.set(wanted, count);
    const title = count > 1 ? `${wanted} (${count})` : wanted;
    const about = `Returned by ${counted(operations.size, "operation")}, as ${someOf([...statuses].sort(), 20, String)}.`;
    return { title, fields, about };
  });
}
