import type { Catalogue, Operation } from "@toolweft/manifest";
import { memoize } from "../memoize.ts";

/** Tells whether a tool on an operation's path makes its write conditional on an ETag. */
export const etagUsers = memoize((catalogue: Catalogue) =>
  memoize(({ source, path }: Operation) =>
    catalogue.entries
      .filter(({ operation }) => operation.source === source && operation.path === path)
      .some(({ name }) => catalogue.tool(name)?.operation.params.some((param) => /^if-match$/i.test(param.name))),
  ),
);
