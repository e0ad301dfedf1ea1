import type { FlowStep } from "@toolweft/manifest";
import type { Node } from "../document/node.ts";
import { Transitions } from "../values/transitions.ts";
import { cycleThrough, inOrderOfNeeds } from "./dependencies.ts";
import type { Unit } from "./site.ts";

interface OutputRead {
  reader: FlowStep;
  writer: FlowStep;
  node: Node;
}

/**
 * Holds each step back until those that it depends on have run, and otherwise keeps the order.
 * Reading an output is a dependency too, unless jumps decide the order: a loop may read what its last round left.
 */
export function orderSteps(nodes: ReadonlyMap<FlowStep, Node>, unit: Unit): FlowStep[] {
  const written = [...nodes.keys()];
  const byId = new Map<string | undefined, FlowStep>(written.map((step) => [step.stepId, step]));
  const reads = unit.reads.flatMap(({ reader: readerId, stepId, node, beforeRequest }): OutputRead[] => {
    const [reader, writer] = [byId.get(readerId), byId.get(stepId)];
    return reader && writer && (reader !== writer || beforeRequest) ? [{ reader, writer, node }] : [];
  });
  const declaredNeeds = ({ dependsOn }: FlowStep): FlowStep[] =>
    dependsOn.flatMap(({ stepId, flow }) => (flow === undefined && byId.get(stepId)) || []);
  const needs = new Map(written.map((step) => [step, declaredNeeds(step)]));
  const needsOf = (step: FlowStep): FlowStep[] => needs.get(step) ?? [];

  const hasJumps = new Transitions(written).hasJumps();
  if (!hasJumps) for (const { reader, writer } of reads) needsOf(reader).push(writer);
  const ordered = inOrderOfNeeds(written, needsOf);
  if (ordered.length < written.length) {
    reportCycle(nodes, needsOf);
    return written;
  }

  const transitions = new Transitions(ordered);
  const live = transitions.live();
  for (const [step, node] of nodes) {
    if (live.has(step)) continue;
    node.warn("unreachable-step", `No path leads to the step "${step.stepId}".`, "Add a goto to it, or remove it.");
  }
  if (hasJumps)
    warnOfEmptyReads(
      reads.filter(({ reader }) => live.has(reader)),
      transitions,
    );
  else if (written.every(({ dependsOn }) => dependsOn.length === 0)) warnOfForwardReads(reads, written);
  return ordered;
}

function reportCycle(nodes: ReadonlyMap<FlowStep, Node>, needsOf: (step: FlowStep) => FlowStep[]): void {
  for (const [step, node] of nodes) {
    const cycle = cycleThrough(step, needsOf);
    if (!cycle) continue;
    const message = `Steps depend on each other: ${cycle.map(({ stepId }) => stepId).join(" → ")}.`;
    node.error("dependency-cycle", message, "Remove a dependsOn, or the reading of an output.");
    return;
  }
}

function warnOfForwardReads(reads: readonly OutputRead[], written: readonly FlowStep[]): void {
  const positions = new Map(written.map((step, index) => [step, index]));
  for (const { reader, writer, node } of reads) {
    if (Number(positions.get(writer)) < Number(positions.get(reader))) continue;
    const message = `The step "${reader.stepId}" reads an output of the later step "${writer.stepId}", and so runs after it.`;
    node.warn("forward-reference", message, "List the steps in the order in which they run.");
  }
}

function warnOfEmptyReads(reads: readonly OutputRead[], transitions: Transitions): void {
  const after = new Map<FlowStep, Set<FlowStep>>();
  for (const { reader, writer, node } of reads) {
    if (after.getOrInsertComputed(writer, () => transitions.after(writer)).has(reader)) continue;
    const message = `The step "${writer.stepId}" never runs before "${reader.stepId}", so its output has no value here.`;
    node.warn("forward-reference", message, "Move the step up, or name it in dependsOn.");
  }
}
