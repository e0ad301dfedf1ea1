import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";

/** A statement ends on the first line that is not indented and closes with a semicolon. */
const SCHEMA = /^(const \w+Schema = )([^\n]*|.*?^\S[^\n]*);$/gms;

/** The MCP SDK builds every message's schema as it loads. Marked as pure, those that no server uses are dropped. */
export const droppableSchemas: Plugin = {
  name: "droppable-schemas",
  setup(build) {
    build.onLoad({ filter: /@modelcontextprotocol[\\/]core[\\/]dist[\\/][\w-]+\.mjs$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(SCHEMA, "$1/* @__PURE__ */ (() => $2)();"),
    }));
  },
};
