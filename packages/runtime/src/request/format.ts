import type { HttpRequest } from "@toolweft/manifest";

/** A request's body for a person to read. */
export function bodyText({ body }: HttpRequest): string | undefined {
  if (!(body instanceof Uint8Array)) return body;
  return new TextDecoder()
    .decode(body)
    .replaceAll("\r\n", "\n")
    .replace(/(?![\n\t])\p{Cc}/gu, "\ufffd");
}

/** A request for a person to read, much as HTTP writes it. */
export function formatRequest(request: HttpRequest): string {
  const { method, url, headers } = request;
  const head = [`${method} ${url}`, ...Object.entries(headers).map((header) => header.join(": "))].join("\n");
  return request.body === undefined ? head : `${head}\n\n${bodyText(request)}`;
}
