import { join } from "node:path";
import { bulkApi, manyFiles, oneFile } from "../generated.ts";
import { TOOLWEFT } from "../inputs.ts";
import { costRows, interleave, type Suite } from "../measure.ts";
import { newFolder, runNode, saved } from "../processes.ts";
import { description, workflow } from "./workflows.ts";

interface Growth {
  label: string;
  size: number;
  /** Makes the input, and gives the CLI's arguments for one run. */
  command(size: number): () => string[];
}

const writing = (name: string, file: string) => (): string[] => [name, file, "--out", join(newFolder(), "out")];

/** A command on ten times the input, beside the straight line through its costs at size 1 and at that input. */
export const scaling: Suite = async function* ({ api, rounds }) {
  const folder = newFolder();
  saved("pets.yaml", description(api.url), folder);
  const bulk = bulkApi();
  const growths: Growth[] = [
    { label: "operations: build", size: 1000, command: (size) => writing("build", oneFile(size)) },
    { label: "operations: skill", size: 1000, command: (size) => writing("skill", oneFile(size)) },
    { label: "operations: types", size: 1000, command: (size) => writing("types", oneFile(size)) },
    { label: "files: build", size: 200, command: (size) => writing("build", manyFiles(size)) },
    { label: "schema depth: build", size: 4, command: (size) => writing("build", oneFile(500, size)) },
    {
      label: "steps: call",
      size: 100,
      command(size) {
        const file = saved(`${size}.arazzo.yaml`, workflow(size), folder);
        return () => ["call", file, "walk"];
      },
    },
    {
      label: "response size: call",
      size: 5_000_000,
      command: (bytes) => () => ["call", bulk, "download", JSON.stringify({ bytes }), "--base-url", api.url],
    },
  ];
  for (const { label, size, command } of growths) {
    const [least, sized] = [command(1), { ours: command(10 * size), peer: command(size) }];
    const figures = await interleave(rounds, async (turn) => {
      const base = await runNode([TOOLWEFT, ...least()]);
      const { ms, megabytes } = await runNode([TOOLWEFT, ...sized[turn]()]);
      const factor = turn === "ours" ? 1 : (10 * size - 1) / (size - 1);
      return { ms: factor * (ms - base.ms), megabytes: factor * (megabytes - base.megabytes) };
    });
    yield* costRows(`Ten times the ${label}`, "linear", figures, { ms: 1, megabytes: 1 });
  }
};
