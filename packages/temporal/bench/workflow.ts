// The benchmark's three-step workflow, written by hand. It is here because only this folder installs Temporal's SDK.
import { ApplicationFailure, proxyActivities } from "@temporalio/workflow";

export interface Pets {
  getPet(id: number): Promise<{ id: number; status: string }>;
}

const { getPet } = proxyActivities<Pets>({ startToCloseTimeout: "1 minute" });

export async function walk(): Promise<void> {
  for (let step = 0, id = 1; step < 3; step++) {
    const pet = await getPet(id);
    if (pet.status !== "available") throw ApplicationFailure.nonRetryable("The pet is taken.");
    id = pet.id;
  }
}
