import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GITHUB, installed, TOOLWEFT } from "../inputs.ts";
import { interleave, type Suite, timeMs } from "../measure.ts";

const READ = `JSON.parse(readFileSync(${JSON.stringify(GITHUB)}, "utf8"))`;
const LIBRARY = JSON.stringify(pathToFileURL(installed("toolweft/dist/index.js")));

/** Node's arguments for a program that prints how long an expression takes. */
const timing = (expression: string, imports = ""): string[] => [
  "--input-type=module",
  "--eval",
  `import { readFileSync } from "node:fs"; ${imports}
   const start = performance.now(); ${expression}; process.stdout.write(String(performance.now() - start));`,
];

const node = (args: string[]): string => execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe" });

/** Reading, parsing and writing GitHub's skill, against reading and parsing alone. Each run is a new process. */
export const skill: Suite = async function* ({ rounds }) {
  const programs = {
    ours: timing(`skillFiles(${READ})`, `import { skillFiles } from ${LIBRARY};`),
    peer: timing(READ),
  };
  const common = { unit: "ms", peerName: "read and parse", target: 1 / 5 };

  const inCode = await interleave(rounds * 2 + 1, async (contender) => ({ ms: Number(node(programs[contender])) }));
  yield { measure: "Skill: GitHub, skillFiles", ...common, ...inCode("ms") };

  const whole = await interleave(rounds * 2 + 1, async (contender) => {
    const folder = mkdtempSync(join(tmpdir(), "toolweft-bench-"));
    const command = [TOOLWEFT, "skill", GITHUB, "--out", join(folder, "github")];
    const ms = await timeMs(() => node(contender === "ours" ? command : programs.peer));
    rmSync(folder, { recursive: true });
    return { ms };
  });
  yield { measure: "Skill: GitHub, the command from spawn to exit", ...common, ...whole("ms") };
};
