export { type ReferenceOptions, type SkillOptions, skillName } from "./options.ts";
export { catalogueSkillFiles, skillFiles } from "./skill-files.ts";
