import { own, type PlainObject } from "@toolweft/manifest";
import { asList, asObject, asText, asTexts } from "../loose.ts";
import type { ReadOptions } from "./model.ts";

/** The first of OpenAPI 3's `servers`, over HTTPS where that is offered too. */
export function chooseServer(servers: unknown, options: ReadOptions): string | undefined {
  if (servers === undefined) return undefined;
  const all = asList(servers).flatMap((server) => {
    const { url, variables } = typeof server === "string" ? { url: server, variables: {} } : asObject(server);
    return asTexts(url).map((template) => serverUrl(template, asObject(variables), options));
  });
  // Converters write `azure.local` before the real, templated host.
  const first = all.find((url) => !url.includes("//azure.local")) ?? all[0];
  return all.find((url) => url === first?.replace(/^http:/, "https:")) ?? first;
}

/** A URL template with each variable that has a value filled in, and no final slash. */
export function serverUrl(template: string, variables: PlainObject, { serverVariables }: ReadOptions): string {
  const url = template.trim().replace(/\{([^{}]+)\}/g, (written, name: string) => {
    return own(serverVariables, name) ?? defaultOf(asObject(own(variables, name))) ?? written;
  });
  // Strictly, `api.example.com/v1` is a relative path, but no author means that.
  const whole = /^([\w-]+\.)+[a-z]{2,}(:\d+)?(\/|$)/i.test(url) ? `https://${url}` : url;
  return whole.replace(/(?<=[^/])\/+$/, "");
}

function defaultOf(variable: PlainObject): string | undefined {
  const choices = asTexts(variable.enum);
  // OpenAPI 3 demands a default, so converters write `none` where Swagger had none.
  if (variable.default === "none" && !choices.includes("none")) return choices[0];
  return variable.default === "" ? "" : (asText(variable.default) ?? choices[0]);
}
