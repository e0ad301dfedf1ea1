import { asCatalogue, type Catalogue, type McpManifest } from "@toolweft/manifest";
import { exactHits } from "./exact.ts";
import { buildIndex } from "./index/build-index.ts";
import type { Item } from "./items.ts";
import { rankerFor } from "./rank/ranker.ts";
import { distinct } from "./rank/ranking.ts";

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
  const rank = rankerFor(index);
  return {
    search(query, { limit = 10, allows: allowsName } = {}) {
      const allows = (id: number): boolean => allowsName?.(index.item(id).name) ?? true;
      const exact = exactHits(query, index).filter(({ id }) => allows(id));
      return distinct([...exact, ...rank(query, { limit, allows })])
        .slice(0, Math.max(0, limit))
        .map(({ id, supplies }) => hitOf(index.item(id), supplies));
    },
  };
}

function hitOf({ name, operation, description, readOnly }: Item, supplies: string | undefined): SearchHit {
  const route = operation && { route: `${operation.method} ${operation.path}` };
  return { name, ...route, description, readOnly, ...(supplies && { supplies }) };
}
