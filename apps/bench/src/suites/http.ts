import { freePort } from "../../../../test-support/programs.ts";
import type { Api } from "../api.ts";
import { type Contender, GITHUB, httpFlags, PETSTORE, servers } from "../inputs.ts";
import { interleave, type Suite } from "../measure.ts";
import { type Load, measureCalls } from "./calls.ts";

const LOAD = { inFlight: 16, calls: 16_000 };
const GITHUB_CALL = { name: "repos_get", args: (turn: number) => ({ owner: "octocat", repo: `repo-${turn}` }) };

async function measure(contender: Contender, file: string, api: Api, load: Load): ReturnType<typeof measureCalls> {
  const port = await freePort();
  return measureCalls([...servers[contender](file, api.url, "tools"), ...httpFlags[contender](port)], api, {
    ...load,
    port,
  });
}

/** Validated calls over HTTP, with every guard and the call log on. */
export const http: Suite = async function* ({ api, rounds }) {
  const rate = { unit: "/s", higherIsBetter: true };
  const against = await interleave(rounds, (contender) => measure(contender, PETSTORE, api, LOAD));
  yield { measure: "Calls over HTTP, 16 in flight", peerName: "ivotoby", target: 2, ...rate, ...against("rate") };

  const bySize = await interleave(rounds, (turn) =>
    turn === "ours"
      ? measure("ours", GITHUB, api, { ...LOAD, tool: GITHUB_CALL })
      : measure("ours", PETSTORE, api, LOAD),
  );
  yield { measure: "  with GitHub's tools", peerName: "Petstore's", target: 0.9, ...rate, ...bySize("rate") };

  const byLength = await interleave(1, (turn) =>
    measure("ours", PETSTORE, api, { ...LOAD, calls: turn === "ours" ? 150_000 : 50_000 }),
  );
  yield {
    measure: "  peak memory, 100,000 calls later",
    unit: "MB",
    peerName: "at 50,000",
    target: 0.9,
    ...byLength("megabytes"),
  };
};
