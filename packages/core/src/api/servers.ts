import { didYouMean, own, type PlainObject, type Problem } from "@toolweft/manifest";
import { asList, asObject, asText, asTexts } from "../loose.ts";
import type { ReadOptions } from "./model.ts";

/** The values that the user gave for server variables. */
export interface ServerValues {
  take(name: string): string | undefined;
  /** A warning for each that no server took, since a misspelt name would send calls to the default server. */
  unused(): Problem[];
}

export function serverValues({ serverVariables = {} }: ReadOptions): ServerValues {
  const asked = new Set<string>();
  return {
    take(name) {
      asked.add(name);
      return own(serverVariables, name);
    },
    unused: () =>
      Object.keys(serverVariables)
        .filter((name) => !asked.has(name))
        .map((name) => ({
          code: "unknown-server-variable",
          severity: "warning",
          message: `No server has the variable "${name}".`,
          fix: didYouMean(name, asked),
        })),
  };
}

/** The first of OpenAPI 3's `servers`, over HTTPS where that is offered too. */
export function chooseServer(servers: unknown, values: ServerValues): string | undefined {
  if (servers === undefined) return undefined;
  const all = asList(servers).flatMap((server) => {
    const { url, variables } = typeof server === "string" ? { url: server, variables: {} } : asObject(server);
    return asTexts(url).map((template) => serverUrl(template, asObject(variables), values));
  });
  // Converters write `azure.local` before the real, templated host.
  const first = all.find((url) => !url.includes("//azure.local")) ?? all[0];
  return all.find((url) => url === first?.replace(/^http:/, "https:")) ?? first;
}

/** A URL template with each variable that has a value filled in, and no final slash. */
export function serverUrl(template: string, variables: PlainObject, values: ServerValues): string {
  const url = template.trim().replace(/\{([^{}]+)\}/g, (written, name: string) => {
    return values.take(name) ?? defaultOf(asObject(own(variables, name))) ?? written;
  });
  // Strictly, `api.example.com/v1` is a relative path, but no author means that.
  const whole = /^([\w-]+\.)+[a-z]{2,}(:\d+)?(\/|$)/i.test(url) ? `https://${url}` : url;
  // A user and a password there are never sent, and must not be stored.
  return whole.replace(/^(\w+:\/\/)[^/?#]*@/, "$1").replace(/(?<=[^/])\/+$/, "");
}

function defaultOf(variable: PlainObject): string | undefined {
  const choices = asTexts(variable.enum);
  // OpenAPI 3 demands a default, so converters write `none` where Swagger had none.
  if (variable.default === "none" && !choices.includes("none")) return choices[0];
  return variable.default === "" ? "" : (asText(variable.default) ?? choices[0]);
}

export function isGoogleApi(baseUrl: string | undefined): boolean {
  return /^[^/]*\/\/[^/]*\.googleapis\.com(\/|$)/.test(baseUrl ?? "");
}
