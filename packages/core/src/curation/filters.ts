import type { ApiOperation } from "../api/model.ts";
import { wantedName } from "../tools/heading.ts";
import { globMatcher } from "./glob.ts";

/** Every field that is given must match, and a list matches by any of its globs. */
export interface FilterFields {
  tag?: string | string[];
  /** `*` stays within a segment, and `**` crosses them. */
  path?: string | string[];
  method?: string | string[];
  /** A tool's name or an `operationId`. */
  name?: string | string[];
}

/** What a function among the options learns besides the operation. */
export interface ToolContext {
  name: string;
  source: string;
}

export type OperationFunction<Result> = (operation: ApiOperation, tool: ToolContext) => Result;

/** As text: `tag:issues`, `path:/repos/**`, `method:DELETE`, `name:list_*`, `GET /pets/*`, or a bare name or tag. */
export type Filter = string | FilterFields | OperationFunction<boolean | undefined>;

/** A list matches what any of its filters does. */
export type Filters = Filter | Filter[];

/** An operation under its tool's name, or a workflow, which has only names. */
export interface Subject extends ToolContext {
  operation?: ApiOperation;
  workflowId?: string;
}

export type Field = keyof FilterFields | "name or tag";
export type Test = (subject: Subject) => boolean;

export function valuesOf(field: Field, subject: Subject): string[] {
  const { name, operation, workflowId = name } = subject;
  if (field === "name or tag") return [...valuesOf("name", subject), ...valuesOf("tag", subject)];
  if (!operation) return field === "name" ? [name, workflowId] : [];
  if (field === "name") return [name, wantedName(operation), operation.operationId ?? name];
  if (field === "path") return [operation.path, operation.pathKey];
  return field === "tag" ? operation.tags : [operation.method];
}

/** The globs of a filter, by the field that they test. */
export function clausesOf(filter: string | FilterFields): [Field, string[]][] {
  if (typeof filter !== "string") {
    return Object.entries(filter).flatMap(([field, globs]) => (globs ? [[field as Field, [globs].flat()]] : []));
  }
  const text = filter.trim();
  const [, field, glob = ""] = /^(tag|path|method|name):\s*(.*)$/s.exec(text) ?? [];
  if (field) return [[field as Field, [glob]]];
  const [, method, path] = /^(?:([A-Za-z*]+) +)?(\/.*)$/s.exec(text) ?? [];
  if (path) return clausesOf({ method, path });
  return [[/^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|TRACE|QUERY)$/.test(text) ? "method" : "name or tag", [text]]];
}

export function globTest(field: Field, glob: string): Test {
  const matches = globMatcher(glob, field === "path");
  return (subject) => valuesOf(field, subject).some(matches);
}

export function compileFilter(filters: Filters): Test {
  if (Array.isArray(filters)) {
    const tests = filters.map(compileFilter);
    return (subject) => tests.some((test) => test(subject));
  }
  if (typeof filters === "function") {
    return ({ operation, name, source }) => operation !== undefined && Boolean(filters(operation, { name, source }));
  }
  const clauses = clausesOf(filters).map(([field, globs]) => globs.map((glob) => globTest(field, glob)));
  return (subject) => clauses.every((tests) => tests.some((test) => test(subject)));
}
