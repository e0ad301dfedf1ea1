import fontoxpath, { type Options } from "fontoxpath";
import { Document, Element, Node, parseXmlDocument, serializeToWellFormedString } from "slimdom";
import { textOf } from "../values/text.ts";
import { noMatch, type SelectingLanguage } from "./language.ts";
import type { PatternFor } from "./regex.ts";
import { checkXPath, countingFacade, linearFunctions } from "./xpath-guards.ts";

const { evaluateXPath } = fontoxpath;

function parse(context: unknown): Document {
  if (typeof context !== "string") throw new Error("the context is not XML text");
  return parseXmlDocument(context.trimStart());
}

/** Prefixes are the document's own, and a name without one is in the namespace of its first such element. */
function namespacesOf(document: Document): Map<string, string | null> {
  const namespaces = new Map<string, string | null>();
  for (const element of document.getElementsByTagName("*")) {
    if (!element.prefix && !namespaces.has("")) namespaces.set("", element.namespaceURI);
    for (const { prefix, localName, value } of element.attributes) {
      if (prefix === "xmlns" && !namespaces.has(localName)) namespaces.set(localName, value);
    }
  }
  return namespaces;
}

/** An element that holds elements gives its XML, and any other node its text. */
function itemValue(item: unknown): unknown {
  if (!(item instanceof Node)) return item instanceof Date ? item.toISOString() : item;
  const isTree = item instanceof Document || (item instanceof Element && item.firstElementChild !== null);
  return isTree ? serializeToWellFormedString(item) : item.textContent;
}

export function xPath(patternFor: PatternFor | undefined): SelectingLanguage {
  const functionNameResolver = patternFor && linearFunctions(patternFor);

  function evaluate(query: string, document: Document, type: Parameters<typeof evaluateXPath>[4]): unknown {
    checkXPath(query);
    const namespaces = namespacesOf(document);
    const options: Options = {
      namespaceResolver: (prefix) => namespaces.get(prefix) ?? null,
      functionNameResolver,
      // Its cache has no bound, and `trace()` would write to the console.
      disableCache: true,
      logger: { trace: () => undefined },
    };
    return evaluateXPath(query, document, countingFacade(), null, type, options);
  }

  const items = (query: string, document: Document): unknown[] =>
    evaluate(query, document, evaluateXPath.ALL_RESULTS_TYPE) as unknown[];

  return {
    check: checkXPath,
    test: (query, context) => evaluate(query, parse(context), evaluateXPath.BOOLEAN_TYPE) === true,
    select: (query, context) => items(query, parse(context)).map(itemValue),
    replace(query, payload, value) {
      const document = parse(payload);
      const nodes = items(query, document).filter((item) => item instanceof Node);
      if (nodes.length === 0) throw noMatch();
      for (const node of nodes) node.textContent = textOf(value);
      // The serialiser drops the declaration.
      const declaration = /^\s*(<\?xml\s[^>]*\?>\s*)/.exec(payload as string)?.[1] ?? "";
      return declaration + serializeToWellFormedString(document);
    },
  };
}
