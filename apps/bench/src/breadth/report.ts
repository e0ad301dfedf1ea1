import type { Built } from "./build.ts";
import type { Answer } from "./capped.ts";
import type { Party } from "./causes.ts";
import { vendorOf } from "./sample.ts";
import type { Trial } from "./trial.ts";

const TARGET = 0.99;
const SHOWN = 20;

const row = (count: number, label: string): void =>
  console.log(`${count.toLocaleString("en-US").padStart(9)}  ${label}`);

/** Prints the counts, and says whether there was no fault. */
export function reportBuilds(builds: ({ key: string } & Answer<Built>)[]): boolean {
  const built = builds.flatMap((each) => (each.failure ? [] : { key: each.key, ...each.value }));
  row(builds.length, "descriptions");
  for (const kind of ["operations", "tools", "resources"] as const) {
    const total = built.reduce((sum, each) => sum + each[kind], 0);
    row(total, kind);
  }
  const reported = built.flatMap((each) => Object.entries(each.reported));
  for (const [code, count] of totals(reported)) row(count, `reported as ${code}`);

  const failures = (kind: string): string[] =>
    builds.flatMap(({ key, failure }) => (failure?.kind === kind ? `${key}: ${failure.message}` : []));
  const listed = (kind: "invalidSchemas" | "skillFaults" | "unaccounted"): string[] =>
    built.flatMap((each) => each[kind].map((fault) => `${each.key}: ${fault}`));
  const faults = {
    crashes: failures("crash"),
    hangs: failures("hang"),
    "invalid schemas": listed("invalidSchemas"),
    "faults in skills": listed("skillFaults"),
    "operations unaccounted for": listed("unaccounted"),
  };
  for (const [label, found] of Object.entries(faults)) {
    row(found.length, label);
    for (const fault of found.slice(0, SHOWN)) console.log(`             ${fault}`);
  }
  const [slowest] = built.toSorted((a, b) => b.cpuMs - a.cpuMs);
  if (slowest) row(slowest.cpuMs, `ms of processor time for the slowest, ${slowest.key}`);
  return Object.values(faults).flat().length === 0;
}

/** Prints the rates, and says whether the target is met. */
export function reportTrials(trials: ({ file: string } & Trial)[], seed: number): boolean {
  const causes = trials.flatMap(({ cause }) => cause ?? []);
  const accepted = trials.length - causes.length;
  const without = (...apart: Party[]): number =>
    trials.length - causes.filter(({ party }) => apart.includes(party)).length;
  const judged = without("validator");
  console.log();
  row(trials.length, `operations of ${new Set(trials.map(({ file }) => vendorOf(file))).size} vendors, seed ${seed}`);
  row(accepted, "accepted");
  for (const [label, count] of totals(causes.map(({ party, name }) => [`${party}: ${name}`, 1]))) row(count, label);
  const rate = (all: number): string => `${((100 * accepted) / all).toFixed(2)}% of ${all}`;
  console.log(`\nAccepted: ${rate(trials.length)}`);
  console.log(`Without the validator's failures: ${rate(judged)}`);
  return accepted >= TARGET * judged;
}

function totals(counts: [string, number][]): [string, number][] {
  const sums = new Map<string, number>();
  for (const [label, count] of counts) sums.set(label, (sums.get(label) ?? 0) + count);
  return [...sums].sort(([a], [b]) => a.localeCompare(b));
}
