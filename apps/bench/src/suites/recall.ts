import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { openCatalogue, readApi } from "@toolweft/core";
import { loadDescription } from "@toolweft/core/node";
import { createSearch } from "@toolweft/runtime/search";
import MiniSearch from "minisearch";
import { type Contender, GITHUB, PETSTORE } from "../inputs.ts";
import { interleave, type Suite, timeMs } from "../measure.ts";

interface Query {
  query: string;
  solution: string[];
}

/** The routes that a query finds, best first. */
type Finder = (query: string) => string[];
type Finders = Record<Contender, Finder>;

const WARM_UP_MS = 1000;
const SUFFIX = ".queries.json";
const INSTALLED = new Map([
  ["github", GITHUB],
  ["petstore", PETSTORE],
]);

/** Recall, and the time of a search once the index is built, beside MiniSearch with its defaults. */
export const recall: Suite = async function* ({ rounds, files }) {
  const own = [...INSTALLED.keys()].map((api) => fileURLToPath(new URL(`../queries/${api}${SUFFIX}`, import.meta.url)));
  for (const file of [...own, ...files.filter((file) => file.endsWith(SUFFIX))]) {
    const api = basename(file, SUFFIX);
    const queries: Query[] = JSON.parse(readFileSync(file, "utf8"));
    const finders = await findersFor(descriptionOf(api, dirname(file), files));
    const texts = queries.map(({ query }) => query);
    const firstAsked = await timeEach(texts, finders);
    const kinds = [
      { label: "one operation", k: 5, asked: queries.filter(({ solution }) => solution.length === 1) },
      { label: "several steps", k: 10, asked: queries.filter(({ solution }) => solution.length > 1) },
    ];
    for (const { label, k, asked } of kinds.filter(({ asked }) => asked.length > 0)) {
      const [ours, peer] = [recallAt(k, asked, finders.ours), recallAt(k, asked, finders.peer)];
      const measure = `Recall at ${k}: ${api}, ${label} (${asked.length})`;
      yield { measure, unit: "", ours, peer, peerName: "MiniSearch", higherIsBetter: true, target: 0.85 / peer };
    }
    const row = { unit: "µs", peerName: "MiniSearch", target: 1 };
    yield { measure: "  a later search, asked for the first time", ...row, ...firstAsked };
    yield { measure: "  a later search, asked again", ...row, ...(await timeAll(texts, finders, rounds)) };
    const warmUntil = performance.now() + WARM_UP_MS;
    while (performance.now() < warmUntil) await timeAll(texts, finders, 0);
    yield { measure: "  a later search, in warm code", ...row, ...(await timeAll(texts, finders, rounds)) };
  }
};

/** The median of queries that are each asked once, so that our search has yet to learn most of their words. */
async function timeEach(queries: string[], finders: Finders): Promise<Record<Contender, number>> {
  const left = { ours: queries.values(), peer: queries.values() };
  const figures = await interleave(queries.length, async (contender) => ({
    micros: 1000 * (await timeMs(() => finders[contender](left[contender].next().value ?? ""))),
  }));
  return figures("micros");
}

async function timeAll(queries: string[], finders: Finders, rounds: number): Promise<Record<Contender, number>> {
  const figures = await interleave(rounds * 2 + 1, async (contender) => ({
    micros: (1000 * (await timeMs(() => queries.map(finders[contender])))) / queries.length,
  }));
  return figures("micros");
}

/** The description of `X.queries.json` is `X.json` or the like, among the arguments or in the same folder. */
function descriptionOf(api: string, folder: string, files: string[]): string {
  const names = [".openapi.json", ".openapi.yaml", ".json", ".yaml"].map((ending) => api + ending);
  const given = files.find((file) => names.includes(basename(file)));
  const found = given ?? names.map((name) => join(folder, name)).find(existsSync) ?? INSTALLED.get(api);
  if (!found) throw new Error(`${api}${SUFFIX} needs its description: ${names.join(", ")}.`);
  return found;
}

async function findersFor(file: string): Promise<Finders> {
  const catalogue = openCatalogue(readApi(await loadDescription(file)));
  const { search } = createSearch(catalogue);
  const byName = new Map([...catalogue.entries, ...catalogue.resources].map((entry) => [entry.name, entry]));
  const plain = new MiniSearch({ fields: ["name", "description", "route"], storeFields: ["route"] });
  for (const [name, { description, operation }] of byName) {
    plain.add({ id: name, name, description, route: `${operation.method} ${operation.path}` });
  }
  return {
    ours: (query) => search(query).map(({ route = "" }) => route),
    peer: (query) =>
      plain
        .search(query)
        .slice(0, 10)
        .map(({ route }) => route),
  };
}

/** The share of a query's distinct routes among the first `k` found, averaged over queries. */
function recallAt(k: number, queries: Query[], find: Finder): number {
  const shares = queries.map(({ query, solution }) => {
    const found = new Set(find(query).slice(0, k).map(shapeOf));
    const wanted = [...new Set(solution.map(shapeOf))];
    return wanted.filter((route) => found.has(route)).length / wanted.length;
  });
  return shares.reduce((sum, share) => sum + share, 0) / queries.length;
}

/** Published labels have stray spaces, and other names for placeholders. */
const shapeOf = (route: string): string => route.trim().replace(/\{[^}]*\}/g, "{}");
