// Imported on demand, so that the other commands start without the skill package.

import type { ServerExtension } from "@modelcontextprotocol/server";
import { isApiCatalogue } from "@toolweft/core";
import type { Catalogue } from "@toolweft/manifest";
import { UsageError } from "@toolweft/server/command";
import { catalogueSkillFiles, type SkillOptions, skillName } from "@toolweft/skill";

export { skillName };

export function skillOf(catalogue: Catalogue, options: SkillOptions): Map<string, string> {
  if (isApiCatalogue(catalogue)) return catalogueSkillFiles(catalogue, options);
  throw new UsageError("A manifest lacks the texts that a skill needs. Give the description that it was built from.");
}

export async function servedSkill(catalogue: Catalogue): Promise<ServerExtension> {
  const { skillExtension } = await import("@toolweft/server");
  const name = skillName(catalogue.server.name);
  return skillExtension(name, skillOf(catalogue, { name, via: "mcp" }));
}
