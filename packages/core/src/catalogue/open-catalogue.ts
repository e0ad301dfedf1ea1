import { type ServerInfo, snakeCase } from "@toolweft/manifest";
import type { Api } from "../api/model.ts";
import { once } from "../memo.ts";
import { Names } from "../text/names.ts";
import { summarise } from "../text/summarise.ts";
import { converterFor } from "../tools/converter.ts";
import type { ApiCatalogue } from "./listed.ts";
import { listOperations } from "./listing.ts";
import type { CatalogueOptions } from "./options.ts";
import { compileWorkflows } from "./workflows.ts";

/** The name of a description that stands alone. */
export const LONE_SOURCE = "api";

/** Lists the tools of one API, or of several by name. A tool's schemas are converted when it is first asked for. */
export function openCatalogue(from: Api | Readonly<Record<string, Api>>, options: CatalogueOptions = {}): ApiCatalogue {
  const apis: [string, Api][] = isApi(from) ? [[LONE_SOURCE, from]] : Object.entries(from);
  const prefixes = new Names();
  const converters = apis.map(([name, api]) => {
    const prefix = apis.length > 1 ? `${prefixes.take(snakeCase(name) || LONE_SOURCE)}_` : "";
    return converterFor(name, api, prefix, options.onProblem);
  });
  for (const { api, report } of converters) for (const problem of api.problems) report(problem);

  const sources = once(() => Object.fromEntries(converters.map(({ name, source }) => [name, source()])));
  const names = new Names();
  const workflows = compileWorkflows(converters, sources, options, names);
  const { entries, resources, tools, outlines, listed } = listOperations(converters, options, names);
  return {
    server: serverInfo(
      apis.map(([, api]) => api),
      options,
    ),
    get sources() {
      return sources();
    },
    apis: Object.fromEntries(apis),
    listed,
    entries,
    resources,
    workflows,
    tool: (name) => tools.get(name)?.(),
    outline: (name) => outlines.get(name)?.(),
    schema: (name) => converters.map(({ responseSchema }) => responseSchema(name)).find((schema) => schema),
  };
}

function isApi(from: Api | Readonly<Record<string, Api>>): from is Api {
  return Array.isArray(from.operations);
}

function serverInfo(apis: Api[], { serverName }: CatalogueOptions): ServerInfo {
  const [first] = apis;
  const about = apis.length === 1 ? (first?.summary ?? first?.description) : undefined;
  return {
    name: snakeCase(serverName ?? first?.title ?? "") || LONE_SOURCE,
    version: first?.version ?? "0",
    description: summarise(about ?? apis.map(({ title }) => title).join(", ")),
  };
}
