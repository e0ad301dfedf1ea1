import type { JsonSchema } from "@toolweft/manifest";
import { Checker, type Definitions, type Mismatch } from "./checker.ts";

/** Checks the keywords that Zod has no exact form for. Generated validators call it. */
export function keywordCheck(schemaJson: string, shared?: Definitions): (value: unknown) => Mismatch | undefined {
  const schema: JsonSchema = JSON.parse(schemaJson);
  return (value) => new Checker((schema.$defs as Definitions | undefined) ?? shared, true).mismatch(schema, value);
}
