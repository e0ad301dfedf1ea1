import type { ApiParameter } from "./model.ts";

/** A path with plain `{name}` placeholders, and what its richer spellings said. */
export interface PathTemplate {
  path: string;
  placeholders: Placeholder[];
}

interface Placeholder {
  name: string;
  /** What stood between the braces, which is how some descriptions name the parameter. */
  written: string;
  in: "path" | "query";
  multiSegment: boolean;
}

const PLACEHOLDER = /\{((?:[^{}]|\{[^{}]*\})+)\}/g;

/** As a fragment, the `#env` of `/send/#env/partners/{id}` would cut off the rest of the path. */
const HASH_PLACEHOLDER = /^([^#]*\/)#(\w+)(?=\/.*\{)/;

const PLAIN_PATH = /^\/[^{}\s]*(\{[\w-][\w.-]*\}[^{}\s]*)*$/;

/** The path of a template. Nearly every one is plain already, and is not worth parsing until it is called. */
export function plainPath(key: string): string {
  return PLAIN_PATH.test(key) && !/\/[:#]/.test(key) ? key : readPathTemplate(key).path;
}

/** Reads `:name`, `{+name}`, `{name+}`, `{*name}`, `{name=shelves/*}`, `{id:[0-9]+}`, `{.ext}`, `{/part}` and `{?page,size}`. */
export function readPathTemplate(key: string): PathTemplate {
  const placeholders: Placeholder[] = [];
  const [sent = "", fragment] = key.trim().replace(HASH_PLACEHOLDER, "$1{$2}").split(/(#.*)/s);
  const path = sent.replace(/\/:(\w+)(?=\/|$)/g, "/{$1}").replace(PLACEHOLDER, (_, written: string) => {
    if (/^[?&]/.test(written)) {
      for (const item of written.slice(1).split(",")) {
        placeholders.push({ name: item.replace("*", ""), written: item, in: "query", multiSegment: false });
      }
      return "";
    }
    const [lead = ""] = /^[./](?=\w)/.exec(written) ?? [];
    const name = written.slice(lead.length).replace(/^[+*]+|[+*?]$|=.*|:\s*[[(.\\^].*/gs, "") || written;
    placeholders.push({
      name,
      written,
      in: "path",
      multiSegment: /^[+*]|^[^:=]*[+*]$|^[^=]*=.*(\/|\*\*)|:\s*\.[*+]/.test(written),
    });
    return `${lead}{${name}}`;
  });
  return { path: `${/^(\/|\?|$)/.test(path) ? "" : "/"}${path}${fragment ?? ""}`, placeholders };
}

/** One path parameter for each placeholder: an undeclared one is added, and one that the path lacks is dropped. */
export function fitToTemplate(declared: ApiParameter[], template: PathTemplate, isGoogle: boolean): ApiParameter[] {
  const fitted = new Map<string, ApiParameter>();
  const taken = new Set<ApiParameter>();
  for (const placeholder of template.placeholders) {
    const { name, written } = placeholder;
    const candidates = declared.filter((parameter) => parameter.name === name || parameter.name === written);
    const found =
      candidates.find((parameter) => parameter.in === placeholder.in) ??
      // In `/search?q={q}` the placeholder is declared as a query parameter.
      candidates.find((parameter) => parameter.in === "query" && /\?.*/.exec(template.path)?.[0].includes(`{${name}}`));
    if (found) taken.add(found);
    const parameter = found ?? undeclared(placeholder);
    const spans = placeholder.multiSegment || (isGoogle && placeholder.in === "path" && isResourceName(name, template));
    const fits = parameter.name === name && parameter.in === placeholder.in && !spans;
    const changes = { name, in: placeholder.in, required: placeholder.in === "path" || parameter.required };
    fitted.set(name, fits ? parameter : { ...parameter, ...changes, multiSegment: spans || parameter.multiSegment });
  }
  return [...fitted.values(), ...declared.filter((parameter) => parameter.in !== "path" && !taken.has(parameter))];
}

function undeclared({ name, in: place }: Placeholder): ApiParameter {
  return {
    name,
    in: place,
    required: place === "path",
    deprecated: false,
    schema: { type: "string" },
    examples: () => [],
  };
}

/** Google's `/v1/{name}` takes `projects/p/topics/t`. Its OpenAPI conversions lose the `+` that says so. */
function isResourceName(name: string, { path }: PathTemplate): boolean {
  const before = path.slice(0, path.indexOf(`{${name}}`));
  return /\/v\d\w*\/$/.test(before) || /^(name|parent|resource|resourceName)$/.test(name);
}
