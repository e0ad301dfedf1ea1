import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { bulkApi } from "../generated.ts";
import { type Contender, GITHUB, installed, jsonAmong, PETSTORE } from "../inputs.ts";
import { costRows, interleave, type Suite } from "../measure.ts";
import { timeInNode } from "../processes.ts";

const quoted = JSON.stringify;
const importing = (names: string, path: string): string =>
  `import { ${names} } from ${quoted(pathToFileURL(installed(path)))};`;
const IMPORTS: Record<Contender, string> = {
  ours: importing("buildMcpManifest, createMcpRuntime, skillFiles", "toolweft/dist/index.js"),
  peer: importing("OpenAPISpecLoader", "@ivotoby/openapi-mcp-server/dist/bundle.js"),
};
const read = (file: string): string => `JSON.parse(readFileSync(${quoted(file)}, "utf8"))`;

/** The library's main functions, each in a new process. */
export const library: Suite = async function* ({ api, rounds, files }) {
  for (const file of [PETSTORE, GITHUB, ...jsonAmong(files)]) {
    const work = {
      ours: `buildMcpManifest(${read(file)})`,
      peer: `new OpenAPISpecLoader().parseOpenAPISpec(${read(file)})`,
    };
    const figures = await interleave(rounds, (turn) => timeInNode(IMPORTS[turn], work[turn]));
    yield* costRows(`buildMcpManifest: ${basename(file)}`, "ivotoby", figures);
  }

  const skills = await interleave(rounds, (turn) =>
    timeInNode(IMPORTS.ours, turn === "ours" ? `skillFiles(${read(GITHUB)})` : read(GITHUB)),
  );
  yield* costRows("skillFiles: GitHub", "read and parse", skills, { ms: 1 / 5 });

  const setUp = `${IMPORTS.ours}
    const runtime = createMcpRuntime(buildMcpManifest(${read(bulkApi())}), { baseUrls: { api: ${quoted(api.url)} } });
    const ours = async (bytes) => { if ((await runtime.callTool("download", { bytes })).isError) throw new Error("It failed."); };
    const peer = async (bytes) => (await fetch(${quoted(`${api.url}/bulk?bytes=`)} + bytes)).json();`;
  for (const [label, calls, bytes] of [
    ["2,000 calls", 2000, 1],
    ["a 10 MB response", 1, 10_000_000],
  ] as const) {
    const figures = await interleave(rounds, (turn) =>
      api.expecting(calls + 1, () =>
        timeInNode(`${setUp} await ${turn}(1);`, `for (let made = 0; made < ${calls}; made++) await ${turn}(${bytes})`),
      ),
    );
    yield* costRows(`callTool: ${label}`, "bare fetch", figures);
  }
};
