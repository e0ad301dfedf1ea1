import { type MediaKind, mediaEssence, mediaKind } from "@toolweft/manifest";
import type { Api, ApiContent } from "../../api/model.ts";
import { isGoogleApi } from "../../api/servers.ts";
import { asList } from "../../loose.ts";
import type { SchemaReader, SourceSchema } from "../../schemas/flat-schema.ts";
import { branchesOf, propertiesOf } from "../../schemas/subschemas.ts";
import { isBytes, withFiles } from "./form-fields.ts";
import { concreteMediaType } from "./media-types.ts";

/** What a body's schema says that its value is. */
type BodyForm = "structure" | "bytes" | "other";

export interface Choice {
  content: ApiContent;
  /** The one type that is sent. */
  mediaType: string;
  form: BodyForm;
  /** Every type that bytes may be sent in, wildcards too. */
  offered?: string[];
}

const PREFERENCE: Record<BodyForm | "files", MediaKind[]> = {
  structure: ["json", "form", "multipart", "xml", "text", "binary"],
  files: ["json", "multipart", "form", "xml", "text", "binary"],
  bytes: ["binary", "multipart", "text", "xml", "json", "form"],
  other: ["json", "form", "multipart", "text", "xml", "binary"],
};

/** Of the ways in which a body may be sent, the one that a model gets right most easily. */
export function chooseContent(contents: ApiContent[], api: Api): Choice | undefined {
  const choices = contents.map((content) => {
    const form = formOf(content.schema, api.schemas);
    const mediaType = concreteMediaType(content.mediaType, form === "bytes");
    return {
      content,
      form,
      mediaType: form === "structure" && hidesJson(mediaType, api) ? "application/json" : mediaType,
    };
  });
  const offered = choices
    .filter(({ form, mediaType }) => form === "bytes" || mediaKind(mediaType) === "binary")
    .flatMap(({ content }) => content.mediaType.split(",").map(mediaEssence));
  const best = choices.length > 1 ? preferred(choices, api) : choices[0];
  return best && { ...best, offered: [...new Set(offered)] };
}

function preferred(choices: Choice[], api: Api): Choice | undefined {
  const hasFiles = choices.some(
    ({ content: { schema, mediaType } }) => mediaKind(mediaType) === "multipart" && holdsFiles(schema, api.schemas),
  );
  const byKind = ({ form, mediaType }: Choice): number =>
    PREFERENCE[hasFiles ? "files" : form].indexOf(mediaKind(mediaType));
  // Plain JSON comes before its relatives, and a declared type before one that stands for a wildcard.
  const byType = ({ content, mediaType }: Choice): number =>
    content.mediaType !== mediaType ? 2 : Number(mediaEssence(mediaType) !== "application/json");
  // A JSON Patch is a list of operations, so the object that Kubernetes declares for it cannot be one.
  const misfit = ({ content, mediaType }: Choice): number => {
    const { type, items } = api.schemas.read(content.schema).shape.keywords;
    const isNoPatch = mediaType.includes("json-patch") && !items && !asList(type).includes("array");
    // JSON cannot carry a file, so it is no way to send a body that needs one.
    return Number(
      isNoPatch || (hasFiles && mediaKind(mediaType) === "json" && holdsFiles(content.schema, api.schemas, "required")),
    );
  };
  return choices.sort((a, b) => misfit(a) - misfit(b) || byKind(a) - byKind(b) || byType(a) - byType(b))[0];
}

function formOf(source: SourceSchema, reader: SchemaReader): BodyForm {
  const { keywords } = reader.read(source).shape;
  if (isBytes(keywords)) return "bytes";
  return keywords.properties || keywords.items || branchesOf(keywords).length > 0 ? "structure" : "other";
}

/** Google's descriptions list the types of an upload over the schema of the JSON that the same path takes. */
function hidesJson(mediaType: string, { baseUrl }: Api): boolean {
  return mediaEssence(mediaType) === "application/octet-stream" || isGoogleApi(baseUrl);
}

function holdsFiles(source: SourceSchema, reader: SchemaReader, among: "all" | "required" = "all"): boolean {
  const { keywords } = reader.read(source).shape;
  const fields = Object.entries(propertiesOf(keywords)).filter(
    ([name]) => among === "all" || asList(keywords.required).includes(name),
  );
  return fields.some(([, field]) => withFiles(field, reader).binary);
}
