import { basename, join } from "node:path";
import { GITHUB, jsonAmong, PETSTORE, TOOLWEFT } from "../inputs.ts";
import { costRows, interleave, type Suite } from "../measure.ts";
import { newFolder, readAndParse, runNode } from "../processes.ts";

const out = (): string[] => ["--out", join(newFolder(), "out")];

const COMMANDS: Record<string, () => string[]> = {
  inspect: () => [],
  build: out,
  skill: out,
  types: out,
  export: out,
};

/** Each command from spawn to exit, beside a process that only reads and parses the description. */
export const commands: Suite = async function* ({ rounds, files }) {
  for (const file of [PETSTORE, GITHUB, ...jsonAmong(files)]) {
    for (const [name, flags] of Object.entries(COMMANDS)) {
      const figures = await interleave(rounds, (turn) =>
        turn === "ours" ? runNode([TOOLWEFT, name, file, ...flags()]) : readAndParse(file),
      );
      const ms = name === "skill" && file === GITHUB ? 1 / 5 : undefined;
      yield* costRows(`toolweft ${name} ${basename(file)}`, "read and parse", figures, { ms });
    }
  }
};
