import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { dump } from "js-yaml";
import { firstList } from "../client.ts";
import { manyFiles, oneFile } from "../generated.ts";
import { descriptionsAmong, GITHUB, type Mode, PETSTORE, servers } from "../inputs.ts";
import { costRows, interleave, type Suite } from "../measure.ts";
import { saved } from "../processes.ts";

interface Start {
  label: string;
  file: string;
  mode: Mode;
  target?: number;
}

const asYaml = (file: string): string => saved("api.yaml", dump(JSON.parse(readFileSync(file, "utf8"))));

/** From spawn to the whole first list of tools. */
export const start: Suite = async function* ({ api, rounds, files }) {
  const starts: Start[] = [
    { label: "Petstore", file: PETSTORE, mode: "tools", target: 2.5 },
    { label: "Petstore as YAML", file: asYaml(PETSTORE), mode: "tools" },
    { label: "GitHub, every tool", file: GITHUB, mode: "tools", target: 1.5 },
    { label: "GitHub, search mode", file: GITHUB, mode: "search", target: 2 },
    { label: "GitHub as YAML, search mode", file: asYaml(GITHUB), mode: "search" },
    ...descriptionsAmong(files).map((file): Start => ({ label: `${basename(file)}, every tool`, file, mode: "tools" })),
  ];
  for (const { label, file, mode, target } of starts) {
    const figures = await interleave(rounds * 2 + 1, (turn) => firstList(servers[turn](file, api.url, mode)));
    yield* costRows(`First list: ${label}`, "ivotoby", figures, { ms: target, megabytes: target && 1 });
  }

  // The peer follows no reference to another file.
  const layouts = { ours: manyFiles(500), peer: oneFile(500) };
  const figures = await interleave(rounds, (turn) => firstList(servers.ours(layouts[turn], api.url, "tools")));
  yield* costRows("First list: 500 tools in 1,001 files", "in one file", figures);
};
