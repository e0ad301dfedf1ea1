import { estimateTokens } from "@toolweft/manifest";
import { type Group, largestFirst } from "../layout/groups.ts";
import type { Contents } from "../layout/references.ts";
import { firstSentence, paragraph, sentences } from "../markdown/prose.ts";
import { type Blocks, code, counted, joinBlocks, link, oneLine, row, table } from "../markdown/syntax.ts";
import { skillName } from "../options.ts";
import type { Subject } from "../subject.ts";
import { httpAccess, mcpAccess } from "./access.ts";
import { defaultDescription, frontmatter } from "./frontmatter.ts";

/** Of the 2,000 that `SKILL.md` may cost, the rest is for the estimate's error. */
const MOST_TOKENS = 1750;
const INTRO_CHARS = 500;

/** `SKILL.md` */
export function writeOverview(subject: Subject, contents: Contents): string {
  const { catalogue, options } = subject;
  const apis = Object.values(catalogue.apis);
  const apiTitle = apis.map(({ title }) => title).join(", ");
  const [first] = apis;
  const viaMcp = options.via === "mcp";
  const description = options.description ?? defaultDescription(options.title ?? apiTitle, contents.groups, viaMcp);
  const about = apis.length === 1 ? (first?.description ?? first?.summary) : undefined;

  const before: Blocks = [
    frontmatter(options.name ?? skillName(first?.title ?? ""), description),
    `# ${options.title === undefined ? sentences(apiTitle, 100) || "API" : oneLine(options.title)}`,
    options.intro ?? paragraph(sentences(about ?? "", INTRO_CHARS)),
    ...(viaMcp ? mcpAccess(subject) : httpAccess(subject)),
    "## References",
    howToRead(subject, contents),
  ];
  const room = MOST_TOKENS - estimateTokens(joinBlocks([...before, options.extras]));
  const text = joinBlocks([...before, ...referenceTable(subject, contents, room), options.extras]);
  return text.endsWith("\n") ? text : `${text}\n`;
}

function howToRead({ options }: Subject, { dir, isIndexSplit }: Contents): string {
  const find = isIndexSplit
    ? `search the index with ${code(`grep -i WORD ${dir}/index*.md`)}`
    : "look it up in the index";
  const values = " In an example, replace the values with your own: those in capitals are placeholders.";
  return `Read an operation's reference before you call it. To find it, open its group below, or ${find}.${options.exampleRequest === "none" ? "" : values}`;
}

/** Each group with its description, else each without, else the largest: whichever fits. */
function referenceTable({ operations, catalogue }: Subject, contents: Contents, room: number): Blocks {
  const { dir, groups, errors, workflows } = contents;
  const fileRow = (label: string, path: string, about: string): string => row(link(label, path), about);
  const fixed = [
    fileRow("Index", `${dir}/index.md`, `Every operation: ${operations.length}, in ${counted(groups.length, "group")}`),
    ...(workflows
      ? [fileRow("Workflows", workflows, `${counted(catalogue.workflows.length, "task")} of several steps`)]
      : []),
    ...(errors ? [fileRow("Errors", errors, "The error bodies that operations share")] : []),
  ];
  const groupRow = ({ title, path, folder, operations }: Contents["groups"][number], about = ""): string =>
    fileRow(
      title,
      path,
      `${counted(operations.length, "operation")}${folder ? ` in ${code(folder)}` : ""}${about && `. ${about}`}`,
    );
  const tableOf = (rows: string[]): string => table(["File", "Contents"], [...fixed, ...rows]);

  let left = room - estimateTokens(tableOf([])) - 20;
  const fitting = new Set<Group>();
  for (const group of largestFirst(groups)) {
    left -= estimateTokens(groupRow(group)) + 1;
    if (left < 0) break;
    fitting.add(group);
  }
  if (fitting.size < groups.length) {
    const rows = groups.filter((group) => fitting.has(group)).map((group) => groupRow(group));
    return [tableOf(rows), `The index has ${counted(groups.length - fitting.size, "more group")}.`];
  }
  const described = tableOf(groups.map((group) => groupRow(group, firstSentence(group.about))));
  return [estimateTokens(described) <= room ? described : tableOf(groups.map((group) => groupRow(group)))];
}
