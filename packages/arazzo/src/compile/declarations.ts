import { isObject, type OnProblem, type WorkflowContext } from "@toolweft/manifest";
import type { ArazzoDocument } from "../document/document.ts";
import { Node, suggestion } from "../document/node.ts";
import { refuseSource, SOURCES, splitSource, targetOf, unknownSource } from "./sources.ts";

/** What is known of a workflow before it is compiled. */
export interface Declaration {
  key: string;
  workflowId: string;
  document: ArazzoDocument;
  index: number;
  outputs: string[];
  stepIds: Set<string>;
  /** The names of each step's outputs. */
  stepOutputs: Map<string, string[]>;
  /** The steps that call a workflow and declare no outputs, and so have that workflow's. */
  inheritors: Set<string>;
}

/** A step that one in another workflow depends on. */
export interface Prerequisite {
  declaration: Declaration;
  stepId: string;
}

export function rootOf({ content, file }: ArazzoDocument, report: OnProblem = () => undefined): Node {
  return new Node(content, { file, report });
}

export const nodeOf = ({ index }: Declaration, root: Node): Node => root.get("workflows").get(index);

export const keysOf = ({ value }: Node): string[] => (isObject(value) ? Object.keys(value) : []);

/** The workflows of all documents, and the ways in which they name each other. */
export class Declarations {
  private readonly all = new Map<string, Declaration>();

  constructor(
    documents: readonly ArazzoDocument[],
    private readonly context: WorkflowContext,
    report: OnProblem,
  ) {
    for (const document of documents) {
      const { length } = rootOf(document).get("workflows").items();
      for (let index = 0; index < length; index++) this.declare(document, index, report);
    }
    for (const declaration of this.all.values()) this.inheritOutputs(declaration);
  }

  in(document: ArazzoDocument): Declaration[] {
    return [...this.all.values()].filter((declaration) => declaration.document === document);
  }

  get(key: string): Declaration {
    return this.all.get(key) as Declaration;
  }

  /** The workflow that a `workflowId` names. */
  resolve(node: Node, from: ArazzoDocument, root: Node): Declaration | undefined {
    const text = node.text();
    if (text === undefined) return undefined;
    const local = this.find(from, text.replace(/^\$workflows\./, ""));
    if (local) return local;

    const split = splitSource(text, from);
    if (!split?.rest)
      return text.startsWith(SOURCES) ? unknownSource(node, text, from) : this.unknown(node, text, from);
    const target = targetOf(split.source, from, this.context);
    if (target.kind !== "arazzo") return refuseSource(node, root, split.source, target);
    const id = this.find(target.document, split.rest) ? split.rest : split.rest.replace(/^workflows\./, "");
    const standard = `${SOURCES}${split.source.name}.${id}`;
    if (text !== standard) node.nonStandard(text, standard);
    return this.find(target.document, id) ?? this.unknown(node, id, target.document);
  }

  /** What an item of a step's `dependsOn` names in another workflow. */
  resolveStep(node: Node, from: ArazzoDocument, root: Node): Prerequisite | undefined {
    const [, workflow, stepId = ""] = /^(\$.+)\.steps\.(.+)$/s.exec(node.text() ?? "") ?? [];
    const declaration = workflow === undefined ? undefined : this.resolve(node.as(workflow), from, root);
    if (!declaration || declaration.stepIds.has(stepId)) return declaration && { declaration, stepId };
    const message = `The workflow "${declaration.workflowId}" has no step "${stepId}".`;
    return node.error("unknown-step", message, suggestion(stepId, declaration.stepIds));
  }

  /** The workflows that run first: those of its `dependsOn`, and those with a step that one of its own depends on. */
  prerequisites(declaration: Declaration, root = rootOf(declaration.document)): Declaration[] {
    const { document } = declaration;
    const node = nodeOf(declaration, root);
    const named = node.get("dependsOn").names();
    const forSteps = node
      .get("steps")
      .items()
      .flatMap((step) => step.get("dependsOn").names())
      .map((item) => this.resolveStep(item, document, root)?.declaration)
      .filter((other) => other !== declaration);
    const all = [...named.map((item) => this.resolve(item, document, root)), ...forSteps];
    return [...new Set(all.filter((other) => other !== undefined))];
  }

  /** The workflows that it waits for: its prerequisites, and those that its steps call. */
  awaited(declaration: Declaration): Declaration[] {
    const called = this.calls(declaration).values();
    return [...this.prerequisites(declaration), ...called];
  }

  /** The workflow that each calling step names, by the step's id. */
  private calls(declaration: Declaration): Map<string, Declaration> {
    const { document } = declaration;
    const root = rootOf(document);
    const calls = new Map<string, Declaration>();
    for (const step of nodeOf(declaration, root).get("steps").items()) {
      const called = this.resolve(step.get("workflowId"), document, root);
      if (called) calls.set(String(step.get("stepId").value), called);
    }
    return calls;
  }

  private inheritOutputs(declaration: Declaration): void {
    for (const [stepId, { outputs }] of this.calls(declaration)) {
      if (declaration.stepOutputs.get(stepId)?.length !== 0) continue;
      declaration.stepOutputs.set(stepId, outputs);
      declaration.inheritors.add(stepId);
    }
  }

  private find(document: ArazzoDocument, workflowId: string): Declaration | undefined {
    const found = this.all.get(document.prefix + workflowId);
    return found?.document === document ? found : undefined;
  }

  private unknown(node: Node, id: string, document: ArazzoDocument): undefined {
    const ids = this.in(document).map(({ workflowId }) => workflowId);
    return node.error("unknown-workflow", `There is no workflow "${id}".`, suggestion(id, ids));
  }

  private declare(document: ArazzoDocument, index: number, report: OnProblem): void {
    const workflow = rootOf(document).get("workflows").get(index);
    const workflowId = workflow.get("workflowId").text();
    const leftOut = workflowId ?? `workflow ${index + 1}`;
    const node = rootOf(document, (problem) => report({ ...problem, leftOut }))
      .get("workflows")
      .get(index);
    const key = document.prefix + workflowId;
    if (!workflowId) {
      node.error("missing-field", "This workflow has no workflowId.", "Give it one: it names the tool.");
    } else if (this.all.has(key)) {
      node
        .get("workflowId")
        .error("duplicate-name", `Two workflows have the id "${workflowId}".`, "Give each its own.");
    } else {
      const steps = workflow.get("steps").items();
      const named = steps.filter((step) => step.get("stepId").text() !== undefined);
      const stepOutputs = new Map(named.map((step) => [String(step.get("stepId").value), keysOf(step.get("outputs"))]));
      const outputs = keysOf(workflow.get("outputs"));
      this.all.set(key, {
        key,
        workflowId,
        document,
        index,
        outputs,
        stepIds: new Set(stepOutputs.keys()),
        stepOutputs,
        inheritors: new Set(),
      });
    }
  }
}
