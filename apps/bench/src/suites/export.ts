import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { firstList } from "../client.ts";
import { installed, PETSTORE, servers, TOOLWEFT } from "../inputs.ts";
import { costRows, interleave, type Suite } from "../measure.ts";
import { newFolder } from "../processes.ts";
import { LOADS, measureCalls } from "./calls.ts";

/** An exported project, started as `npm start` starts it, beside `toolweft serve`. */
export const exported: Suite = async function* ({ api, rounds }) {
  const contenders = { ours: exportTo(newFolder(), api.url), peer: servers.ours(PETSTORE, api.url, "tools") };
  for (const load of LOADS) {
    const figures = await interleave(rounds, (contender) => measureCalls(contenders[contender], api, load));
    const measure = `Exported server: calls, ${load.inFlight} in flight`;
    yield { measure, unit: "/s", peerName: "serve", higherIsBetter: true, target: 1, ...figures("rate") };
  }
  const starts = await interleave(rounds * 2 + 1, (contender) => firstList(contenders[contender]));
  yield* costRows("Exported server: first list", "serve", starts);
};

/** Gives Node's arguments. The workspace lends the project its dependency. */
function exportTo(folder: string, url: string): string[] {
  execFileSync(process.execPath, [TOOLWEFT, "export", PETSTORE, "--base-url", url, "--out", folder], { stdio: "pipe" });
  symlinkSync(
    installed("toolweft/node_modules/@toolweft/project/node_modules"),
    join(folder, "node_modules"),
    "junction",
  );
  return [join(folder, "server.ts"), "--mode", "tools"];
}
