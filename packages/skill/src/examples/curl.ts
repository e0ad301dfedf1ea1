import { mediaKind } from "@toolweft/manifest";
import type { ExampleCredential, ExampleRequest, Part } from "@toolweft/runtime";
import { FILE } from "./placeholders.ts";
import { type Piece, quoted, variable, word } from "./shell.ts";

const EXPECTS_BODY = new Set(["POST", "PUT", "PATCH"]);

/** A command that sends the request as the runtime would. */
export function curlCommand(request: ExampleRequest): string {
  const { method, server, target, headers, credentials, body, parts } = request;
  const hasBody = body !== undefined || parts !== undefined;
  const url = word(server.url ?? variable(server.variable), target);
  const isGlob = /[[\]{}]/.test((server.url ?? "") + target);
  const verb =
    method === "GET" ? "" : method === "HEAD" ? " --head" : ` -X ${/^[A-Z-]+$/.test(method) ? method : quoted(method)}`;
  const cookies = credentials.filter((credential) => credential.in === "cookie");

  const shown = Object.entries(headers).filter(([name, value]) => {
    if (name === "cookie") return false;
    return name === "accept" ? value !== "*/*" : !(parts && name === "content-type" && value === FORM_DATA);
  });
  return [
    `curl${isGlob ? " --globoff" : ""}${verb} ${url}`,
    ...credentials.filter((credential) => credential.in !== "cookie").map((found) => credentialFlag(found, hasBody)),
    ...(headers.cookie || cookies.length > 0 ? [cookieFlag(headers.cookie, cookies)] : []),
    ...shown.map(
      ([name, value]) => `-H ${quoted(value.trim() ? `${capitalised(name)}: ${decoded(value)}` : `${name};`)}`,
    ),
    // Without it, some servers answer 411.
    ...(!hasBody && EXPECTS_BODY.has(method) ? ["-H 'Content-Length: 0'"] : []),
    ...(parts?.map((part) => partFlag(part, headers["content-type"] === FORM_DATA)) ?? []),
    ...bodyFlags(body, headers["content-type"] ?? ""),
  ].join(" \\\n  ");
}

/** How one credential is given to curl. */
export function credentialFlag(credential: ExampleCredential, hasBody = false): string {
  const { in: place, name, prefix, login, optional, scheme } = credential;
  const value = variable(credential.variable);
  if (place === "cookie") return cookieFlag(undefined, [credential]);
  // `--url-query` needs curl 7.87, so it is used only where `-G` would move the body into the query too.
  if (place === "query") return `${hasBody ? "--url-query" : "-G --data-urlencode"} ${word(`${name}=`, value)}`;
  if (login) return `-u ${word(variable(login.username), ":", variable(login.password))}`;
  if (scheme.type === "http" && scheme.scheme === "basic") return `-u ${word(value)}`;
  // curl leaves out a header that has no value.
  const whenSet = { expansion: `\${${credential.variable}:+ ${prefix}$${credential.variable}}` };
  const header = /^[\w!#$%&'*+.^`|~-]+$/.test(name) ? name : encodeURIComponent(name);
  return `-H ${optional ? word(`${header}:`, whenSet) : word(`${header}: ${prefix}`, value)}`;
}

function cookieFlag(given: string | undefined, credentials: ExampleCredential[]): string {
  const pieces = credentials.flatMap(({ name, variable: named }, index): Piece[] => [
    `${given || index > 0 ? "; " : ""}${name.replace(/[\s;]/g, encodeURIComponent)}=`,
    variable(named),
  ]);
  return `-H ${word(`Cookie: ${decoded(given ?? "")}`, ...pieces)}`;
}

function bodyFlags(body: ExampleRequest["body"], contentType: string): string[] {
  if (body === undefined) return [];
  if (typeof body !== "string") return [`--data-binary @${FILE.filename}`];
  // curl joins its data with `&`, and `-d` reads a file where the text starts with `@`.
  const fields = mediaKind(contentType) === "form" ? body.split("&") : [body];
  return (fields.includes("") ? [body] : fields).map(
    (text) => `${text.startsWith("@") ? "--data-raw" : "-d"} ${quoted(text)}`,
  );
}

const FORM_DATA = "multipart/form-data";

function partFlag({ name, content, filename, contentType }: Part, isFormData: boolean): string {
  const inQuotes = (text: string): string => `"${text.replace(/["\\]/g, "\\$&")}"`;
  const isPlain = isFormData && /^[^="\\\r\n]+$/.test(name);
  if (typeof content === "string" && isPlain && !contentType) return `--form-string ${quoted(`${name}=${content}`)}`;

  const value = typeof content === "string" ? inQuotes(content) : `@${FILE.filename}`;
  // curl would take what follows a semicolon in a type for a setting of its own, such as a file to read.
  const isBare = /^[\w.+-]+\/[\w.+-]+$/.test(contentType ?? "");
  const header = (text: string): string => `;headers=${inQuotes(text)}`;
  const type = !contentType ? "" : isBare ? `;type=${contentType}` : header(`Content-Type: ${contentType}`);
  if (isPlain) return `-F ${quoted(`${name}=${value}${type}`)}`;
  const file = filename === undefined ? "" : `; filename="${FILE.filename}"`;
  const disposition = `Content-Disposition: form-data; name="${name.replace(/["\r\n]/g, encodeURIComponent)}"${file}`;
  return `-F ${quoted(`=${value}${header(disposition)}${type}`)}`;
}

const capitalised = (name: string): string => name.replace(/(?<=^|-)[a-z]/g, (letter) => letter.toUpperCase());

/** A header's value is UTF-8 with a character for each byte. */
const decoded = (value: string): string =>
  /[^\0-\x7f]/.test(value) ? new TextDecoder().decode(Uint8Array.from(value, (byte) => byte.charCodeAt(0))) : value;
