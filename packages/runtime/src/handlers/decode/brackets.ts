import { MAX_ARGUMENT_DEPTH } from "../../limits.ts";
import type { Pair } from "../../request/styles.ts";
import { tooDeep, type Values } from "./values.ts";

interface Branch {
  texts: string[];
  children: Map<string, Branch>;
}

const newBranch = (): Branch => ({ texts: [], children: new Map() });

/** The style deepObject. Each pair is what follows the name, such as `[items][0][id]`, with a decoded text. */
export function readBrackets(values: Values, schema: unknown, pairs: Pair[]): unknown {
  const root = newBranch();
  for (const [brackets, text] of pairs) {
    const keys = brackets === "" ? [] : brackets.slice(1, -1).split("][");
    if (keys.length > MAX_ARGUMENT_DEPTH) throw tooDeep();
    let branch = root;
    for (const key of keys) branch = branch.children.getOrInsertComputed(key, newBranch);
    branch.texts.push(text);
  }
  return read(values, schema, root);
}

function read(values: Values, schema: unknown, { texts, children }: Branch): unknown {
  if (children.size === 0) return values.repeated(schema, texts);
  const appended = children.size === 1 ? children.get("") : undefined;
  if (appended?.children.size === 0) return values.list(schema, appended.texts) ?? appended.texts;

  const { view } = values;
  const entries = [...children];
  const isIndexed = entries.every(([key]) => /^\d{1,9}$/.test(key));
  const meansList = values.expects(schema, "array") || (!values.expects(schema, "object") && children.has("0"));
  if (!isIndexed || !meansList) {
    return Object.fromEntries(entries.map(([key, child]) => [key, read(values, view.child(schema, key), child)]));
  }
  // Indexes only give the order, so a huge one allocates nothing.
  return entries
    .sort(([a], [b]) => Number(a) - Number(b))
    .map(([, child], index) => read(values, view.child(schema, index), child));
}
