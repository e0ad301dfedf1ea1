import {
  isObject,
  type PlainObject,
  stringifyJson,
  structureOf,
  type ToolDefinition,
  type ToolResult,
} from "@toolweft/manifest";
import { givenIn, type PagingArguments, pagingArgumentsOf, plain, type Slot } from "./paging-arguments.ts";

type Change = [Slot, unknown];

/** What a response says about itself. */
interface Page {
  /** The scalars of its envelope and its headers, by `plain` name, and by that of their holder and their own. */
  facts: Map<string, unknown>;
  items: unknown[] | undefined;
  link: string | undefined;
}

/** A sentence that tells how to get the next page, if the result shows that there is one. */
export function nextPageNote(tool: ToolDefinition, args: PlainObject, result: ToolResult): string | undefined {
  const paging = result.isError ? undefined : pagingArgumentsOf(tool.inputSchema);
  if (!paging) return undefined;
  const page = pageOf(result);
  const hasMore = saysMore(page);
  // Of a write, only a list can have pages: a hint to repeat a creation would make a second one.
  const mayPage = tool.annotations.readOnlyHint || (page.items && result._meta?.status === 200);
  if (hasMore === false || !mayPage) return undefined;

  const told = byLink(page, paging, args) ?? byCursor(page, paging, args);
  // A Link header without `next` marks the last page.
  const counted = told || page.link ? undefined : byCounting(page, paging, args, hasMore);
  const changes = told ?? counted?.changes;
  if (!changes || (counted?.unsure && !tool.annotations.readOnlyHint)) return undefined;

  const next: PlainObject = {};
  for (const [{ group, name }, value] of changes) {
    Object.assign(next, group ? { [group]: { ...(next[group] as object), [name]: value } } : { [name]: value });
  }
  return `${counted?.unsure ? "There may be a" : "There is a"} next page: make the same call with ${stringifyJson(next)}`;
}

function pageOf({ content: [first], structuredContent, _meta }: ToolResult): Page {
  const body = structuredContent ?? structureOf(first);
  const headers = (_meta?.headers ?? {}) as Record<string, string>;
  const facts = new Map<string, unknown>();
  const lists: unknown[][] = Array.isArray(body) ? [body] : [];
  // Level by level, so that the envelope's own fields come before those of what it holds.
  let level: [string, unknown][] = isObject(body) ? [["", body]] : [];
  for (let depth = 0; depth < 3; depth++) {
    level = level.flatMap(([holder, object]) =>
      Object.entries(object as PlainObject).flatMap(([key, value]): [string, unknown][] => {
        if (isObject(value)) return [[key, value]];
        if (Array.isArray(value)) lists.push(value);
        else for (const name of [plain(key), plain(holder + key)]) facts.getOrInsert(name, value);
        return [];
      }),
    );
  }
  for (const [name, value] of Object.entries(headers)) facts.set(plain(name.replace(/^x-(ms-)?/, "")), value);
  // Lists of names, such as a table's columns, stand beside the items.
  const ofObjects = lists.filter((list) => isObject(list[0]));
  const [items] = (ofObjects.length > 0 ? ofObjects : lists).sort((a, b) => b.length - a.length);
  return { facts, items, link: headers.link };
}

const factLike = ({ facts }: Page, name: RegExp): unknown =>
  [...facts].find(([key, value]) => name.test(key) && value !== null && value !== "")?.[1];

const NEXT = /^(odata)?next(page)?(link|url|uri|href|cursor|token|marker)?$/;

function saysMore(page: Page): boolean | undefined {
  const isLast = factLike(page, /^(islast|islastpage|last)$/);
  if (typeof isLast === "boolean") return !isLast;
  const more = String(factLike(page, /^(hasmore|more|hasnext|hasnextpage|istruncated)$/));
  if (more === "true" || more === "false") return more === "true";
  const isNextEmpty = [...page.facts.keys()].some((name) => NEXT.test(name)) && factLike(page, NEXT) === undefined;
  return isNextEmpty ? false : undefined;
}

const typed = ({ schema }: Slot, value: unknown): unknown =>
  /integer|number/.test(String(schema.type)) && /^\d{1,15}$/.test(String(value)) ? Number(value) : value;

function byLink(page: Page, { all }: PagingArguments, args: PlainObject): Change[] | undefined {
  const url =
    /<([^<>]*)>[^<]*rel="?next/.exec(page.link ?? "")?.[1] ??
    factLike(page, /^(odata)?next(page)?(link|url|uri|href)?$/);
  if (typeof url !== "string" || !url.includes("?")) return undefined;
  const query = new URLSearchParams(url.slice(url.indexOf("?")));
  const changes = [...query].flatMap(([key, value]): Change[] => {
    const slot = all.get(plain(key));
    const isNew = slot && slot.schema.type !== "array" && String(givenIn(args, slot)) !== value;
    return isNew ? [[slot, typed(slot, value)]] : [];
  });
  return changes.length > 0 ? changes : undefined;
}

function byCursor(
  page: Page,
  { all, cursor, page: pageSlot }: PagingArguments,
  args: PlainObject,
): Change[] | undefined {
  const named = [...all].map(
    ([name, slot]): Change => [slot, factLike(page, new RegExp(`^next${name.replace(/^next/, "")}$`))],
  );
  const anyCursor = factLike(
    page,
    /^(next|continuation|continue)(page)?(cursor|token|marker)?$|^((end)?cursor|after|marker)$/,
  );
  const change = [...named, [cursor ?? pageSlot, cursor ? anyCursor : undefined] as Change].find(
    ([slot, value]) =>
      slot &&
      value !== undefined &&
      typeof value !== "boolean" &&
      !/^(https?:)?\//.test(String(value)) &&
      value !== givenIn(args, slot),
  );
  return change && [[change[0], typed(...change)]];
}

function byCounting(
  page: Page,
  paging: PagingArguments,
  args: PlainObject,
  hasMore: boolean | undefined,
): { changes: Change[]; unsure?: boolean } | undefined {
  const { items } = page;
  if (!items?.length) return undefined;
  const backwards = paging.all.get("endingbefore");
  const [idSlot, edge] = givenIn(args, backwards) ? [backwards, items[0]] : [paging.afterId, items.at(-1)];
  if (hasMore && idSlot && isObject(edge) && edge.id !== undefined) return { changes: [[idSlot, edge.id]] };

  const slot = paging.page ?? paging.offset;
  if (!slot) return undefined;
  const isNumbered = slot === paging.page;
  // What the response echoes counts first: a server may number from 0, or cap the size.
  const echoed = isNumbered ? factLike(page, /^(current)?page(number|index)?$|^number$/) : undefined;
  const startsAtZero =
    !isNumbered || [slot.schema.default, slot.schema.minimum, echoed].includes(0) || page.facts.has("numberofelements");
  const first = startsAtZero ? 0 : 1;
  const current = Number(givenIn(args, slot) ?? slot.schema.default ?? first);
  if (Number.isNaN(current)) return undefined;
  const size = Number(
    factLike(page, /^(limit|perpage|pagesize|maxresults)$/) ??
      givenIn(args, paging.size) ??
      paging.size?.schema.default,
  );
  const total = Number(factLike(page, /^total(count|results|items|elements|entries|size)?$|^odatacount$/));
  const pages = Number(factLike(page, /^(totalpages|pagecount|lastpage|pages)$/));

  // Without the size of a page, the total says nothing after the first one.
  const seen = items.length + (isNumbered ? (current === first ? 0 : (current - first) * size) : current);
  const byTotal = total >= 0 && seen >= 0 ? seen < total : undefined;
  const isKnown = hasMore ?? (isNumbered && pages >= 0 ? current - first + 1 < pages : byTotal);
  if (!(isKnown ?? (items.length >= size || (Number.isNaN(size) && (current - first + 1) * items.length < total))))
    return undefined;
  return { changes: [[slot, isNumbered ? current + 1 : seen]], unsure: !isKnown };
}
