import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { startApi } from "./api.ts";
import type { Row, Suite } from "./measure.ts";
import { browser } from "./suites/browser.ts";
import { calls } from "./suites/calls.ts";
import { commands } from "./suites/commands.ts";
import { exported } from "./suites/export.ts";
import { firstSearch } from "./suites/first-search.ts";
import { handlers } from "./suites/handlers.ts";
import { http } from "./suites/http.ts";
import { library } from "./suites/library.ts";
import { payloads } from "./suites/payloads.ts";
import { recall } from "./suites/recall.ts";
import { scaling } from "./suites/scaling.ts";
import { start } from "./suites/start.ts";
import { temporal } from "./suites/temporal.ts";
import { tokens } from "./suites/tokens.ts";
import { workflows } from "./suites/workflows.ts";

const SUITES: Record<string, Suite> = {
  start,
  calls,
  http,
  handlers,
  export: exported,
  workflows,
  temporal,
  tokens,
  firstSearch,
  recall,
  commands,
  library,
  payloads,
  scaling,
  browser,
};

const { values, positionals } = parseArgs({
  options: { only: { type: "string", multiple: true }, rounds: { type: "string", default: "5" } },
  allowPositionals: true,
});

const amount = (value: number, unit: string): string =>
  `${value.toLocaleString("en-US", { maximumFractionDigits: value < 10 ? 2 : 0 })} ${unit}`;

function printRow(measure: string, ours: string, peer: string, ratio: string, target: string): void {
  console.log(`${measure.padEnd(48)}${ours.padStart(16)}${peer.padStart(30)}${ratio.padStart(9)}  ${target}`);
}

function print({ measure, unit, ours, peer, peerName, higherIsBetter, target }: Row): void {
  const ratio = higherIsBetter ? ours / peer : peer / ours;
  const verdict = target ? `${target.toFixed(2)}× ${ratio >= target ? "met" : "MISSED"}` : "";
  printRow(measure, amount(ours, unit), `${peerName} ${amount(peer, unit)}`, `${ratio.toFixed(2)}×`, verdict);
}

const api = await startApi();
try {
  const files = positionals.map((file) => resolve(process.env.INIT_CWD ?? ".", file));
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. Medians of interleaved rounds; above 1× is ours.\n`,
  );
  printRow("Measure", "Toolweft", "Peer", "Ratio", "Target");
  for (const name of values.only ?? Object.keys(SUITES)) {
    const suite = SUITES[name];
    if (!suite) throw new Error(`--only takes one of: ${Object.keys(SUITES).join(", ")}.`);
    for await (const row of suite({ api, rounds: Number(values.rounds), files })) print(row);
  }
} finally {
  api.close();
}
