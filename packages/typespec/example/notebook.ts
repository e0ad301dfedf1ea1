import { McpServer } from "@modelcontextprotocol/server";
import { type Access, createFetchHandler, type Operations, registerTools, type Schemas } from "./generated/index.js";

interface User {
  name: string;
}

/** A row holds more than the contract shows, and none of that is sent. */
interface Row extends Schemas.Note {
  author: string;
  picture?: Uint8Array;
}

const NOT_FOUND = { status: 404, body: { reason: "There is no such note." } } as const;

export function notebook(token: string) {
  const rows = new Map<number, Row>();

  const handlers = {
    Notes_list(_user, { labels = [], limit }) {
      const notes = [...rows.values()].filter((row) => labels.every((label) => row.labels?.includes(label)));
      return { status: 200, headers: { "X-Total": notes.length }, body: { notes: notes.slice(0, limit) } };
    },
    Notes_add(user, { body }) {
      const row = { ...body, id: rows.size + 1, author: user.name };
      rows.set(row.id, row);
      return { status: 201, body: row };
    },
    Notes_read(_user, { id }) {
      const row = rows.get(id);
      return row ? { status: 200, body: row } : NOT_FOUND;
    },
    Notes_attach(_user, { id, body }) {
      const row = rows.get(id);
      if (!row) return NOT_FOUND;
      row.picture = Uint8Array.from(atob(body.file.base64), (byte) => byte.charCodeAt(0));
      return { status: 204 };
    },
    Notes_picture(_user, { id }) {
      const picture = rows.get(id)?.picture;
      return picture ? { status: 200, body: picture } : NOT_FOUND;
    },
    clear() {
      rows.clear();
      return { status: 204 };
    },
  } satisfies Operations<User>;

  const access: Access<User> = {
    context: ({ request }) => (request?.headers.get("authorization") === `Bearer ${token}` ? { name: "owner" } : null),
  };

  return {
    fetch: createFetchHandler(() => handlers, access),
    /** For the SDK's `createMcpHandler`, which asks for a server on each request. */
    mcpServer(): McpServer {
      const server = new McpServer({ name: "notebook", version: "1.0.0" });
      registerTools(server, () => handlers, access);
      return server;
    },
  };
}
