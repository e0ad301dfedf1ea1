import type { PlainObject } from "@toolweft/manifest";
import type { CappedProcess } from "./capped.ts";
import type { Party } from "./causes.ts";
import type { Request } from "./request.ts";
import type { Verdict } from "./verdict.ts";

/** How one operation fared. Without a cause, Prism accepted its request. */
export interface Trial extends Partial<Verdict> {
  tool?: string;
  route?: string;
  args?: PlainObject;
  request?: Request;
  detail?: string;
}

export async function tryOperation(child: CappedProcess, file: string, index: number, seed: number): Promise<Trial> {
  const trial: Trial = {};
  const ended = (party: Party, name: string, detail: string): Trial => ({ ...trial, cause: { party, name }, detail });

  const opened = await child.run("open", file, index);
  if (opened.failure) return ended("toolweft", `a ${opened.failure.kind} in conversion`, opened.failure.message);
  Object.assign(trial, opened.value);

  const generated = await child.run("generate", seed);
  if (generated.failure) return ended("generator", `a ${generated.failure.kind}`, generated.failure.message);
  if ("reason" in generated.value) {
    const { reason } = generated.value;
    const name = reason.includes("oneOf") ? "no value that meets exactly one branch of a oneOf" : "no valid arguments";
    return ended("generator", name, reason);
  }
  trial.args = generated.value.args;

  const called = await child.run("request", file, index, trial.args);
  if (called.failure) return ended("toolweft", `a ${called.failure.kind} in the call`, called.failure.message);
  if ("refusal" in called.value) return ended("toolweft", "valid arguments refused", called.value.refusal);
  trial.request = called.value.request;

  const excerpt = await child.run("excerpt", file, index);
  if (excerpt.failure) return ended("toolweft", `a ${excerpt.failure.kind} in the sweep`, excerpt.failure.message);

  const checked = await child.run("judge", trial.request, excerpt.value, trial.args);
  if (checked.failure) return ended("validator", `a ${checked.failure.kind}`, checked.failure.message);
  return { ...trial, ...checked.value };
}
