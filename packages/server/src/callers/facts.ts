import { type Catalogue, type CatalogueEntry, isIdempotentMethod, isRead, type Operation } from "@toolweft/manifest";
import type { ToolFacts } from "./caller.ts";

const routeKey = ({ source, method, path }: CatalogueEntry["operation"]): string => `${source} ${method} ${path}`;

/** For each name and `reference://` URI, everything that a caller must be permitted in order to use it. */
export function factsByName(catalogue: Catalogue): Map<string, ToolFacts[]> {
  const ofOperation = (name: string, operation: Operation): ToolFacts => ({
    name,
    annotations: { readOnlyHint: isRead(operation), idempotentHint: isIdempotentMethod(operation.method) },
    operation,
    security: operation.security,
  });
  const tools = catalogue.entries.map(
    ({ name, annotations, operation }): ToolFacts => ({
      name,
      annotations,
      operation,
      // Only a policy that reads it pays for converting the tool.
      get security() {
        return catalogue.tool(name)?.operation.security ?? [];
      },
    }),
  );
  const byRoute = new Map(tools.map((facts) => [routeKey(facts.operation as Operation), facts]));
  /** A tool's operation is judged as that tool too, wherever it is used, so that no other route leads to it. */
  const asTool = (operation: Operation): ToolFacts | undefined => byRoute.get(routeKey(operation));

  return new Map([
    ...tools.map((facts): [string, ToolFacts[]] => [facts.name, [facts]]),
    ...catalogue.resources.map(({ uri, operation }): [string, ToolFacts[]] => [
      uri,
      [ofOperation(uri, operation), asTool(operation) ?? []].flat(),
    ]),
    ...catalogue.workflows.map(({ name, annotations, operations }): [string, ToolFacts[]] => [
      name,
      [
        { name, annotations, security: [] },
        ...Object.values(operations).map((used) => asTool(used) ?? ofOperation(used.id, used)),
      ],
    ]),
  ]);
}
