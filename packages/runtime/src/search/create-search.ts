import { asCatalogue, type Catalogue, type McpManifest } from "@toolweft/manifest";
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { type Item, itemsOf } from "./items.ts";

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
  const items = itemsOf(asCatalogue(from));
  const index = new MiniSearch({ fields: ["name", "description", "path"], processTerm: stemmer });
  index.addAll(items.map(({ name, description, operation }, id) => ({ id, name, description, path: operation?.path })));
  return {
    search: (query, { limit = 10, allows = () => true } = {}) =>
      index
        .search(query)
        .flatMap(({ id }) => items[id] ?? [])
        .filter(({ name }) => allows(name))
        .slice(0, limit)
        .map(hitOf),
  };
}

function hitOf({ name, operation, description, readOnly }: Item): SearchHit {
  return { name, ...(operation && { route: `${operation.method} ${operation.path}` }), description, readOnly };
}
