import { snakeCase } from "@toolweft/manifest";
import type { Description } from "../load/description.ts";
import { baseName } from "../load/locations.ts";

const SAYS_NOTHING = /^(api|openapi|swagger|spec|schema|index|docs|api_docs|v?\d*)$/;

/** The descriptions in use, each once and under a name of its own. */
export class SourceTable {
  readonly names = new Map<Description, string>();

  /** Gives the name that the description has, which is `wanted` unless it has one or that is taken. */
  add(description: Description, wanted = naturalName(description)): string {
    let name = this.names.get(description);
    // Variables are named after sources, so names must differ in snake case too.
    const taken = [...this.names.values()].map(snakeCase);
    for (let number = 1; name === undefined; number++) {
      const candidate = number > 1 ? `${wanted}_${number}` : wanted;
      if (!taken.includes(snakeCase(candidate))) name = candidate;
    }
    this.names.set(description, name);
    return name;
  }
}

/** `billing.openapi.yaml` is `billing`, and `openapi.yaml` goes by its title. */
function naturalName({ location, document }: Description): string {
  const stem = snakeCase(baseName(location).split(".")[0] ?? "");
  const { title } = (document as { info?: { title?: unknown } }).info ?? {};
  return SAYS_NOTHING.test(stem)
    ? snakeCase(String(title ?? "")).replace(/(_(rest|web|api)){1,3}$/, "") || "source"
    : stem;
}
