import type { ToolAnnotations } from "@toolweft/manifest";
import type { ApiOperation } from "../api/model.ts";
import type { CatalogueOptions } from "../catalogue/options.ts";
import { compileFilter, type Filter, type Filters, type Subject, type Test } from "./filters.ts";
import type { Curation } from "./options.ts";

export interface Selection {
  /** Why it is not listed, as a problem's code and a clause. */
  hidden?: { code: string; reason: string };
  /** Why no workflow may use it either. */
  forbidden?: string;
  pinned?: boolean;
  /** `include` leaves it out, so `narrow` cannot choose it. */
  isOutsideInclude?: boolean;
}

type Select = (subject: Subject & { operation: ApiOperation }, hints: ToolAnnotations) => Selection;

/** `scopes` are the options for all APIs, and then one API's own, which never undo an exclusion. */
export function selector(scopes: Curation[], { workflowsOnly, narrow = {} }: CatalogueOptions): Select {
  const last = <Key extends keyof Curation>(key: Key) => scopes.findLast((scope) => scope[key] !== undefined)?.[key];
  const all = (key: "exclude" | "pin"): Filter[] => scopes.flatMap((scope) => scope[key] ?? []);
  const including = (filters: Filters = []): Test =>
    [filters].flat().length > 0 ? compileFilter(filters) : () => true;
  const [isIncluded, isChosen] = [including(last("include")), including(narrow.include)];
  const [isExcluded, isPinned] = [compileFilter(all("exclude")), compileFilter(all("pin"))];
  const isPinnedWithin = compileFilter(narrow.pin ?? []);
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
    const isOutsideInclude = !isIncluded(subject);
    if (isPinned(subject) || (!isOutsideInclude && isPinnedWithin(subject))) return { pinned: true };
    if (workflowsOnly) return { ...hide("workflows-only", "only workflows are listed"), isOutsideInclude };
    if (!isOutsideInclude && isChosen(subject)) return {};
    return { ...hide("not-included", "--include does not match it"), isOutsideInclude };
  };
}
