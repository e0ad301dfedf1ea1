import type { Catalogue } from "@toolweft/manifest";
import type { Search } from "@toolweft/runtime/search";
import { type BuiltIn, jsonResult, READS, takes } from "../built-in.ts";

const MAX_RESULTS = 50;

export function searchTools(catalogue: Catalogue): BuiltIn {
  let index: Promise<Search> | undefined;
  return {
    definition: {
      name: "search_tools",
      title: "Search tools",
      description: `Finds tools among the ${catalogue.entries.length} operations of ${catalogue.server.name}. Say in plain words what you want to do.`,
      inputSchema: takes({ query: { type: "string" }, limit: { type: "integer", minimum: 1, default: 10 } }, "query"),
      annotations: READS,
    },
    async run(args, { allows }) {
      const { query, limit = 10 } = args as { query: string; limit?: number };
      index ??= import("@toolweft/runtime/search").then(({ createSearch }) => createSearch(catalogue));
      const hits = (await index).search(query, { limit: Math.min(limit, MAX_RESULTS), allows });
      const results = hits.map(({ readOnly: _, ...hit }) => hit);
      return jsonResult(
        results.length > 0
          ? { results }
          : { results, note: "Nothing was found. Try other words for the thing or the action." },
      );
    },
  };
}
