import { fitTogether, LIMITS } from "@toolweft/core";
import { memo, type Operation, ToolweftError } from "@toolweft/manifest";
import { exampleRequest } from "../examples/example-request.ts";
import { prose } from "../markdown/prose.ts";
import { atLevel, cellCode, clipped, link, plain, row } from "../markdown/syntax.ts";
import { requestBlocks, routeOf, titleOf } from "../operations/operation-section.ts";
import { type ErrorLinks, type Response, responseBlocks, responseReader } from "../operations/responses.ts";
import { sharedErrors } from "../operations/shared-errors.ts";
import type { SkillOperation, Subject } from "../subject.ts";
import { LEGEND, recipeOf } from "../workflows/recipe.ts";
import { type Section, writeChapter } from "./chapters.ts";
import { bareFolder, fileNames } from "./file-names.ts";
import { type Group, groupsOf } from "./groups.ts";
import { Pages } from "./pages.ts";

const GROUP_ABOUT_CHARS = 2000;

/** Where the references are, by their paths in the skill. */
export interface Contents {
  dir: string;
  groups: (Group & { path: string; folder?: string })[];
  isIndexSplit: boolean;
  errors?: string;
  workflows?: string;
}

interface Placed {
  listed: SkillOperation;
  group: Group;
  title: string;
  path: string;
  /** On the first operation of a group in parts: the file that lists them, which `SKILL.md` may have no room for. */
  contents?: string;
}

export function writeReferences(subject: Subject): { files: [path: string, text: string][]; contents: Contents } {
  const { catalogue, operations, options } = subject;
  const { references = {} } = options;
  const { perOperation } = references;
  const dir = bareFolder(references.dir ?? "references");
  const pages = new Pages(references);

  const responsesOf = responseReader(subject);
  const responses = new Map(operations.map((listed) => [listed, responsesOf(listed)]));
  const errors = writeErrors(pages, [...responses.values()]);

  function sectionOf(listed: SkillOperation): Section {
    const title = titleOf(listed);
    const listsAll = options.responseFields === "all";
    const own = responses.get(listed) ?? [];
    const example = exampleRequest(listed, own, subject);
    const rest = [
      ...responseBlocks(own, errors, listsAll, perOperation ? "../" : ""),
      example && "### Example",
      example,
    ];
    const key = options.via === "mcp" ? listed.entry.name : routeOf(listed.operation);
    const blocks = [...requestBlocks(listed, title, subject, false), ...rest];
    const tokens = pages.tokensOf([title, ...blocks]);
    if (tokens <= pages.room) return { title, key, blocks, tokens };
    return { title, key, blocks: [...requestBlocks(listed, title, subject, true), ...rest] };
  }

  // Each section repeats the schemas that its operation shares with others.
  const sectionFor = memo(sectionOf);
  const sizeOf = (listed: SkillOperation): number =>
    sectionFor(listed).blocks.reduce((size, block) => size + (block ? block.length : 0), 0);
  const allGroups = groupsOf(subject);
  if (
    !fitTogether(
      allGroups.flatMap(({ operations }) => operations),
      sizeOf,
    )
  ) {
    const message = `The skill is larger than the limit of ${LIMITS.toolBytes / 2 ** 20} MiB.`;
    throw new ToolweftError("limit-exceeded", message, { fix: "Choose fewer operations with --include." });
  }

  const hasWorkflows = catalogue.workflows.length > 0;
  const stemOf = fileNames(["index", ...(errors.size > 0 ? ["errors"] : []), ...(hasWorkflows ? ["workflows"] : [])]);
  const placed: Placed[] = [];
  const groups = allGroups.map((group) => {
    const stem = stemOf(/[a-z\d]/i.test(group.name) ? group.name : (group.operations[0]?.entry.name ?? ""));
    const sections = group.operations.map(sectionFor);
    const about = [prose(clipped(group.about, GROUP_ABOUT_CHARS))];
    const keyColumn = options.via === "mcp" ? "Tool" : "Operation";
    const paths = perOperation
      ? writeEach(pages, stem, group.operations, sections)
      : writeChapter(pages, { stem, title: group.title, about, keyColumn, sections }, perOperation === undefined);
    const firstRow = placed.length;
    for (const [index, listed] of group.operations.entries()) {
      const path = paths[index] as string;
      const contents = index === 0 && !perOperation && path !== `${stem}.md` ? `${stem}.md` : undefined;
      placed.push({ listed, group, title: sections[index]?.title ?? "", path, contents });
    }
    return { group, stem, firstRow };
  });

  const indexPaths = writeIndex(pages, placed, options.via === "mcp");
  if (hasWorkflows) writeWorkflows(pages, placed, subject);
  return {
    files: [...pages.files].map(([path, text]) => [`${dir}/${path}`, text]),
    contents: {
      dir,
      groups: groups.map(({ group, stem, firstRow }) =>
        perOperation
          ? { ...group, path: `${dir}/${indexPaths[firstRow]}`, folder: `${dir}/${stem}/` }
          : { ...group, path: `${dir}/${stem}.md` },
      ),
      isIndexSplit: indexPaths.some((path) => path !== "index.md"),
      errors: errors.size > 0 ? `${dir}/errors.md` : undefined,
      workflows: hasWorkflows ? `${dir}/workflows.md` : undefined,
    },
  };
}

function writeEach(pages: Pages, folder: string, operations: SkillOperation[], sections: Section[]): string[] {
  const stemOf = fileNames();
  return sections.map(({ title, blocks }, index) => {
    const path = `${folder}/${stemOf(operations[index]?.entry.name ?? "")}.md`;
    pages.write(path, [`# ${title}`, ...atLevel(2, blocks)]);
    return path;
  });
}

function writeErrors(pages: Pages, responses: Response[][]): ErrorLinks {
  const errors = sharedErrors(responses);
  if (errors.length === 0) return new Map();
  const sections = errors.map(({ title, about, fields }, index) => ({
    title,
    key: `${index + 1}`,
    blocks: [about, fields],
  }));
  const about = ["The bodies of error responses that several operations share."];
  const paths = writeChapter(pages, { stem: "errors", title: "Errors", about, keyColumn: "Number", sections }, true);
  return new Map(errors.map(({ title, fields }, index) => [fields, { title, path: paths[index] as string }]));
}

function writeIndex(pages: Pages, placed: Placed[], namesTools: boolean): string[] {
  const rows = placed.map(({ listed: { operation, entry, resourceUri }, group, title, path, contents }) => {
    const tool = namesTools ? [cellCode(resourceUri ?? entry.name)] : [];
    const route = cellCode(operation.path);
    const place = `${group.title}: ${route}`;
    const groupCell = contents ? link(group.title, contents) : group.title;
    return {
      text: row(plain(operation.method), route, groupCell, link(title, path), ...tool),
      first: place,
      last: place,
    };
  });
  const columns = ["Method", "Path", "Group", "Title", ...(namesTools ? ["Tool"] : [])];
  return pages.writeListing("index", "All operations", [], columns, rows);
}

function writeWorkflows(pages: Pages, placed: Placed[], subject: Subject): void {
  const key = (operation: Operation): string => `${operation.source} ${routeOf(operation)}`;
  const links = new Map(placed.map(({ listed, title, path }) => [key(listed.operation), link(title, path)]));
  const sections = subject.catalogue.workflows.map((workflow) =>
    recipeOf(workflow, subject, (operation) => links.get(key(operation))),
  );
  writeChapter(
    pages,
    { stem: "workflows", title: "Workflows", about: [LEGEND], keyColumn: "Workflow", sections },
    true,
  );
}
