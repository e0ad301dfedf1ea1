import {
  type ErrorCondition,
  type HttpResponse,
  messageOf,
  type Operation,
  parseJson,
  responseText,
} from "@toolweft/manifest";
import { memoize } from "../memoize.ts";
import { compileQuery } from "./json-path.ts";

/** Says why a response with a successful status is a failure all the same, if the owner's `errorWhen` does. */
export type FailureTest = (response: HttpResponse) => string | undefined;

export const failureTestFor = memoize(async ({ errorWhen = [] }: Operation): Promise<FailureTest> => {
  const conditions = await Promise.all(
    errorWhen.map(async (condition) => ({ condition, query: await compileQuery(condition.path, "errorWhen") })),
  );
  return (response) => {
    let body: unknown;
    try {
      body = parseJson(responseText(response));
    } catch {
      return undefined; // The conditions speak only of JSON.
    }
    const answered = `The API answered with status ${response.status}, but`;
    for (const { condition, query } of conditions) {
      try {
        const isMet = Iterator.from(query.begin()(body)).some(({ value }) => meets(value, condition));
        if (isMet) return `${answered} ${condition.path} shows that the call failed.`;
      } catch (error) {
        return `${answered} ${condition.path} cannot tell whether the call failed: ${messageOf(error)}. It may have succeeded.`;
      }
    }
    return undefined;
  };
});

function meets(value: unknown, { equals, notEquals }: ErrorCondition): boolean {
  if (equals !== undefined) return value === equals;
  if (notEquals !== undefined) return value !== notEquals;
  return typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}
