import { execFile } from "node:child_process";
import { basename } from "node:path";
import { promisify } from "node:util";
import { connect } from "../client.ts";
import { descriptionsAmong, GITHUB, servers } from "../inputs.ts";
import { interleave, type Suite } from "../measure.ts";

const READ_AND_PARSE = 'JSON.parse(fs.readFileSync(process.argv[1], "utf8")); process.resourceUsage().maxRSS / 1024';

/** From spawn to the first search answer, against a process that only reads and parses the file. */
export const firstSearch: Suite = async function* ({ api, rounds, files }) {
  for (const file of [GITHUB, ...descriptionsAmong(files).filter((name) => name.endsWith(".json"))]) {
    const figures = await interleave(rounds, async (contender) => {
      const began = performance.now();
      if (contender === "peer") {
        const { stdout } = await promisify(execFile)(process.execPath, ["-p", READ_AND_PARSE, file], { env: {} });
        return { ms: performance.now() - began, megabytes: Number(stdout) };
      }
      const client = await connect(servers.ours(file, api.url, "search"));
      await client.call("search_tools", { query: "list the members of a group" });
      const figure = { ms: performance.now() - began, megabytes: client.peakMegabytes() };
      await client.close();
      return figure;
    });
    const measure = `First search: ${file === GITHUB ? "GitHub" : basename(file)}`;
    yield { measure, unit: "ms", peerName: "read and parse", target: 1 / 5, ...figures("ms") };
    yield { measure: "  peak memory", unit: "MB", peerName: "read and parse", target: 1 / 3, ...figures("megabytes") };
  }
};
