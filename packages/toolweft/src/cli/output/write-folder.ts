import { mkdirSync, mkdtempSync, renameSync, rmdirSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { messageOf, ToolweftError } from "@toolweft/manifest";
import type { Content } from "./ledger.ts";
import { type FolderPlan, planFolder } from "./plan-folder.ts";

const MAX_NAMED = 5;

export interface WriteFolderOptions {
  /** Such as `skill`. Each kind keeps its own ledger, `.toolweft-KIND.json`, so that two can share a folder. */
  kind: string;
  /** Replaces other people's files where ours belong. A link is replaced, never followed. */
  force?: boolean;
  /** Changes nothing, and throws when the folder is out of date. */
  check?: boolean;
}

/** Makes `folder` hold `files`, whose paths have forward slashes, and removes what an earlier run wrote besides. */
export function writeFolder(
  folder: string,
  files: ReadonlyMap<string, Content>,
  { kind, force, check }: WriteFolderOptions,
): { written: string[]; removed: string[] } {
  const ledgerPath = `.toolweft-${kind}.json`;
  try {
    const plan = planFolder(folder, files, ledgerPath);
    const written = [...plan.write.keys()].filter((path) => path !== ledgerPath);
    const removed = [...plan.remove];
    if (check) refuseChanges(folder, [...written, ...removed]);
    else {
      if (!force) refuseConflicts(folder, plan);
      if (plan.write.size + plan.remove.size > 0) carryOut(folder, plan);
    }
    return { written, removed };
  } catch (error) {
    if (error instanceof ToolweftError) throw error;
    const message = `It cannot be ${check ? "checked" : "written"}: ${messageOf(error)}.`;
    throw new ToolweftError("unwritable-file", message, { file: folder });
  }
}

function refuseChanges(folder: string, paths: string[]): void {
  if (paths.length === 0) return;
  const fix = "Run the same command without --check.";
  throw new ToolweftError("out-of-date", `It is out of date: ${someOf(paths)}.`, { file: folder, fix });
}

function refuseConflicts(folder: string, { conflicts }: FolderPlan): void {
  if (conflicts.size === 0) return;
  const reasons = someOf([...conflicts].map(([path, reason]) => `${path} ${reason}`));
  const fix = "Give another --out, or --force to replace what is there.";
  throw new ToolweftError("file-exists", `Nothing was written: ${reasons}.`, { file: folder, fix });
}

function someOf(items: string[]): string {
  const more = items.length - MAX_NAMED;
  return items.slice(0, MAX_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Every file is written in full before the first takes its place, so that a full disk changes nothing. */
function carryOut(folder: string, { write, remove }: FolderPlan): void {
  mkdirSync(folder, { recursive: true });
  const drafts = mkdtempSync(join(folder, ".toolweft-draft-"));
  try {
    for (const [index, content] of [...write.values()].entries()) writeFileSync(join(drafts, `${index}`), content);
    for (const path of remove) unlinkSync(join(folder, path));
    for (const [index, path] of [...write.keys()].entries()) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      renameSync(join(drafts, `${index}`), join(folder, path));
    }
    for (const path of remove) removeEmptyFolders(folder, posix.dirname(path));
  } finally {
    rmSync(drafts, { recursive: true, force: true });
  }
}

function removeEmptyFolders(folder: string, innermost: string): void {
  try {
    for (let path = innermost; path !== "."; path = posix.dirname(path)) rmdirSync(join(folder, path));
  } catch {
    // It still holds something.
  }
}
