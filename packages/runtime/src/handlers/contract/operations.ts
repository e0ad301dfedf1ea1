import {
  type DeclaredOperation,
  isObject,
  type JsonSchema,
  type McpManifest,
  type Operation,
  own,
  type PlainObject,
  ToolweftError,
  type Workflow,
} from "@toolweft/manifest";
import { memoize } from "../../memoize.ts";
import { Checker } from "../schema/checker.ts";

/** An operation as its handler sees it, whatever curation made of its tool. */
export interface HandledOperation extends DeclaredOperation {
  /** The handler's name. */
  key: string;
  /** Whether a tool, a resource or a workflow reaches it. */
  isOffered: boolean;
}

export const stepsOf = ({ operations }: Workflow): Operation[] => Object.values(operations);

const identityOf = ({ source, id, method, path }: Operation): string => JSON.stringify([source, id, method, path]);

const byIdentity = memoize(({ tools, resources, workflows, declared, sources }: McpManifest) => {
  if (!declared) {
    throw new ToolweftError("not-for-handlers", "This manifest lacks what handlers need.", {
      fix: "Write it with toolweft types, or build it with { forHandlers: true }.",
    });
  }
  const offered = [...[...tools, ...resources].map(({ operation }) => operation), ...workflows.flatMap(stepsOf)];
  const offeredIdentities = new Set(offered.map(identityOf));
  const all = new Map([...tools, ...declared].map((entry) => [identityOf(entry.operation), entry]));

  const scoped = (source: string, name: string): string =>
    Object.keys(sources).length > 1 ? `${source}.${name}` : name;
  const uses = new Map<string, number>();
  for (const { operation } of all.values()) {
    const wanted = scoped(operation.source, operation.id);
    uses.set(wanted, (uses.get(wanted) ?? 0) + 1);
  }
  return new Map(
    [...all].map(([identity, { operation, inputSchema }]): [string, HandledOperation] => {
      const { source, id, method, path } = operation;
      const key = scoped(source, uses.get(scoped(source, id)) === 1 ? id : `${method} ${path}`);
      return [identity, { key, operation, inputSchema, isOffered: offeredIdentities.has(identity) }];
    }),
  );
});

/** Every operation of a manifest. Its key is its id, or its route where an id repeats. */
export const handledOperations = (manifest: McpManifest): HandledOperation[] => [...byIdentity(manifest).values()];

export function handledAs(manifest: McpManifest, operation: Operation): HandledOperation {
  const handled = byIdentity(manifest).get(identityOf(operation));
  if (handled) return handled;
  throw new ToolweftError("missing-handler", `"${operation.id}" is broken in its description, so it has no handler.`);
}

export const definitionsOf = ({ $defs }: JsonSchema): PlainObject | undefined => $defs as PlainObject | undefined;

export const argumentSchema = ({ properties }: JsonSchema, argument: string): unknown =>
  own(properties as PlainObject | undefined, argument);

/** What a handler gets for a parameter that the caller left out. */
export const parameterDefaults = memoize(({ operation, inputSchema }: DeclaredOperation): Map<string, unknown> => {
  const checker = new Checker(definitionsOf(inputSchema));
  const defaults = new Map<string, unknown>();
  for (const { argument, in: place, value } of operation.params) {
    if (argument === undefined || place === "body") continue;
    const schema = argumentSchema(inputSchema, argument);
    const fallback = value ?? (isObject(schema) ? schema.default : undefined);
    if (fallback !== undefined && checker.fits(schema, fallback)) defaults.set(argument, fallback);
  }
  return defaults;
});
