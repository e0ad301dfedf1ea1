import type { BuildOptions } from "@toolweft/core";
import type { DocumentRole, PlainObject, Problem, ToolResult, Workflow, WorkflowRunOptions } from "@toolweft/manifest";
import type { BaseUrls } from "@toolweft/runtime";
import type { GivenCredential } from "./model/connection.ts";

/**
 * A document: a URL, which may be relative to the page; a picked or dropped file; or content in hand.
 * `path` names it in problems, and relative `$ref`s and Arazzo sources find the other documents by it.
 */
export type DocumentInput = string | File | { path: string; content: string | Blob; role?: DocumentRole };

/** What came of one Arazzo document. */
export interface ArazzoState {
  /** As it was given to `open` or `addArazzo`. */
  input: DocumentInput;
  /** Its URL or path. */
  location: string;
  /** Those that can run. */
  workflows: readonly Workflow[];
  problems: readonly Problem[];
}

/** Never changed in place: each change brings a new one. */
export interface ApiState {
  /** `failed` means that no description could be read, and `problems` says why. */
  status: "empty" | "loading" | "ready" | "failed";
  workflows: readonly Workflow[];
  arazzo: readonly ArazzoState[];
  /** Those known so far. A fault in one tool's schemas is found later. */
  problems: readonly Problem[];
}

/** An API element sends this event, which bubbles, whenever it has a new `state`. */
export const API_CHANGE = "toolweft-change";

/** It sends this one with the files that a visitor gives it as `detail`. Cancel it to open them yourself. */
export const API_FILES = "toolweft-files";

/** What `<toolweft-api>` offers to a flow or a page. */
export interface ApiTie extends HTMLElement {
  readonly state: ApiState;
  /** Curation and the like, for what is shown, called and exported. */
  options: Omit<BuildOptions, "arazzo" | "sources">;
  /**
   * Shows these documents in place of the present ones, and forgets the credentials. They are told apart by content:
   * descriptions, Arazzo documents or one manifest, and the files that they refer to. It never rejects.
   */
  open(documents: Iterable<DocumentInput>): Promise<ApiState>;
  /** In place of the descriptions' servers, until the visitor enters another: one URL, or URLs by source. */
  baseUrl: BaseUrls | undefined;
  /** Fills in credentials of the open documents, by scheme or `source.scheme`. Nothing reads them back. */
  setCredentials(credentials: Record<string, GivenCredential>): Promise<void>;
  /** The state, once nothing is loading. */
  settled(): Promise<ApiState>;
  /** Its workflows join the list and the export until `removeArazzo` gets the same value, also across `open`. */
  addArazzo(document: DocumentInput): void;
  removeArazzo(document: DocumentInput): void;
  /** Calls a workflow or a tool with the element's credentials and base URL. A failure is a result with `isError`. */
  callTool(
    name: string,
    args?: PlainObject,
    options?: Pick<WorkflowRunOptions, "onStep" | "onStepStart" | "signal">,
  ): Promise<ToolResult>;
}
