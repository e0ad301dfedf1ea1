import { mapValues, own, ToolweftError, type WorkflowSource } from "@toolweft/manifest";
import type { LoadedFile, LoadOptions } from "./document/source-loader.ts";
import { loadArazzo } from "./load-arazzo.ts";

/**
 * Loads one of several Arazzo documents that make one server. Its descriptions join `table`, which gives each the name
 * that it has there: two documents may know one API by two names, or two APIs by one.
 */
export async function joinArazzo<File extends LoadedFile>(
  document: File,
  table: { add(description: File, wanted: string): string },
  options: LoadOptions<File>,
): Promise<WorkflowSource> {
  const { arazzo, sources } = await loadArazzo(document, options).catch((error: unknown) => {
    if (!(error instanceof ToolweftError && error.code === "ambiguous-source")) throw error;
    // Among several sources, the description is known by its location.
    return loadArazzo(document, { ...options, description: undefined });
  });
  const actualNames = mapValues(sources, (description, name) => table.add(description, name));
  return {
    compile: (context) =>
      arazzo.compile({
        ...context,
        sources: mapValues(actualNames, (actual) => own(context.sources, actual) ?? { securitySchemes: {} }),
        operations: (name) => context.operations(own(actualNames, name) ?? name),
      }),
  };
}
