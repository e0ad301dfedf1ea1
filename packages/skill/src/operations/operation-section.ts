import { exampleRequest } from "../examples/example-request.ts";
import { prose, sentences } from "../markdown/prose.ts";
import { type Blocks, code, plain, someOf } from "../markdown/syntax.ts";
import type { SkillOperation, Subject } from "../subject.ts";
import { argumentTable, requestTables } from "./request-tables.ts";

const LONGEST_TITLE = 120;

/** A summary that is too long for a tool's title still says more than its name. */
export function titleOf({ entry, declared }: SkillOperation): string {
  const isOwn = declared.summary !== undefined && entry.description.length > entry.title.length + 1;
  return (isOwn && sentences(declared.summary ?? "", LONGEST_TITLE).replace(/\.$/, "")) || plain(entry.title);
}

export const routeOf = ({ method, path }: { method: string; path: string }): string => `${method} ${path}`;

/** All that is said of an operation before its responses. A `terse` one says less of each field. */
export function requestBlocks(listed: SkillOperation, subject: Subject, terse: boolean): Blocks {
  const { api, declared, entry, operation, inputs, resourceUri } = listed;
  const { summary = "", description } = declared;
  const viaMcp = subject.options.via === "mcp";
  const tool = resourceUri ? `Resource: ${code(resourceUri)}` : `Tool: ${code(entry.name)}`;
  const about = [summary.length > LONGEST_TITLE && summary, description?.trim() !== summary.trim() && description];
  return [
    code(routeOf(operation)),
    viaMcp ? tool : whereItDiffers(listed, subject),
    declared.deprecated && "**Deprecated.**",
    ...about.map((markup) => markup && prose(markup)),
    ...(viaMcp ? argumentTable : requestTables)(inputs, subject.inputsOf(api), terse),
  ];
}

export function exampleBlocks(listed: SkillOperation, subject: Subject): Blocks {
  const example = exampleRequest(listed, subject);
  return example ? ["### Example", example] : [];
}

/** What `SKILL.md` doesn't say for every operation: a server of its own, and scopes. */
function whereItDiffers({ api, operation }: SkillOperation, { catalogue, examples }: Subject): string {
  const { url, variable } = examples.serverOf(operation);
  const hasOwnServer = operation.baseUrl !== undefined || Object.keys(catalogue.sources).length > 1;
  const scopes = operation.security
    .map((requirement) => Object.values(requirement).flat())
    .find((all) => all.length > 0);
  const isOpen =
    Object.keys(api.securitySchemes).length > 0 &&
    operation.security.every((requirement) => Object.keys(requirement).length === 0);
  return [
    hasOwnServer && `Server: ${code(url ?? `$${variable}`)}.`,
    scopes && `Scopes: ${someOf([...new Set(scopes)], 6, code)}.`,
    isOpen && "It needs no credential.",
  ]
    .filter(Boolean)
    .join(" ");
}
