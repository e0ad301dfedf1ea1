import {
  didYouMean,
  isDeeperThan,
  isObject,
  type JsonSchema,
  mapScalars,
  type PlainObject,
  ToolweftError,
} from "@toolweft/manifest";
import { MAX_ARGUMENT_DEPTH } from "../limits.ts";
import { memoize } from "../memoize.ts";
import { adaptArguments, type TextArguments } from "./adapt.ts";
import { SchemaView } from "./schema-view.ts";
import { compileValidator } from "./validator.ts";

const MAX_SENTENCES = 12;

export const invalidArguments = (message: string): ToolweftError => new ToolweftError("invalid-arguments", message);

const validatorFor = memoize(compileValidator);

/** Validators take no bigint, and neighbouring ids round to one number, so these are not checked for duplicates. */
const validatorForRounded = memoize((schema: JsonSchema) => {
  const text = JSON.stringify(schema, (key, value) => (key === "uniqueItems" && value === true ? undefined : value));
  return compileValidator(JSON.parse(text));
});

/** Gives the arguments as they will be sent, or throws what to change. */
export async function checkArguments(
  schema: JsonSchema,
  given: PlainObject,
  sentAsText: TextArguments = new Map(),
): Promise<PlainObject> {
  checkForm(given);
  refuseUnknown(schema, given);
  const validate = await validatorFor(schema);
  if (!validate(given)) return given;

  const adapted = adaptArguments(schema, given, sentAsText);
  let isRounded = false;
  const rounded = mapScalars(adapted, (scalar) => {
    isRounded ||= typeof scalar === "bigint";
    return typeof scalar === "bigint" ? Number(scalar) : scalar;
  });
  const wrong = (isRounded ? await validatorForRounded(schema) : validate)(rounded);
  if (!wrong) return adapted;
  const lines = wrong.slice(0, MAX_SENTENCES).map((sentence) => `- ${sentence}`);
  if (wrong.length > MAX_SENTENCES) lines.push(`- and ${wrong.length - MAX_SENTENCES} more`);
  throw invalidArguments(`Nothing was sent. Mend these arguments and call again:\n${lines.join("\n")}`);
}

export function checkForm(given: unknown): void {
  if (!isObject(given)) throw invalidArguments("The arguments must be an object.");
  if (isDeeperThan(MAX_ARGUMENT_DEPTH, given)) {
    throw invalidArguments(`The arguments are nested deeper than the limit of ${MAX_ARGUMENT_DEPTH} levels.`);
  }
}

const namesIn = memoize((schema: JsonSchema) => new Set(new SchemaView(schema).keys(schema)));

function refuseUnknown(schema: JsonSchema, given: PlainObject): void {
  if (schema.additionalProperties) return;
  const known = namesIn(schema);
  const unknown = Object.keys(given).find((name) => !known.has(name) && given[name] !== undefined);
  if (unknown === undefined) return;

  const names = [...known];
  const view = new SchemaView(schema);
  const holder = names.find((name) => view.keys(view.child(schema, name)).includes(unknown));
  const sentences = [
    `Nothing was sent: there is no argument "${unknown}".`,
    holder ? `It belongs inside "${holder}".` : didYouMean(unknown, names),
    names.length > 0 ? `The arguments are: ${names.join(", ")}.` : "This tool takes no arguments.",
  ];
  throw invalidArguments(sentences.filter(Boolean).join(" "));
}
