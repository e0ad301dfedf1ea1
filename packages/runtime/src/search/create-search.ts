import { asCatalogue, type Catalogue, type McpManifest } from "@toolweft/manifest";
import { exactFinder, LONGEST_QUERY } from "./exact.ts";
import { buildIndex } from "./index/build-index.ts";
import type { Item } from "./items.ts";
import { rankerFor } from "./rank/ranker.ts";
import { merge } from "./rank/ranking.ts";

export interface SearchHit {
  /** A tool's or a workflow's name, or a resource's `reference://` URI. */
  name: string;
  /** Such as `GET /pets/{id}`. A workflow has none. */
  route?: string;
  description: string;
  readOnly: boolean;
  /** Set on a hit that is there to give an id which a better hit needs, such as `pet_id for get_pet`. */
  supplies?: string;
}

export interface SearchOptions {
  /** 10 by default. */
  limit?: number;
  /** Filters by name, before the limit applies. */
  allows?: (name: string) => boolean;
}

export interface Search {
  /** The best hits first. */
  search(query: string, options?: SearchOptions): SearchHit[];
}

/** Indexes an API's tools, workflows and resources, so that plain words find them. */
export function createSearch(from: McpManifest | Catalogue): Search {
  const index = buildIndex(asCatalogue(from));
  const spelledOut = exactFinder(index);
  const rank = rankerFor(index);
  return {
    search(written, { limit = 10, allows: allowsName } = {}) {
      // A slice would keep the whole text alive for as long as one of its words is remembered.
      const query = (
        written.length > LONGEST_QUERY ? structuredClone(written.slice(0, LONGEST_QUERY)) : written
      ).trim();
      const allows = (id: number): boolean => allowsName?.(index.item(id).name) ?? true;
      const most = Math.floor(limit);
      if (!(most > 0)) return [];
      const hits = rank(query, { limit: most, allows });
      for (const id of spelledOut(query)) if (allows(id)) merge({ id, score: Number.MAX_VALUE }, hits, most);
      return hits.map(({ id, supplies }) => hitOf(index.item(id), supplies));
    },
  };
}

function hitOf({ name, operation, description, readOnly }: Item, supplies: string | undefined): SearchHit {
  const hit: SearchHit = operation
    ? { name, route: `${operation.method} ${operation.path}`, description, readOnly }
    : { name, description, readOnly };
  if (supplies) hit.supplies = supplies;
  return hit;
}
