import { type ApiContent, type ApiResponse, type FlatSchema, unlessBroken } from "@toolweft/core";
import { mediaKind, memo } from "@toolweft/manifest";
import type { OutputTables } from "../fields/output-tables.ts";
import { typeName } from "../fields/type-name.ts";
import { sentences } from "../markdown/prose.ts";
import { type Blocks, cellCode, link, row, someOf, table } from "../markdown/syntax.ts";
import type { SkillOperation, Subject } from "../subject.ts";

export interface Response {
  status: string;
  isSuccess: boolean;
  description: string;
  mediaTypes: string[];
  body: Body;
}

interface Body {
  /** With its media types, unless that is JSON. */
  type: string;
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

  const bodiesOf = memo(({ schemas, table: tableOf }: OutputTables) =>
    memo((schema: FlatSchema): Body => {
      const summary = schemas.summarise([schema]);
      return {
        type: typeName(summary, [schema]),
        name: schema.definition?.name,
        fields: options.responseFields === "none" ? "" : tableOf(summary),
        isList: summary.holder !== summary,
      };
    }),
  );

  function bodyOf(contents: ApiContent[], tables: OutputTables): Body {
    const json = contents.find(({ mediaType }) => mediaType === "application/json" || mediaKind(mediaType) === "json");
    const source = (json ?? contents.find((content) => content.schema !== undefined))?.schema;
    const body = source === undefined ? undefined : bodiesOf(tables)(tables.schemas.read(source));
    if (body && json) return body;
    const mediaTypes = someOf(contents, 3, ({ mediaType }) => cellCode(mediaType));
    return body ? { ...body, type: `${body.type} as ${mediaTypes}` } : { type: mediaTypes, fields: "" };
  }

  return ({ api, declared }) => {
    const all = Object.entries(unlessBroken(declared.responses) ?? {});
    const hasSuccess = all.some(([status]) => status.startsWith("2"));
    return all.map(([status, read]) => {
      const { description = "", contents }: ApiResponse = unlessBroken(read) ?? { contents: [] };
      const isSuccess = status.startsWith("2") || (status === "default" && !hasSuccess);
      const mediaTypes = contents.map(({ mediaType }) => mediaType);
      return {
        status,
        isSuccess,
        description: describe(description),
        mediaTypes,
        body: bodyOf(contents, outputsOf(api)),
      };
    });
  };
}

export function responseBlocks(responses: Response[], errors: ErrorLinks, listsAll: boolean, toRoot: string): Blocks {
  if (responses.length === 0) return [];
  const byTable = new Map<string, Response[]>();
  const rows = responses.map((response) => {
    const {
      status,
      isSuccess,
      description,
      body: { type, fields },
    } = response;
    const shared = isSuccess ? undefined : errors.get(fields);
    if (fields && !shared && (isSuccess || listsAll)) byTable.set(fields, [...(byTable.get(fields) ?? []), response]);
    return row(status, description, shared ? link(shared.title, toRoot + shared.path) : type);
  });
  const fieldTables = [...byTable].flatMap(([fields, alike]) => {
    const statuses = alike.map(({ status }) => status).join(" and ");
    return [`Fields of ${alike[0]?.body.isList ? "each item of " : ""}the ${statuses} response:`, fields];
  });
  return ["### Responses", table(["Status", "Description", "Body"], rows), ...fieldTables];
}
