import { basename, resolve } from "node:path";
import { positiveNumber, printable, readGivenText } from "@toolweft/server/command";
import type { SkillOptions } from "@toolweft/skill";
import { type Command, Option } from "commander";
import { addInputFlags, givenBaseUrls, type InputFlags } from "../flags/input-flags.ts";
import { openInputs } from "../inputs/open-inputs.ts";
import { warnOfUnstoredQuery } from "../output/unstored-query.ts";
import { writeFolder } from "../output/write-folder.ts";

type Passed = "name" | "description" | "title" | "groupBy" | "responseFields" | "exampleRequest" | "via";

interface Flags extends InputFlags, Pick<SkillOptions, Passed> {
  out: string;
  force?: boolean;
  check?: boolean;
  intro?: string;
  extras?: string;
  referencesDir?: string;
  referencesHeader?: string;
  perOperation?: boolean;
  maxTokens?: number;
}

const choice = (flags: string, about: string, ...choices: string[]): Option =>
  new Option(flags, about).choices(choices).default(choices[0]);

export function addSkill(program: Command): void {
  const command = program
    .command("skill")
    .description("Write an Agent Skill that teaches an agent to call the API")
    .argument("<file|url...>", "OpenAPI or Arazzo documents")
    .requiredOption("--out <folder>", "where to write it")
    .option("--check", "write nothing, and exit with 1 if the folder is out of date")
    .option("--force", "replace files that were edited, or that toolweft did not write")
    .optionsGroup("Content:")
    .option("--name <name>", "the skill's name (default: the folder's)")
    .option("--description <text>", "when an agent should use the skill")
    .option("--title <text>", "the heading of SKILL.md (default: the API's title)")
    .option("--intro <file>", "Markdown for the start of SKILL.md")
    .option("--extras <file>", "Markdown for the end of SKILL.md")
    .addOption(choice("--via <way>", "whether examples are curl commands or tool calls", "curl", "mcp"))
    .addOption(choice("--example-request <kind>", "auto prefers the description's own", "auto", "synthesized", "none"))
    .addOption(choice("--response-fields <which>", "the responses whose fields are listed", "success", "all", "none"))
    .optionsGroup("Reference files:")
    .addOption(choice("--group-by <what>", "what makes a group", "tag", "path"))
    .option("--per-operation", "write a file for each operation")
    .option("--no-per-operation", "write a file for each group, however long")
    .option("--max-tokens <count>", "split a longer index or group (default: 8000)", positiveNumber)
    .option("--references-dir <folder>", "their folder in the skill (default: references)")
    .option("--references-header <text>", "Markdown for the start of each")
    .addHelpText("after", "\nExample:\n  toolweft skill openapi.yaml --out .claude/skills/billing")
    .action(writeSkill);
  addInputFlags(command);
}

async function writeSkill(locations: string[], flags: Flags): Promise<void> {
  const { out, force, check, description, title, groupBy, responseFields, exampleRequest, via } = flags;
  const { referencesDir: dir, referencesHeader: header, perOperation, maxTokens } = flags;
  (await import("../hosts/refuse-secrets.ts")).refuseSecretServerVariables(flags);
  const { skillName, skillOf } = await import("../skill.ts");
  const folderName = basename(resolve(out));
  const name = flags.name ?? skillName(folderName);
  const [intro, extras] = [flags.intro, flags.extras].map((file) => file && readGivenText(file));

  const { catalogue, problems } = await openInputs(locations, flags);
  const baseUrls = givenBaseUrls(catalogue, flags);
  const texts = { name, description, title, intro, extras };
  const references = { dir, header, perOperation, maxTokens };
  const options = { ...texts, groupBy, responseFields, exampleRequest, via, references, baseUrls };
  const files = skillOf(catalogue, options);
  await problems.report();

  const { written, removed } = writeFolder(out, files, { kind: "skill", force, check });
  const changes = `Files: ${files.size}, written: ${written.length}, removed: ${removed.length}.`;
  const lines = [check ? `${out} is up to date.` : `Wrote the skill ${name} to ${out}. ${changes}`];
  if (name !== folderName) lines.push(`warning: Hosts expect a skill's folder to have its name: rename it to ${name}.`);
  console.error(printable(lines.join("\n")));
  warnOfUnstoredQuery(flags.baseUrl, "Tell the agent of it with --extras.");
}
