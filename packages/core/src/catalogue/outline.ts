import { compact, mediaKind, type Outline, type ParamPlace } from "@toolweft/manifest";
import type { ApiContent, ApiOperation } from "../api/model.ts";
import { asList } from "../loose.ts";
import { unlessBroken } from "../problems.ts";
import type { SchemaReader, SourceSchema } from "../schemas/flat-schema.ts";
import { branchesOf, propertiesOf } from "../schemas/subschemas.ts";
import { type Given, namesInput } from "../shaping/inputs/presets.ts";
import { plainText } from "../text/plain-text.ts";

const ABOUT_CHARS = 500;
const NOTE_CHARS = 80;
const MOST_NOTES = 20;
const MOST_NAMES = 60;
const MOST_CHOICES = 12;
/** A response with no more fields than this may only wrap what was asked for. */
const ENVELOPE_FIELDS = 6;

interface Field {
  name: string;
  schema: SourceSchema;
  required: boolean;
  description?: string;
}

/** Reads only the top of the operation's schemas. A broken part adds nothing: converting the tool reports it. */
export function outlineOf(operation: ApiOperation, schemas: SchemaReader, given: Given[]): Outline {
  const presetFor = (place: ParamPlace, name: string): Given | undefined =>
    given.findLast(({ key }) => namesInput(key, { in: place, name }));
  const listed = (place: ParamPlace, fields: Field[]): Field[] =>
    fields.flatMap((field) => {
      const preset = presetFor(place, field.name);
      return !preset ? field : preset.fixed ? [] : { ...field, required: false };
    });
  const parameters = orNone(() => operation.parameters());
  const query = parameters.filter((parameter) => parameter.in === "query");
  const body = orNone(() => fieldsOf(schemaIn(operation.body()?.contents), schemas));
  const inputs = [...listed("query", query), ...listed("body", body)];
  const supplied = parameters.filter((parameter) => parameter.in === "path" && presetFor("path", parameter.name));
  const notes = inputs
    .slice(0, MOST_NOTES)
    .flatMap(({ description, schema }) => orNone(() => [description ?? schemas.read(schema).notes.description]));
  const texts = [opening(operation.description, ABOUT_CHARS), ...notes.map((note) => opening(note, NOTE_CHARS))];
  return compact({
    about: distinct(texts.filter(Boolean))?.join(" "),
    inputs: distinct(inputs.map(({ name }) => name)),
    required: distinct(inputs.filter(({ required }) => required).map(({ name }) => name)),
    supplied: distinct(supplied.map(({ name }) => name)),
    choices: distinct(inputs.flatMap(({ schema }) => orNone(() => choicesOf(schema, schemas)))),
    outputs: distinct(orNone(() => outputsOf(operation, schemas))),
  });
}

/** The fields of an object, of a list's items, or of a union's branches. */
function fieldsOf(source: SourceSchema, { read }: SchemaReader): Field[] {
  const { keywords } = read(source).shape;
  const inner = [keywords.items ?? true, ...branchesOf(keywords)].map((part) => read(part).shape.keywords);
  return [keywords, ...inner].flatMap((object) => {
    const required = asList(object.required);
    return Object.entries(propertiesOf(object)).map(([name, schema]) => ({
      name,
      schema,
      required: required.includes(name),
    }));
  });
}

function choicesOf(source: SourceSchema, { read }: SchemaReader): string[] {
  const { keywords } = read(source).shape;
  const values = asList((keywords.items ? read(keywords.items).shape.keywords : keywords).enum);
  return values.length > MOST_CHOICES ? [] : values.filter((value) => typeof value === "string");
}

function outputsOf(operation: ApiOperation, schemas: SchemaReader): string[] {
  const [, success] = Object.entries(operation.responses()).find(([status]) => /^2|default/.test(status)) ?? [];
  const fields = fieldsOf(schemaIn(success?.().contents), schemas);
  const wrapped = fields.length > ENVELOPE_FIELDS ? [] : fields.flatMap(({ schema }) => fieldsOf(schema, schemas));
  return [...fields, ...wrapped].map(({ name }) => name);
}

function schemaIn(contents: ApiContent[] = []): SourceSchema {
  return (contents.find(({ mediaType }) => mediaKind(mediaType) === "json") ?? contents[0])?.schema ?? true;
}

function opening(markup: string | undefined, chars: number): string {
  return plainText(markup?.slice(0, 3 * chars) ?? "").slice(0, chars);
}

function orNone<T>(read: () => T[]): T[] {
  return unlessBroken(read) ?? [];
}

function distinct(names: string[]): string[] | undefined {
  return names.length > 0 ? [...new Set(names)].slice(0, MOST_NAMES) : undefined;
}
