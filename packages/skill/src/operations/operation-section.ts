import { listedKeys } from "../examples/host-keys.ts";
import { firstSentence, prose, sentences } from "../markdown/prose.ts";
import { type Blocks, code, plain, someOf } from "../markdown/syntax.ts";
import type { SkillOperation, Subject } from "../subject.ts";
import { argumentTable, requestTables } from "./request-tables.ts";

const LONGEST_TITLE = 120;

/** The summary, else the description's first sentence where that is short, else the tool's title. */
export function titleOf({ entry, declared: { summary, description = "" } }: SkillOperation): string {
  const own = summary === undefined ? firstSentence(description) : sentences(summary, LONGEST_TITLE);
  const fits = summary !== undefined || own.length <= LONGEST_TITLE;
  return (fits && own.replace(/\.$/, "")) || plain(entry.title);
}

export const routeOf = ({ method, path }: { method: string; path: string }): string => `${method} ${path}`;

/** All that is said of an operation before its responses. A `terse` one says less of each field. */
export function requestBlocks(listed: SkillOperation, title: string, subject: Subject, terse: boolean): Blocks {
  const { api, declared, entry, operation, inputs, resourceUri } = listed;
  const { summary = "", description } = declared;
  const viaMcp = subject.options.via === "mcp";
  const tables = subject.inputsOf(api);
  const tool = resourceUri ? `Resource: ${code(resourceUri)}` : `Tool: ${code(entry.name)}`;
  const about = [summary.length > LONGEST_TITLE && summary, description].map((markup) => markup && prose(markup));
  return [
    code(routeOf(operation)),
    viaMcp ? tool : whereItDiffers(listed, subject),
    declared.deprecated && "**Deprecated.**",
    ...about.filter((text) => text !== title && text !== `${title}.`),
    ...(viaMcp
      ? argumentTable(inputs, tables, terse, listedKeys(subject.fittedTool(entry.name), subject.catalogue.server.host))
      : requestTables(inputs, tables, terse)),
  ];
}

/** What `SKILL.md` doesn't say for every operation: a server of its own, and scopes. */
function whereItDiffers({ api, operation }: SkillOperation, { catalogue, examples }: Subject): string {
  const hasOwnServer = operation.baseUrl !== undefined || Object.keys(catalogue.sources).length > 1;
  const server = hasOwnServer && examples.serverOf(operation);
  const scopes = operation.security
    .map((requirement) => Object.values(requirement).flat())
    .find((all) => all.length > 0);
  const isOpen =
    Object.keys(api.securitySchemes).length > 0 &&
    operation.security.every((requirement) => Object.keys(requirement).length === 0);
  return [
    server && `Server: ${code(server.url ?? `$${server.variable}`)}.`,
    scopes && `Scopes: ${someOf([...new Set(scopes)], 6, code)}.`,
    isOpen && "It needs no credential.",
  ]
    .filter(Boolean)
    .join(" ");
}
