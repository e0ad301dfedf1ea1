import {
  asCatalogue,
  type Catalogue,
  type McpManifest,
  type Operation,
  type SecurityRequirement,
  type Tool,
} from "@toolweft/manifest";
import { memoize } from "../memoize.ts";
import { stepsOf } from "./contract/operations.ts";
import { sharedOutputSchema } from "./contract/output-schema.ts";

const KEPT_VIEWS = 64;

const securityKey = memoize(({ security }: Operation) => JSON.stringify(security));

const indexOf = memoize((manifest: McpManifest) => {
  const { tools, resources, workflows, server, schemas } = manifest;
  const operations = [...[...tools, ...resources].map(({ operation }) => operation), ...workflows.flatMap(stepsOf)];
  return {
    whole: asCatalogue(manifest),
    requirements: new Map(operations.map((operation) => [securityKey(operation), operation.security])),
    views: new Map<string, Catalogue>(),
    // A redacted result would break the promise, and a host's dialect could not state it.
    promising: memoize(
      (tool: Tool): Tool =>
        tool.operation.redact || server.host
          ? tool
          : { ...tool, outputSchema: sharedOutputSchema(tool.operation, schemas) },
    ),
  };
});

/** What one caller may use, with output schemas. Callers with the same rights share a catalogue. */
export function offeredCatalogue(
  manifest: McpManifest,
  permits: (security: SecurityRequirement[]) => boolean,
): Catalogue {
  const { whole, requirements, views, promising } = indexOf(manifest);
  const refused = [...requirements].flatMap(([key, security]) => (permits(security) ? [] : key));
  const rights = refused.join();
  const known = views.get(rights);
  if (known) return known;

  const refusedKeys = new Set(refused);
  const allows = (operation: Operation): boolean => !refusedKeys.has(securityKey(operation));
  const view: Catalogue = {
    ...whole,
    entries: manifest.tools.filter(({ operation }) => allows(operation)),
    resources: manifest.resources.filter(({ operation }) => allows(operation)),
    workflows: manifest.workflows.filter((workflow) => stepsOf(workflow).every(allows)),
    tool(name) {
      const tool = whole.tool(name);
      return tool && allows(tool.operation) ? promising(tool) : undefined;
    },
  };
  if (views.size >= KEPT_VIEWS) views.clear();
  views.set(rights, view);
  return view;
}
