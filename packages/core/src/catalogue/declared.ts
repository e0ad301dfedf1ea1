import type { DeclaredOperation, Tool } from "@toolweft/manifest";
import { routeOf } from "../api/model.ts";
import type { Curated } from "../curation/curate.ts";
import { leftOutBy, unlessBroken } from "../problems.ts";

/** The operations that no tool shows just as the description declares them. */
export function declaredOperations(all: Curated[], toolNamed: (name: string) => Tool | undefined): DeclaredOperation[] {
  return all.flatMap(({ converter, operation: from, name, selection }) => {
    const declared = unlessBroken(
      () => ({ operation: converter.convert(from).operation, inputSchema: converter.inputSchema(from) }),
      // The listing has told of the others.
      (problem) => selection.hidden && converter.report(leftOutBy(problem, routeOf(from), from.pointer)),
    );
    const tool = selection.hidden ? undefined : toolNamed(name);
    return declared && !(tool && inputsOf(tool) === inputsOf(declared)) ? [declared] : [];
  });
}

const inputsOf = ({ operation, inputSchema }: DeclaredOperation): string =>
  JSON.stringify([operation.params, inputSchema]);
