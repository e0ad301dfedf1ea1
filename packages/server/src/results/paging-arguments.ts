import { isObject, type JsonSchema, own, type PlainObject } from "@toolweft/manifest";

/** An argument, or a field of a grouping argument such as `body`. */
export interface Slot {
  group?: string;
  name: string;
  schema: JsonSchema;
}

export interface PagingArguments {
  /** By `plain` name. */
  all: Map<string, Slot>;
  cursor?: Slot;
  /** Takes the last item's id. */
  afterId?: Slot;
  page?: Slot;
  offset?: Slot;
  size?: Slot;
}

/** `page_token`, `pageToken` and `page[token]` are one name. */
export const plain = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, "");

const ROLES = {
  cursor:
    /^(next|page|start|pagination|continuation|xms)*(cursor|marker|token|continuation|continue|pageinfo)$|^(page)?after$|^next$|^skiptoken$/,
  afterId: /^(startingafter|after|afterid|sinceid)$/,
  page: /^page(number|num|no|index)?$/,
  offset: /^(page)?(offset|skip|start|startat|startindex)$/,
  size: /^(page)?(limit|size)$|^(perpage|pagelen|maxresults|maxitems|top|count|take)$/,
} as const;

const GROUPS = ["queryParams", "body", "requestBody"];

const known = new WeakMap<JsonSchema, PagingArguments | undefined>();

/** The arguments by which a tool pages, if it has any. */
export function pagingArgumentsOf(inputSchema: JsonSchema): PagingArguments | undefined {
  return known.getOrInsertComputed(inputSchema, find);
}

function find(inputSchema: JsonSchema): PagingArguments | undefined {
  const slotsIn = (schema: unknown, group?: string): Slot[] =>
    Object.entries((isObject(schema) && (schema.properties as Record<string, JsonSchema>)) || {}).map(
      ([name, inner]) => ({ group, name, schema: inner }),
    );
  const slots = [
    ...GROUPS.flatMap((group) => slotsIn(own(inputSchema.properties as PlainObject, group), group)),
    ...slotsIn(inputSchema),
  ];
  const all = new Map(slots.map((slot) => [plain(slot.name), slot]));
  const inRole = (role: RegExp): Slot | undefined =>
    [...all].find(([name]) => name !== "token" && role.test(name))?.[1];
  const { cursor, afterId, page, offset, size } = ROLES;
  const found = {
    all,
    cursor: inRole(cursor),
    afterId: inRole(afterId),
    page: inRole(page),
    offset: inRole(offset),
    size: inRole(size),
  };
  return found.cursor || found.afterId || found.page || found.offset ? found : undefined;
}

export function givenIn(args: PlainObject, slot: Slot | undefined): unknown {
  const holder = slot?.group ? own(args, slot.group) : args;
  return slot && isObject(holder) ? own(holder, slot.name) : undefined;
}
