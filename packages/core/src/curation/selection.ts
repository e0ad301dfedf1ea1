import type { ToolAnnotations } from "@toolweft/manifest";
import type { ApiOperation } from "../api/model.ts";
import { compileFilter, type Filter, type Subject } from "./filters.ts";
import type { Curation } from "./options.ts";

export interface Selection {
  /** Why it is not listed, as a problem's code and a clause. */
  hidden?: { code: string; reason: string };
  /** Why no workflow may use it either. */
  forbidden?: string;
  pinned?: boolean;
}

type Select = (subject: Subject & { operation: ApiOperation }, hints: ToolAnnotations) => Selection;

/** `scopes` are the options for all APIs, and then one API's own, which never undo an exclusion. */
export function selector(scopes: Curation[], workflowsOnly = false): Select {
  const last = <Key extends keyof Curation>(key: Key) => scopes.findLast((scope) => scope[key] !== undefined)?.[key];
  const all = (key: "exclude" | "pin"): Filter[] => scopes.flatMap((scope) => scope[key] ?? []);
  const include = [last("include") ?? []].flat();
  const [isIncluded, isExcluded, isPinned] = [
    compileFilter(include),
    compileFilter(all("exclude")),
    compileFilter(all("pin")),
  ];
  const [keepsInternal, keepsDeprecated] = [last("includeInternal"), last("includeDeprecated")];
  const onlyReads = scopes.some(({ readOnly }) => readOnly);

  const hide = (code: string, reason: string): Selection => ({ hidden: { code, reason } });
  const forbid = (code: string, reason: string): Selection => ({ ...hide(code, reason), forbidden: reason });
  return (subject, { readOnlyHint }) => {
    const { hiddenBy, deprecated } = subject.operation;
    if (isExcluded(subject)) return forbid("excluded", "--exclude matches it");
    if (onlyReads && !readOnlyHint) return forbid("read-only", "--read-only allows no writes");
    if (hiddenBy && !keepsInternal) return hide("internal", `it is marked ${hiddenBy}`);
    if (deprecated && !keepsDeprecated) return hide("deprecated", "it is deprecated");
    if (isPinned(subject)) return { pinned: true };
    if (workflowsOnly) return hide("workflows-only", "only workflows are listed");
    return include.length === 0 || isIncluded(subject) ? {} : hide("not-included", "--include does not match it");
  };
}
