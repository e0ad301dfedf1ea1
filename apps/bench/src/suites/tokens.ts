import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { buildMcpManifest, getMcpBudget, loadDescription } from "toolweft";
import { type CallResult, connect, type ListedTool } from "../client.ts";
import { type Contender, descriptionsAmong, GITHUB, servers } from "../inputs.ts";
import { median, type Suite } from "../measure.ts";

const count = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });

const costOf = (tools: ListedTool[]): number =>
  tools.reduce(
    (sum, { name, description, inputSchema }) => sum + count(JSON.stringify({ name, description, inputSchema })),
    0,
  );

const readingOf = ({ content }: CallResult): number => count(content.map(({ text }) => text).join("\n"));

/** What a model reads, in o200k tokens. */
export const tokens: Suite = async function* ({ api, files }) {
  for (const file of [GITHUB, ...descriptionsAmong(files)]) {
    const listed = async (contender: Contender): Promise<number> => {
      const client = await connect(servers[contender](file, api.url, "tools"));
      return costOf(await client.listTools().finally(client.close));
    };
    const ours = await listed("ours");
    const label = file === GITHUB ? "GitHub" : basename(file);
    yield { measure: `Tokens to list ${label}`, unit: "tokens", ours, peer: await listed("peer"), peerName: "ivotoby" };
    const { estimatedTokens } = getMcpBudget(buildMcpManifest(await loadDescription(file)));
    yield { measure: "  our estimate of them", unit: "tokens", ours: estimatedTokens, peer: ours, peerName: "counted" };
  }

  const queries: { query: string }[] = JSON.parse(
    readFileSync(new URL("../queries/github.queries.json", import.meta.url), "utf8"),
  );
  const ours = await connect(servers.ours(GITHUB, api.url, "search"));
  const list = count(ours.instructions) + costOf(await ours.listTools());
  const costs: number[] = [];
  for (const { query } of queries) {
    const found = await ours.call("search_tools", { query });
    const [best] = (found.structuredContent?.results ?? []) as { name: string }[];
    if (!best) throw new Error(`"${query}" found nothing.`);
    costs.push(list + readingOf(found) + readingOf(await ours.call("describe_tool", { name: best.name })));
  }
  await ours.close();

  // The peer has no search, so a model reads its list of endpoints, and then one of them.
  const peer = await connect(servers.peer(GITHUB, api.url, "search"));
  const peerCost =
    count(peer.instructions) +
    costOf(await peer.listTools()) +
    readingOf(await peer.call("list-api-endpoints", {})) +
    readingOf(await peer.call("get-api-endpoint-schema", { endpoint: "/repos/{owner}/{repo}" }).finally(peer.close));
  yield {
    measure: "Tokens to find and learn a GitHub operation",
    unit: "tokens",
    ours: median(costs),
    peer: peerCost,
    peerName: "ivotoby",
  };
};
