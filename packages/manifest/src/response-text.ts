import type { HttpResponse } from "./calls.ts";
import { mediaEssence, mediaKind } from "./media-types.ts";

const utf8 = new TextDecoder();
const strictUtf8 = new TextDecoder("utf-8", { fatal: true });
const LESS_THAN = 0x3c;
const DECLARATION = /^<\?xml[^>]*\sencoding\s*=\s*["'](?!utf)([\w-]+)/i;

/** The body as text, in the charset that its own start or the response names. */
export const responseText = (response: HttpResponse): string => decode(response, utf8, true);

const ALWAYS_BYTES = /^(image|audio|video|font)\/|\/(octet-stream|pdf|zip|gzip|x-tar)$/;

/** The body as text, unless it is bytes. `contentType` may be the description's, where the response states none. */
export function readableText(
  response: HttpResponse,
  contentType = response.headers["content-type"] ?? "",
): string | undefined {
  if (response.status >= 400) return responseText(response); // An error is meant to be read.
  const kind = mediaKind(contentType);
  // Any other unknown type may be a vendor's name for text, such as GitHub's diffs.
  if (kind === "binary" && ALWAYS_BYTES.test(mediaEssence(contentType))) return undefined;
  // Docker's log frames are valid UTF-8, and no text.
  const isInDoubt = kind === "binary" || kind === "multipart" || !response.headers["content-type"];
  try {
    const text = decode(response, strictUtf8, kind !== "binary");
    return isInDoubt && text.includes("\0") ? undefined : text;
  } catch {
    return undefined; // As text it would lose bytes.
  }
}

function decode({ headers, body }: HttpResponse, usual: TextDecoder, isText: boolean): string {
  const marked = isText ? charsetAtStart(body) : undefined;
  const stated = marked ?? /charset="?([\w-]+)/i.exec(headers["content-type"] ?? "")?.[1];
  try {
    return decoderFor(stated, strictUtf8).decode(body);
  } catch {
    // Many of XML's declarations are wrong, so one counts only when the bytes do not decode without it.
    const declared = DECLARATION.exec(utf8.decode(body.subarray(0, 200)))?.[1];
    return decoderFor(declared ?? stated, usual).decode(body);
  }
}

/** By a byte order mark, or by XML's `<` and one more ASCII character. */
function charsetAtStart(body: Uint8Array): string | undefined {
  const first = body[0];
  const second = body[1];
  if (first === 0xef && second === 0xbb && body[2] === 0xbf) return "utf-8";
  if ((first === 0xff && second === 0xfe) || (first === LESS_THAN && second === 0 && body[3] === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second === LESS_THAN && body[2] === 0)) return "utf-16be";
  return undefined;
}

function decoderFor(charset: string | undefined, usual: TextDecoder): TextDecoder {
  try {
    return charset && !/^utf-?8$/i.test(charset) ? new TextDecoder(charset, { fatal: usual.fatal }) : usual;
  } catch {
    return usual; // Servers invent labels, such as `binary`.
  }
}
