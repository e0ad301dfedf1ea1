export { createSearch, type Search, type SearchHit, type SearchOptions } from "./search/create-search.ts";
