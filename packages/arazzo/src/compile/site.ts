import type { FlowValue, Operation, ToolAnnotations, WorkflowContext } from "@toolweft/manifest";
import type { ArazzoDocument } from "../document/document.ts";
import type { Node } from "../document/node.ts";
import type { Languages } from "../queries/languages.ts";
import type { Declaration, Declarations } from "./declarations.ts";
import type { Inputs } from "./inputs.ts";
import type { OperationFinder } from "./operations.ts";

/** What every workflow of one compilation shares. */
export interface Compiler {
  context: WorkflowContext;
  languages: Languages;
  declarations: Declarations;
  finder: OperationFinder;
  inputs: Inputs;
}

/** A workflow that is being compiled. */
export interface Unit {
  compiler: Compiler;
  declaration: Declaration;
  document: ArazzoDocument;
  /** The document's root, reporting to this workflow. */
  root: Node;
  node: Node;
  /** Inputs that it reads without declaring them. */
  impliedInputs: Set<string>;
  operations: Map<string, { operation: Operation; annotations: ToolAnnotations }>;
  /** Where it reads the outputs of steps and of other workflows. */
  reads: { reader?: string; stepId?: string; flow?: string; node: Node; beforeRequest: boolean }[];
  /** How much its expressions have copied from components and from earlier outputs. */
  copiedLength: number;
}

/** Where a value stands, which decides what its expressions can see. */
export interface Site {
  unit: Unit;
  stepId?: string;
  /** It is the workflow's, and reaches every step: also those before the step that it reads. So it orders none. */
  isShared?: boolean;
  /** There is no response yet. */
  beforeRequest?: boolean;
  /** The workflow that the step calls; null when it names one that is not there. */
  called?: Declaration | null;
  /** Among a workflow's outputs, those above this one. */
  earlierOutputs?: Record<string, FlowValue>;
  /** `.name` and `[0]` are standard in a simple condition. */
  inCondition?: boolean;
  /** The component parameters that this value is inside. */
  components?: readonly string[];
}

/** Stands in for a value that has an error, so that checking can go on. */
export const BROKEN: FlowValue = { kind: "literal", value: null };
