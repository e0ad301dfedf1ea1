import type { FlowStep } from "@toolweft/manifest";
import type { Node } from "../document/node.ts";
import { Transitions } from "../values/transitions.ts";
import type { Unit } from "./site.ts";

/**
 * Puts each step after those that it depends on, and otherwise keeps the order.
 * Reading an output is a dependency too, unless jumps decide the order: a loop may read what its last round left.
 */
export function orderSteps(nodes: ReadonlyMap<FlowStep, Node>, { reads }: Unit): FlowStep[] {
  const written = [...nodes.keys()];
  const byId = new Map<string | undefined, FlowStep>(written.map((step) => [step.stepId, step]));
  const needs = new Map(
    written.map((step) => [step, step.dependsOn.filter(({ flow }) => !flow).map(({ stepId }) => stepId)]),
  );
  const usesDependsOn = written.some(({ dependsOn }) => dependsOn.length > 0);
  const hasJumps = new Transitions(written).hasJumps();

  const outputReads = reads.flatMap((read) => {
    const [reader, writer] = [byId.get(read.reader), byId.get(read.stepId)];
    return reader && writer && (reader !== writer || read.beforeRequest) ? [{ reader, writer, node: read.node }] : [];
  });
  for (const { reader, writer, node } of hasJumps ? [] : outputReads) {
    needs.get(reader)?.push(writer.stepId);
    if (usesDependsOn || written.indexOf(writer) <= written.indexOf(reader)) continue;
    const message = `The step "${reader.stepId}" reads an output of the later step "${writer.stepId}", which therefore runs first.`;
    node.warn("forward-reference", message, "List the steps in the order in which they run.");
  }

  const ordered = sorted(
    written,
    (step) => (needs.get(step) ?? []).flatMap((id) => byId.get(id) ?? []),
    (cycle) => {
      const message = `Steps depend on each other: ${cycle.map(({ stepId }) => stepId).join(" → ")}.`;
      nodes
        .get(cycle[0] as FlowStep)
        ?.error("dependency-cycle", message, "Remove a dependsOn, or the reading of an output.");
    },
  );

  const transitions = new Transitions(ordered);
  const live = transitions.live();
  for (const step of ordered.filter((step) => !live.has(step))) {
    nodes
      .get(step)
      ?.warn("unreachable-step", `No path leads to the step "${step.stepId}".`, "Add a goto to it, or remove it.");
  }
  const after = new Map<FlowStep, Set<FlowStep>>();
  for (const { reader, writer, node } of hasJumps ? outputReads : []) {
    if (!after.has(writer)) after.set(writer, transitions.after(writer));
    if (!live.has(reader) || after.get(writer)?.has(reader)) continue;
    const message = `The step "${writer.stepId}" never runs before "${reader.stepId}", so its output has no value here.`;
    node.warn("forward-reference", message, "Move the step up, or name it in dependsOn.");
  }
  return ordered;
}

/** Depth first, without recursion: a chain of steps may be thousands long. */
export function sorted<T>(items: readonly T[], needsOf: (item: T) => T[], onCycle: (cycle: T[]) => void): T[] {
  const done = new Set<T>();
  for (const start of items) {
    const path = done.has(start) ? [] : [{ item: start, needs: needsOf(start).values() }];
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const { value: need, done: isLast } = top.needs.next();
      if (isLast) {
        done.add(top.item);
        path.pop();
      } else if (!done.has(need)) {
        const index = path.findIndex(({ item }) => item === need);
        if (index < 0) path.push({ item: need, needs: needsOf(need).values() });
        else onCycle([...path.slice(index).map(({ item }) => item), need]);
      }
    }
  }
  return [...done];
}
