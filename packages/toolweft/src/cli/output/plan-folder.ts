import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ToolweftError } from "@toolweft/manifest";
import { type Content, digestOf, type Ledger, parseLedger, staysInside, writeLedger } from "./ledger.ts";

/** What it takes to bring a folder up to date. Paths are relative to it. */
export interface FolderPlan {
  /** The files that are missing or differ. The ledger comes last. */
  write: Map<string, Content>;
  remove: Set<string>;
  /** Those of both that are someone else's, each with the reason. */
  conflicts: Map<string, string>;
}

/** What stands at a path, or in the way of it. No link is followed. */
type Occupant = { path: string } & ({ kind: "file"; bytes: Buffer } | { kind: "folder" | "link" | "obstacle" });

export function planFolder(folder: string, files: ReadonlyMap<string, Content>, ledgerPath: string): FolderPlan {
  const plan: FolderPlan = { write: new Map(), remove: new Set(), conflicts: new Map() };
  const stored = occupantOf(folder, ledgerPath);
  const earlier = stored?.kind === "file" ? parseLedger(stored.bytes.toString()) : undefined;
  const ledger: Ledger = new Map([...files].map(([path, content]) => [path, digestOf(content)]));

  // On a disk that ignores case, removing `A.md` takes `a.md` with it.
  const removed = new Map<string, string>();
  for (const [path, digest] of earlier ?? []) {
    const found = files.has(path) ? undefined : occupantOf(folder, path);
    if (found?.kind !== "file") continue;
    plan.remove.add(path);
    removed.set(path.toLowerCase(), digestOf(found.bytes));
    if (digestOf(found.bytes) !== digest) plan.conflicts.set(path, "was edited");
  }

  for (const [path, content] of [...files, [ledgerPath, writeLedger(ledger)] as const]) {
    if (!staysInside(path)) throw new ToolweftError("unsafe-path", `${JSON.stringify(path)} would leave ${folder}.`);
    const found = occupantOf(folder, path);
    if (found?.kind === "folder") {
      const details = { file: join(folder, path), fix: "Move it, or give another --out." };
      throw new ToolweftError("file-exists", "A folder stands where a file belongs.", details);
    }
    if (found?.kind === "file") {
      const digest = digestOf(found.bytes);
      const isRemoved = digest === removed.get(path.toLowerCase());
      if (!isRemoved && digest === digestOf(content)) continue;
      const isOurs = isRemoved || (path === ledgerPath ? earlier !== undefined : digest === earlier?.get(path));
      if (!isOurs) plan.conflicts.set(path, earlier?.has(path) ? "was edited" : "was not written by toolweft");
    } else if (found && !plan.remove.has(found.path)) {
      plan.remove.add(found.path);
      plan.conflicts.set(found.path, found.kind === "link" ? "is a link" : "is in the way");
    }
    plan.write.set(path, content);
  }
  return plan;
}

function occupantOf(folder: string, wanted: string): Occupant | undefined {
  let path = "";
  for (const segment of wanted.split("/")) {
    path = path ? `${path}/${segment}` : segment;
    const stats = lstatSync(join(folder, path), { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (stats.isDirectory()) continue;
    if (stats.isFile() && path === wanted) return { path, kind: "file", bytes: readFileSync(join(folder, path)) };
    return { path, kind: stats.isSymbolicLink() ? "link" : "obstacle" };
  }
  return { path, kind: "folder" };
}
