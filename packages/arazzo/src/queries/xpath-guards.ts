import fontoxpath, { type FunctionNameResolver, type IDomFacade, type ResolvedQualifiedName } from "fontoxpath";
import { Document, type Element } from "slimdom";
import { MAX_XPATH_RANGE, MAX_XPATH_VISITS } from "../limits.ts";
import { count } from "../values/text.ts";
import { compiledOnce } from "./language.ts";
import type { PatternFor } from "./regex.ts";

const XQUERYX = "http://www.w3.org/2005/XQueryX";
const LINEAR = "urn:toolweft:linear";

/** XPath 3.1 is a programming language. This refuses the parts that could run without end. */
export const checkXPath: (query: string) => void = compiledOnce((query) => {
  const language = fontoxpath.evaluateXPath.XPATH_3_1_LANGUAGE;
  const tree = fontoxpath.parseScript<Element>(query, { language, annotateAst: false }, new Document());
  const all = (name: string): Element[] => tree.getElementsByTagNameNS(XQUERYX, name);
  if (all("inlineFunctionExpr").length > 0 || /function-lookup/.test(query)) {
    throw new SyntaxError("an XPath cannot define or look up functions");
  }
  const isSmall = ({ firstElementChild: end }: Element): boolean =>
    end?.localName === "integerConstantExpr" && Number(end.textContent) <= MAX_XPATH_RANGE;
  const ranges = all("rangeSequenceExpr");
  if (ranges.length > 1 || ranges.some((range) => !range.children.every(isSmall))) {
    throw new SyntaxError(`an XPath takes one range, between numbers up to the limit of ${count(MAX_XPATH_RANGE)}`);
  }
});

/** A way to the nodes that gives up after too many visits. */
export function countingFacade(): IDomFacade {
  let visits = 0;
  return new Proxy(fontoxpath.domFacade, {
    get(facade, method) {
      if (++visits > MAX_XPATH_VISITS)
        throw new Error(`it reached the limit of ${count(MAX_XPATH_VISITS)} node visits`);
      return Reflect.get(facade, method);
    },
  });
}

/** The library hands the patterns of `replace` and `tokenize` to JavaScript's engine, which can take for ever. */
export function linearFunctions(patternFor: PatternFor): FunctionNameResolver {
  const register = fontoxpath.registerCustomXPathFunction;
  register(
    { namespaceURI: LINEAR, localName: "replace" },
    ["xs:string?", "xs:string", "xs:string"],
    "xs:string",
    (_, text: string | null, pattern: string, replacement: string) =>
      patternFor(pattern, text ?? "")
        .matcher(text ?? "")
        .replaceAll(replacement, true),
  );
  register(
    { namespaceURI: LINEAR, localName: "tokenize" },
    ["xs:string?", "xs:string"],
    "xs:string*",
    (_, text: string | null, pattern: string) => (text ? patternFor(pattern, text).split(text, -1) : []),
  );
  return ({ localName }, arity) => {
    const takesPattern = arity > 1 && (localName === "replace" || localName === "tokenize");
    // Null leaves the name to the library, though its types don't say so.
    return (takesPattern ? { namespaceURI: LINEAR, localName } : null) as ResolvedQualifiedName;
  };
}
