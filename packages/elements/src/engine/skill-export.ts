import type { ApiCatalogue } from "@toolweft/core";
import { zipFiles } from "@toolweft/project";
import type { BaseUrls } from "@toolweft/runtime";
import { catalogueSkillFiles, skillName } from "@toolweft/skill";
import { download } from "../download.ts";

/** The files stand in a folder of the skill's name, which is how hosts expect them. */
export function downloadSkill(catalogue: ApiCatalogue, baseUrls: BaseUrls): void {
  const name = skillName(catalogue.server.name);
  const files = [...catalogueSkillFiles(catalogue, { name, baseUrls })].map(([path, text]) => [
    `${name}/${path}`,
    text,
  ]);
  download(`${name}-skill.zip`, zipFiles(Object.fromEntries(files)));
}
