import type { OperationFunction } from "@toolweft/core";
import { snakeCase, ToolweftError } from "@toolweft/manifest";
import type { BaseUrls } from "@toolweft/runtime";
import { isSafeFolder } from "./layout/file-names.ts";

export interface ReferenceOptions {
  /** The folder of the reference files. Default: `references`. */
  dir?: string;
  /** Markdown that starts each reference file, kept byte for byte. */
  header?: string;
  /** True gives each operation a file, and false each group, however long. By default a long group is split. */
  perOperation?: boolean;
  /** A longer index or group is split. Default: 8,000. */
  maxTokens?: number;
}

export interface SkillOptions {
  /** Lower-case letters, digits and single hyphens. Default: made of the API's title. */
  name?: string;
  /** Tells an agent when to use the skill. */
  description?: string;
  title?: string;
  /** Markdown below the title of `SKILL.md`, kept byte for byte. Default: the start of the API's description. */
  intro?: string;
  /** Markdown at the end of `SKILL.md`, kept byte for byte. */
  extras?: string;
  /** By an operation's first tag (the default), by its path, or by what a function answers. */
  groupBy?: "tag" | "path" | OperationFunction<string | undefined>;
  references?: ReferenceOptions;
  /** Whose fields are listed. Default: `success`, and the error bodies that operations share. */
  responseFields?: "success" | "all" | "none";
  /** Default: `auto`, which prefers the description's own sample. */
  exampleRequest?: "auto" | "synthesized" | "none";
  /** Whether examples are curl commands (the default) or calls to the MCP server's tools. */
  via?: "curl" | "mcp";
  /** In place of the descriptions' servers. */
  baseUrls?: BaseUrls;
}

const LONGEST_DESCRIPTION = 1024;

const CHOICES = {
  groupBy: ["tag", "path"],
  responseFields: ["success", "all", "none"],
  exampleRequest: ["auto", "synthesized", "none"],
  via: ["curl", "mcp"],
} as const;

const isName = (text: string): boolean => text.length <= 64 && /^[a-z\d]+(-[a-z\d]+)*$/.test(text);

/** The text if it is a skill's name, else the nearest name. */
export function skillName(text: string): string {
  if (isName(text)) return text;
  const words = snakeCase(text.slice(0, 200).replace(/(?<=[a-z])[A-Z]/g, (letter) => letter.toLowerCase()));
  return words.replaceAll("_", "-").slice(0, 64).replace(/-$/, "") || "api";
}

export function checkOptions(options: SkillOptions): void {
  const { name, description, title, intro, extras, references: { dir, header, maxTokens } = {} } = options;
  const refuse = (option: string, rule: string, fix?: string): never => {
    throw new ToolweftError("invalid-option", `The skill's ${option} must be ${rule}.`, { fix });
  };
  const texts = { name, description, title, intro, extras, "references.dir": dir, "references.header": header };
  for (const [option, text] of Object.entries(texts)) {
    if (text !== undefined && typeof text !== "string") refuse(option, "a string");
  }
  for (const [option, choices] of Object.entries(CHOICES)) {
    const given = options[option as keyof typeof CHOICES];
    const isValid = typeof given === "function" ? option === "groupBy" : choices.some((choice) => choice === given);
    if (given !== undefined && !isValid) refuse(option, `one of ${choices.join(", ")}`);
  }
  if (name !== undefined && !isName(name)) {
    refuse("name", "1 to 64 lower-case letters, digits and single hyphens", `Try "${skillName(name)}".`);
  }
  if (description !== undefined && (description.trim() === "" || description.length > LONGEST_DESCRIPTION)) {
    refuse("description", `1 to ${LONGEST_DESCRIPTION} characters long`);
  }
  if (dir !== undefined && !isSafeFolder(dir)) {
    refuse("references.dir", "a folder inside the skill, named with letters, digits, _ and -");
  }
  if (maxTokens !== undefined && !(maxTokens >= 500)) refuse("references.maxTokens", "at least 500");
}
