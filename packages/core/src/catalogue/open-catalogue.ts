import { compact, HOSTS, once, type ServerInfo, type Source, snakeCase } from "@toolweft/manifest";
import type { Api } from "../api/model.ts";
import { checkOptions, variablesNamed } from "../curation/check-options.ts";
import { curate, scopesOf } from "../curation/curate.ts";
import { toolNames } from "../curation/naming.ts";
import { refuseUnmatched, refuseUnmatchedWithin } from "../curation/unmatched.ts";
import { curateWorkflows, subjectsOf, yieldNames } from "../curation/workflows.ts";
import { Names } from "../text/names.ts";
import { summarise } from "../text/summarise.ts";
import { type Converter, converterFor } from "../tools/converter.ts";
import { declaredOperations } from "./declared.ts";
import type { ApiCatalogue } from "./listed.ts";
import { listOperations } from "./listing.ts";
import type { CatalogueOptions } from "./options.ts";
import { compileWorkflows } from "./workflows.ts";

/** The name of a description that stands alone. */
export const LONE_SOURCE = "api";

/** Where a host counts the server's name against each tool's. */
const SHORT_SERVER_NAME = 20;

/** Lists the tools of one API, or of several by name. A tool's schemas are converted when it is first asked for. */
export function openCatalogue(from: Api | Readonly<Record<string, Api>>, options: CatalogueOptions = {}): ApiCatalogue {
  const apis: [string, Api][] = isApi(from) ? [[LONE_SOURCE, from]] : Object.entries(from);
  checkOptions(
    options,
    apis.map(([name]) => name),
  );
  const prefixes = new Names();
  const converters = apis.map(([name, api]) => {
    const prefix = apis.length > 1 ? `${prefixes.take(snakeCase(name) || LONE_SOURCE)}_` : "";
    return converterFor(name, api, prefix, options);
  });
  for (const { api, report } of converters) for (const problem of api.problems) report(problem);

  const server = serverInfo(
    apis.map(([, api]) => api),
    options,
  );
  const sources = once(() =>
    Object.fromEntries(converters.map((converter) => [converter.name, sourceOf(converter, options)])),
  );
  const names = toolNames(options.host, server.name);
  const operations = curate(converters, options, names);
  const compiled = compileWorkflows(operations, sources, options, toolNames(options.host, server.name));
  refuseUnmatched(options, operations, compiled.flatMap(subjectsOf));
  refuseUnmatchedWithin(options, operations, compiled.flatMap(subjectsOf));
  for (const [name, scope] of Object.entries(options.apis ?? {})) {
    refuseUnmatched(
      scope,
      operations.filter(({ source }) => source === name),
      [],
    );
  }
  yieldNames(operations, compiled, names);
  const workflows = curateWorkflows(compiled, options);
  const { entries, resources, tools, outlines, listed } = listOperations(operations, options.host);
  return {
    server,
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
    declared: options.forHandlers ? () => declaredOperations(operations, (name) => tools.get(name)?.()) : undefined,
  };
}

function isApi(from: Api | Readonly<Record<string, Api>>): from is Api {
  return Array.isArray(from.operations);
}

function sourceOf({ name, source }: Converter, options: CatalogueOptions): Source {
  const variables = variablesNamed(scopesOf(name, options));
  return variables.length > 0 ? { ...source(), variables } : source();
}

function serverInfo(apis: Api[], { serverName, host }: CatalogueOptions): ServerInfo {
  const [first] = apis;
  const about = apis.length === 1 ? (first?.summary ?? first?.description) : undefined;
  const name = snakeCase(serverName ?? first?.title ?? "") || LONE_SOURCE;
  return compact({
    name: host && HOSTS[host].nameCharsWithServer ? name.slice(0, SHORT_SERVER_NAME).replace(/_$/, "") : name,
    version: first?.version ?? "0",
    description: summarise(about ?? apis.map(({ title }) => title).join(", ")),
    host,
  });
}
