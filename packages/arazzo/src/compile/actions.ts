import { compact, type FlowAction } from "@toolweft/manifest";
import { type Node, suggestion } from "../document/node.ts";
import { compileCall } from "./call.ts";
import { compileCriteria } from "./criteria.ts";
import { dereference, readParameters } from "./reusable.ts";
import type { Site } from "./site.ts";

const FIELDS = ["name", "type", "stepId", "workflowId", "parameters", "criteria", "description"];
const KINDS = {
  successActions: { ofStep: "onSuccess", types: ["end", "goto"], fields: FIELDS },
  failureActions: {
    ofStep: "onFailure",
    types: ["end", "goto", "retry"],
    fields: [...FIELDS, "retryAfter", "retryLimit"],
  },
} as const;

type Kind = keyof typeof KINDS;

/** A step's own actions, then those of the workflow that have other names. */
export function compileActions(step: Node, kind: Kind, site: Site): FlowAction[] {
  const { root, node: workflow } = site.unit;
  const definitions = (list: Node): Node[] => list.items().flatMap((item) => dereference(item, kind, root) ?? []);
  const own = definitions(step.get(KINDS[kind].ofStep));
  const names = own.map((action) => action.get("name").value).filter((name) => name !== undefined);
  const shared = definitions(workflow.get(kind)).filter(
    (action) => !names.some((name) => name === action.get("name").value),
  );
  // A step that handles every failure of the workflow would be sent again without end once it fails itself.
  const isOwnHandler = ({ type, stepId, criteria }: FlowAction): boolean =>
    kind === "failureActions" && type === "goto" && stepId === site.stepId && criteria.length === 0;
  return [
    ...own.flatMap((action) => compileAction(action, kind, site) ?? []),
    ...shared
      .flatMap((action) => compileAction(action, kind, { ...site, isShared: true }) ?? [])
      .filter((action) => !isOwnHandler(action)),
  ];
}

function compileAction(node: Node, kind: Kind, site: Site): FlowAction | undefined {
  if (!node.hasShape(KINDS[kind].fields)) return undefined;
  const type = node.need("type").oneOf<FlowAction["type"]>(KINDS[kind].types);
  const criteria = compileCriteria(node.get("criteria"), site);
  if (!type) return undefined;
  const name = node.get("name").text() ?? node.warn("missing-field", '"name" is missing.', "Name the action.") ?? type;
  if (type === "end") return { name, type, criteria };

  const action: FlowAction = { name, type, criteria, ...compileTarget(node, type, site) };
  if (type === "retry") {
    const seconds = node.get("retryAfter").amount() ?? 0;
    action.retryLimit = node.get("retryLimit").amount({ whole: true }) ?? 1;
    action.retryAfterMs = Math.min(Math.round(seconds * 1000), Number.MAX_SAFE_INTEGER);
  }
  return compact(action);
}

function compileTarget(
  node: Node,
  type: "goto" | "retry",
  site: Site,
): Pick<FlowAction, "stepId" | "call"> | undefined {
  const { compiler, document, root, declaration } = site.unit;
  const stepId = node.get("stepId").text();
  const workflow = node.get("workflowId");
  if (stepId !== undefined && workflow.isPresent) {
    return node.error("invalid-action", "An action names a stepId or a workflowId, not both.", "Remove one.");
  }
  if (workflow.isPresent) {
    const called = compiler.declarations.resolve(workflow, document, root);
    return called && { call: compileCall(node, called, readParameters(node.get("parameters"), root), site) };
  }
  if (node.get("parameters").isPresent) {
    node
      .get("parameters")
      .warn("unknown-field", "Only an action with a workflowId takes parameters, so these are ignored.");
  }
  if (stepId === undefined) {
    return type === "goto"
      ? node.error("invalid-action", "This goto leads nowhere.", "Add a stepId or a workflowId.")
      : undefined;
  }
  if (!declaration.stepIds.has(stepId)) {
    return node
      .get("stepId")
      .error("unknown-step", `There is no step "${stepId}".`, suggestion(stepId, declaration.stepIds));
  }
  // A retry that names its own step means a plain retry, and must not send the request twice.
  return type === "retry" && stepId === site.stepId ? undefined : { stepId };
}
