import { basename } from "node:path";
import { costUntil } from "../client.ts";
import { GITHUB, jsonAmong, servers } from "../inputs.ts";
import { costRows, interleave, type Suite } from "../measure.ts";
import { readAndParse } from "../processes.ts";

/** From spawn to the first search answer, against a process that only reads and parses the file. */
export const firstSearch: Suite = async function* ({ api, rounds, files }) {
  for (const file of [GITHUB, ...jsonAmong(files)]) {
    const figures = await interleave(rounds, (contender) =>
      contender === "peer"
        ? readAndParse(file)
        : costUntil(servers.ours(file, api.url, "search"), (client) =>
            client.call("search_tools", { query: "list the members of a group" }),
          ),
    );
    yield* costRows(`First search: ${basename(file)}`, "read and parse", figures, { ms: 1 / 5, megabytes: 1 / 3 });
  }
};
