import { messageOf, parseJson, parseNumber } from "@toolweft/manifest";
import { type Field, type FieldOf, fieldsOf } from "./fields.ts";
import { choicesOf, flattened, propertiesOf, requiredOf, typesOf } from "./shapes.ts";

const NUMBER = /^-?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** What has been entered, or undefined for nothing. Each field with a fault gets its `error` and joins `faults`. */
export async function readField(field: Field, faults: Field[], insists = true): Promise<unknown> {
  const refuse = (error: string): undefined => {
    field.error = error;
    faults.push(field);
  };
  clearErrors(field);
  if (isBlank(field) && !(field.required && insists)) return undefined;
  switch (field.kind) {
    case "union":
      return readField(field.chosen, faults, insists);
    case "list":
      return (await readAll(field.items, faults, insists)).filter((item) => item !== undefined);
    case "group": {
      if (!field.fields && requiredOf(field.schema).length > 0) {
        field.fields = fieldsOf(field.schema, field);
        return refuse("This is required.");
      }
      const { fields = [] } = field;
      const entries = (await readAll(fields, faults, insists)).map((value, index) => [fields[index]?.name, value]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
  }
  if (isBlank(field)) return refuse("This is required.");
  try {
    return await valueIn(field);
  } catch (error) {
    return refuse(messageOf(error));
  }
}

export function isBlank(field: Field): boolean {
  if (field.kind === "choice") return field.index < 0;
  if (field.kind === "file") return !field.file;
  if ("text" in field) return (field.kind === "text" ? field.text : field.text.trim()) === "";
  // A value that is filled in for want of a choice does not show that its group is wanted.
  const isGiven = (inner: Field): boolean => inner.kind === "choice" && inner.required && inner.choices.length === 1;
  return innerFields(field).every((inner) => isBlank(inner) || (field.kind === "group" && isGiven(inner)));
}

function innerFields(field: Field): Field[] {
  if (field.kind === "union") return [field.chosen];
  return field.kind === "list" ? field.items : (field.kind === "group" && field.fields) || [];
}

function clearErrors(field: Field): void {
  field.error = undefined;
  innerFields(field).forEach(clearErrors);
}

const readAll = (fields: Field[], faults: Field[], insists: boolean): Promise<unknown[]> =>
  Promise.all(fields.map((field) => readField(field, faults, insists)));

function valueIn(field: FieldOf<"text" | "number" | "json" | "choice" | "file">): unknown {
  if (field.kind === "choice") return field.choices[field.index];
  if (field.kind === "file") return fileArgument(field, field.file as File);
  if (field.kind === "text") return field.text;
  const text = field.text.trim();
  if (field.kind === "number") {
    if (NUMBER.test(text) && Number.isFinite(Number(text))) return parseNumber(text);
    throw new Error("Enter a number, such as 12 or 0.5.");
  }
  try {
    return parseJson(text);
  } catch (error) {
    const types = typesOf(field.schema);
    if (!/^[{["]/.test(text) && (types.length === 0 || types.includes("string"))) return field.text;
    throw new Error(`This is not valid JSON: ${messageOf(error)}`);
  }
}

async function fileArgument({ schema, root }: Field, file: File): Promise<unknown> {
  const bytes = await file.bytes().catch(() => {
    throw new Error("The file cannot be read. Choose it again.");
  });
  const base64 = bytes.toBase64();
  const { filename, contentType } = propertiesOf(schema);
  if (!contentType) return base64;
  const isTaken = file.type !== "" && (choicesOf(flattened(contentType, root))?.includes(file.type) ?? true);
  return { base64, ...(filename ? { filename: file.name } : {}), ...(isTaken ? { contentType: file.type } : {}) };
}
