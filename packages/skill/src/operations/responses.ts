import { type ApiResponse, type FlatSchema, memo, unlessBroken } from "@toolweft/core";
import { mediaKind } from "@toolweft/manifest";
import { innerFields } from "../fields/cells.ts";
import type { OutputTables } from "../fields/output-tables.ts";
import { typeName } from "../fields/type-name.ts";
import { sentences } from "../markdown/prose.ts";
import { type Blocks, cellCode, link, row, someOf, table } from "../markdown/syntax.ts";
import type { SkillOperation, Subject } from "../subject.ts";

export interface Response {
  status: string;
  isSuccess: boolean;
  description: string;
  /** Its type, and its media types unless that is JSON. */
  body: string;
  /** What the description calls the body's schema. */
  name?: string;
  /** The table of its fields, which is empty where the options list none. */
  fields: string;
  /** The fields are those of each item of a list. */
  isList?: boolean;
}

/** Where an error body that operations share is described, by its table. */
export type ErrorLinks = ReadonlyMap<string, { title: string; path: string }>;

export function responseReader({ options, outputsOf }: Subject): (listed: SkillOperation) => Response[] {
  const describe = memo((markup: string) => sentences(markup));
  return ({ api, declared }) => {
    const all = Object.entries(unlessBroken(declared.responses) ?? {});
    const hasSuccess = all.some(([status]) => status.startsWith("2"));
    return all.map(([status, read]) => {
      const { description = "", contents }: ApiResponse = unlessBroken(read) ?? { contents: [] };
      const json = contents.find(({ mediaType }) => mediaKind(mediaType) === "json");
      const source = (json ?? contents.find((content) => content.schema !== undefined))?.schema;
      const schema = source === undefined ? undefined : unlessBroken(() => api.schemas.read(source));
      const { type, ...described } = bodyOf(schema, outputsOf(api), options.responseFields !== "none");
      const mediaTypes = json && type ? "" : someOf(contents, 3, ({ mediaType }) => cellCode(mediaType));
      return {
        status,
        isSuccess: status.startsWith("2") || (status === "default" && !hasSuccess),
        description: describe(description),
        body: [type, mediaTypes].filter(Boolean).join(" as "),
        ...described,
      };
    });
  };
}

function bodyOf(
  schema: FlatSchema | undefined,
  { summarise, table: tableOf }: OutputTables,
  listsFields: boolean,
): Pick<Response, "name" | "fields" | "isList"> & { type?: string } {
  if (!schema) return { fields: "" };
  return {
    type: typeName([schema], summarise),
    name: schema.definition?.name,
    fields: listsFields ? tableOf(schema) : "",
    isList: innerFields([schema], summarise).path !== ".",
  };
}

export function responseBlocks(responses: Response[], errors: ErrorLinks, listsAll: boolean, toRoot: string): Blocks {
  if (responses.length === 0) return [];
  const byTable = new Map<string, Response[]>();
  const rows = responses.map((response) => {
    const { status, isSuccess, description, body, fields } = response;
    const shared = isSuccess ? undefined : errors.get(fields);
    if (fields && !shared && (isSuccess || listsAll)) byTable.set(fields, [...(byTable.get(fields) ?? []), response]);
    return row(status, description, shared ? link(shared.title, toRoot + shared.path) : body);
  });
  const fieldTables = [...byTable].flatMap(([fields, alike]) => {
    const statuses = alike.map(({ status }) => status).join(" and ");
    return [`Fields of ${alike[0]?.isList ? "each item of " : ""}the ${statuses} response:`, fields];
  });
  return ["### Responses", table(["Status", "Description", "Body"], rows), ...fieldTables];
}
