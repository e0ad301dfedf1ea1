import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";

/** Some hosts read only the first page, so a page is as large as the official client's 10 MiB buffer safely allows. */
const PAGE_CHARACTERS = 3_000_000;

export function pageOf<T>(items: readonly T[], cursor: unknown): { items: T[]; nextCursor?: string } {
  const start = cursor === undefined ? 0 : Number(cursor);
  if (!Number.isInteger(start) || start < 0 || start > items.length) {
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, "The cursor is not one that this server gave.");
  }
  let end = start;
  for (let size = 0; end < items.length && size < PAGE_CHARACTERS; end++) size += JSON.stringify(items[end]).length;
  return { items: items.slice(start, end), nextCursor: end < items.length ? String(end) : undefined };
}
