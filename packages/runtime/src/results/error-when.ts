import { type ErrorCondition, type HttpResponse, type Operation, parseJson, responseText } from "@toolweft/manifest";
import { memoize } from "../memoize.ts";
import { compileQuery } from "./json-path.ts";

/** Says why a response with a successful status is a failure all the same, if the owner's `errorWhen` does. */
export type FailureTest = (response: HttpResponse) => string | undefined;

export const failureTestFor = memoize(async ({ errorWhen = [] }: Operation): Promise<FailureTest> => {
  const conditions = await Promise.all(
    errorWhen.map(async (condition) => ({ condition, query: await compileQuery(condition.path, "errorWhen") })),
  );
  return (response) => {
    try {
      const body = parseJson(responseText(response));
      const met = conditions.find(({ condition, query }) => query(body).some(({ value }) => meets(value, condition)));
      return (
        met && `The API answered with status ${response.status}, but ${met.condition.path} shows that the call failed.`
      );
    } catch {
      return undefined; // The conditions speak only of JSON.
    }
  };
});

function meets(value: unknown, { equals, notEquals }: ErrorCondition): boolean {
  if (equals !== undefined) return value === equals;
  if (notEquals !== undefined) return value !== notEquals;
  return typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}
