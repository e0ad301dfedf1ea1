import type { ErrorObject } from "ajv";

const MAX_CHOICES = 40;
const MAX_ALTERNATIVES = 6;

/** `/body/items/0/id` gives `body.items[0].id`. */
export function placeOf(pointer: string): string {
  const keys = pointer.split("/").slice(1);
  const steps = keys.map((key) =>
    /^\d+$/.test(key) ? `[${key}]` : `.${key.replaceAll("~1", "/").replaceAll("~0", "~")}`,
  );
  return steps.join("").replace(/^\./, "") || "The arguments";
}

/** Turns ajv's errors into sentences that say what to change. */
export function explainErrors(errors: ErrorObject[]): string[] {
  const found: { pointer: string; sentence: string }[] = [];
  for (const error of errors) {
    const pointer = error.instancePath;
    if (error.keyword !== "anyOf") {
      found.push({ pointer, sentence: explain(error) });
      continue;
    }
    // The errors of a choice's branches come just before its own.
    const start = found.findLastIndex((earlier) => !`${earlier.pointer}/`.startsWith(`${pointer}/`)) + 1;
    const branches = [...new Set(found.splice(start).map(({ sentence }) => sentence))];
    const shown = branches.slice(0, MAX_ALTERNATIVES).join("; ");
    found.push({ pointer, sentence: `${placeOf(pointer)} fits none of its allowed forms (${shown})` });
  }
  return [...new Set(found.map(({ sentence }) => sentence))];
}

function explain({ instancePath, keyword, params, message }: ErrorObject): string {
  const place = placeOf(instancePath);
  const child = (key: string): string => (instancePath ? `${place}.${key}` : key);
  switch (keyword) {
    case "required":
      return `${child(params.missingProperty)} is required`;
    case "additionalProperties":
      return `${child(params.additionalProperty)} is not a known property`;
    case "enum":
      return `${place} must be one of ${listChoices(params.allowedValues)}`;
    case "const":
      return `${place} must be ${JSON.stringify(params.allowedValue)}`;
    case "type":
      return `${place} must be of type ${[params.type].flat().join(" or ")}`;
    case "false schema":
      return `${place} must be left out`;
    default:
      return `${place} ${message?.replace("NOT", "not")}`;
  }
}

export function listChoices(choices: unknown[]): string {
  const shown = choices.slice(0, MAX_CHOICES).map((choice) => JSON.stringify(choice));
  return shown.join(", ") + (choices.length > MAX_CHOICES ? ` and ${choices.length - MAX_CHOICES} more` : "");
}
