import type { Curation, Description } from "@toolweft/core";
import { UsageError } from "@toolweft/server/command";
import { hasScheme } from "../locations.ts";
import { importOptional } from "../optional-package.ts";

/** What the CLI uses of `@toolweft/typespec`, which it does not depend on. */
interface TypeSpecPackage {
  loadTypeSpec(file: string, choice: { service?: string; version?: string }): Promise<Description & Curated>;
}

interface Curated {
  curation?: Curation;
}

/** `main.tsp`, or `main.tsp#Service@version` with either part. */
const LOCATION = /^(.*\.tsp)(?:#([^@]*)(?:@(.*))?)?$/;

export const isTypeSpec = (location: string): boolean => LOCATION.test(location);

export async function readTypeSpec(location: string): Promise<Description> {
  const [, file = location, service, version] = LOCATION.exec(location) ?? [];
  // Compiling runs the libraries that a file imports.
  if (hasScheme(file)) throw new UsageError("TypeSpec is compiled only from local files.");
  const wanted = { name: "@toolweft/typespec", neededFor: "Reading TypeSpec", file };
  const { loadTypeSpec } = await importOptional<TypeSpecPackage>(wanted);
  return loadTypeSpec(file, { service: service || undefined, version });
}

/** The names and texts that the emitter would give, when every description is TypeSpec. */
export function typeSpecCuration(descriptions: (Description & Curated)[]): Curation | undefined {
  return descriptions.every(({ curation }) => curation) ? descriptions[0]?.curation : undefined;
}
