import type { JsonSchema, Param } from "@toolweft/manifest";
import type { Draft } from "../inputs/draft.ts";
import { fieldsOf, requiredOf, withFields } from "../schemas/keywords.ts";

const BODY = "requestBody";
const GROUPS = {
  path: "pathParams",
  query: "queryParams",
  querystring: "queryParams",
  header: "headers",
  cookie: "cookies",
};

/** Gives each place an object of its own, in which no name clashes or needs an alias. */
export function groupedLayout(draft: Draft): Draft {
  const args = new Map(fieldsOf(draft.schema));
  const required = requiredOf(draft.schema);
  const groups = new Map<string, { schema: JsonSchema; isRequired: boolean }>();

  const params = draft.params.map((param): Param => {
    const { argument, name } = param;
    if (argument === undefined) return param;
    const schema = args.get(argument) as JsonSchema;
    const isRequired = required.includes(argument);
    if (param.in === "body") {
      groups.set(BODY, { schema, isRequired });
      return { ...param, argument: BODY };
    }
    const group = GROUPS[param.in];
    const before = groups.get(group)?.schema ?? { type: "object", additionalProperties: false };
    const needed = [...requiredOf(before), ...(isRequired ? [name] : [])];
    groups.set(group, {
      schema: withFields(before, [...fieldsOf(before), [name, schema]], needed),
      isRequired: needed.length > 0,
    });
    return { ...param, argument: name, group };
  });

  const schema = withFields(
    draft.schema,
    [...groups].map(([key, group]) => [key, group.schema]),
    [...groups].filter(([, group]) => group.isRequired).map(([key]) => key),
  );
  return { ...draft, params, schema };
}
