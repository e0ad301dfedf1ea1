import { type HttpResponse, mediaEssence, mediaKind, readableText } from "@toolweft/manifest";

/** By a text's first two bytes: a byte order mark, or XML's `<`. */
const UTF_16: Record<number, string> = { 65534: "utf-16le", 65279: "utf-16be", 15360: "utf-16le", 60: "utf-16be" };
const DECLARATION = /^<\?xml[^>]*\sencoding\s*=\s*["'](?!utf)([\w-]+)/i;

/** The body as text, also where only its own start says which charset it is in. Undefined for bytes. */
export function decodedText(response: HttpResponse, contentType: string): string | undefined {
  const { body, headers } = response;
  const readAs = (charset: string): string | undefined => {
    const stated = { ...headers, "content-type": `${mediaEssence(contentType)}; charset=${charset}` };
    return readableText({ ...response, headers: stated });
  };
  const wide = UTF_16[(body[0] ?? 0) * 256 + (body[1] ?? 1)];
  if (wide && mediaKind(contentType) !== "binary") return readAs(wide);

  const text = readableText(response, contentType);
  // Many declarations are wrong, so one counts only when the bytes do not decode without it.
  if (text !== undefined && (response.status < 400 || !text.includes("\ufffd"))) return text;
  const declared = DECLARATION.exec(new TextDecoder().decode(body.subarray(0, 200)))?.[1];
  return declared ? readAs(declared) : text;
}
