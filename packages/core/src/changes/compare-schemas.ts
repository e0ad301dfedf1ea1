import { isObject, type JsonSchema } from "@toolweft/manifest";
import { asList, asObject } from "../loose.ts";
import { formsOf } from "../shaping/schemas/forms.ts";
import { distinct, fieldsOf, requiredOf } from "../shaping/schemas/keywords.ts";

export interface Difference {
  breaking: boolean;
  message: string;
}

const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"];
const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];

/** A difference at a place, which is still relative, so that one comparison serves each use of a definition. */
interface Finding extends Difference {
  path: string;
}

const finding = (breaking: boolean, message: string, path = ""): Finding => ({ breaking, message, path });
const harmOf = (findings: Finding[]): number =>
  findings.filter(({ breaking }) => breaking).length * 1000 + findings.length;
const MOST_FINDINGS = 50;

/** An input breaks when it takes less than it did, and an output when it loses a field or a type. */
export function compareSchemas(oldRoot: JsonSchema, newRoot: JsonSchema, role: "input" | "output"): Difference[] {
  if (JSON.stringify(oldRoot) === JSON.stringify(newRoot)) return [];
  // By their text, since merged forms are new objects each time. A pair that is under way has no findings yet.
  const compared = new Map<string, Finding[]>();

  function compare(old: JsonSchema, now: JsonSchema): Finding[] {
    const key = JSON.stringify([old, now]);
    const known = compared.get(key);
    if (known) return known;
    compared.set(key, []);
    const forms = formsOf(now, newRoot);
    const findings = formsOf(old, oldRoot).flatMap((form) => {
      const rivals = forms.filter(
        ({ type }) => !type || type === form.type || (type === "number" && form.type === "integer"),
      );
      const [nearest] = rivals.map((rival) => compareForms(form, rival)).sort((a, b) => harmOf(a) - harmOf(b));
      return nearest ?? finding(true, `is no longer ${form.type ? `of type ${form.type}` : "of any type"}`);
    });
    const kept = distinct(findings)
      .sort((a, b) => Number(b.breaking) - Number(a.breaking))
      .slice(0, MOST_FINDINGS);
    compared.set(key, kept);
    return kept;
  }

  function compareForms(old: JsonSchema, now: JsonSchema): Finding[] {
    const below = (step: string, before: unknown, after: unknown): Finding[] =>
      compare(asObject(before), asObject(after)).map((inner) => ({ ...inner, path: step + inner.path }));
    if (old.type === "array") return [...compareRules(old, now), ...below("[]", old.items, now.items)];
    if (old.type !== "object") return compareRules(old, now);

    const [oldFields, newFields] = [new Map(fieldsOf(old)), new Map(fieldsOf(now))];
    const findings = compareRules(old, now);
    for (const name of new Set([...oldFields.keys(), ...newFields.keys(), ...requiredOf(now)])) {
      const [was, is] = [requiredOf(old).includes(name), requiredOf(now).includes(name)];
      const step = `.${name}`;
      if (is && !was)
        findings.push(finding(true, oldFields.has(name) ? "is now required" : "is new and required", step));
      else if (!oldFields.has(name) && newFields.has(name)) findings.push(finding(false, "is new", step));
      else if (oldFields.has(name) && !newFields.has(name)) findings.push(finding(true, "is removed", step));
      else if (was && !is) findings.push(finding(false, "is now optional", step));
      if (oldFields.has(name) && newFields.has(name))
        findings.push(...below(step, oldFields.get(name), newFields.get(name)));
    }
    if (old.additionalProperties !== false && now.additionalProperties === false)
      findings.push(finding(true, "takes no further fields"));
    if (isObject(now.additionalProperties))
      findings.push(...below(".*", old.additionalProperties, now.additionalProperties));
    return findings;
  }

  return compare(oldRoot, newRoot).map(({ breaking, message, path }) => ({
    breaking,
    message: `${role === "input" ? "argument" : "result"} ${path.slice(1) || "object"} ${message}`,
  }));
}

function compareRules(old: JsonSchema, now: JsonSchema): Finding[] {
  const findings: Finding[] = [];
  const [oldValues, newValues] = [old, now].map(
    (schema) => new Set(asList(schema.enum).map((value) => JSON.stringify(value))),
  ) as [Set<string>, Set<string>];
  const lost = [...oldValues].filter((value) => !newValues.has(value));
  const gained = [...newValues].filter((value) => !oldValues.has(value));
  if (now.enum && !old.enum) findings.push(finding(true, `now takes only ${gained.join(", ")}`));
  else if (now.enum && lost.length > 0) findings.push(finding(true, `no longer takes ${lost.join(", ")}`));
  else if (gained.length > 0) findings.push(finding(false, `also takes ${gained.join(", ")}`));

  for (const keyword of [...LOWER_BOUNDS, ...UPPER_BOUNDS, "pattern", "multipleOf", "uniqueItems", "default"]) {
    const [before, after] = [old[keyword], now[keyword]];
    if (JSON.stringify(before) === JSON.stringify(after)) continue;
    const isLooser =
      after === undefined ||
      keyword === "default" ||
      (LOWER_BOUNDS.includes(keyword) && Number(after) < Number(before)) ||
      (UPPER_BOUNDS.includes(keyword) && Number(after) > Number(before));
    findings.push(
      finding(!isLooser, after === undefined ? `has no ${keyword}` : `has ${keyword} ${JSON.stringify(after)}`),
    );
  }
  return findings;
}
