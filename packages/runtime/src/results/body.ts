import {
  type ContentBlock,
  declaredResponse,
  type HttpResponse,
  mediaEssence,
  mediaKind,
  type Operation,
  readableText,
  reformatJson,
  textBlock,
} from "@toolweft/manifest";
import type { Secrets } from "../credentials/secrets.ts";

export interface ReadingOptions {
  secrets: Secrets;
  /** Indents JSON. */
  pretty?: boolean;
  attachmentsAsBytes?: boolean;
}

/** A response's body with secrets masked. `value` is there when it is JSON. */
export type Body =
  | { mimeType: string; text: string; value?: unknown }
  | { mimeType: string; text?: undefined; value?: undefined; base64: string; isMasked: boolean };

const MISTAKEN_FOR_JSON = /^text\/(plain|html|javascript)$/;
const LOOKS_LIKE_JSON = /^\s*[[{]/;

export function readBody(response: HttpResponse, operation: Operation, options: ReadingOptions): Body {
  const { secrets, pretty, attachmentsAsBytes } = options;
  const stated = response.headers["content-type"];
  const declared = declaredResponse(operation, response.status)?.mediaTypes ?? [];
  const contentType = stated ?? (declared.length === 1 ? declared[0] : undefined) ?? "";
  const mimeType = mediaEssence(contentType) || "application/octet-stream";
  const kind = mediaKind(mimeType);

  // Some APIs mark every JSON answer as an attachment, so that no browser renders it.
  const isDownload =
    attachmentsAsBytes &&
    kind !== "json" &&
    response.status < 300 &&
    /^attachment/i.test(response.headers["content-disposition"] ?? "");
  const text = isDownload ? undefined : readableText(response, contentType);
  if (text === undefined) return asBytes(response, mimeType, secrets);
  // Servers send the JSON that they declare as plain text or HTML too.
  const mayBeJson = kind !== "text" || (MISTAKEN_FOR_JSON.test(mimeType) && declared.map(mediaKind).includes("json"));
  const json = kind === "json" || (mayBeJson && LOOKS_LIKE_JSON.test(text));
  return {
    mimeType,
    ...((json && readJson(text, secrets, pretty ? 2 : undefined)) || { text: secrets.maskData(text) }),
  };
}

function asBytes({ body }: HttpResponse, mimeType: string, secrets: Secrets): Body {
  const shown = secrets.maskValue(body);
  return { mimeType, base64: shown.toBase64(), isMasked: shown !== body };
}

function readJson(given: string, secrets: Secrets, indent?: number): { text: string; value: unknown } | undefined {
  try {
    // Written anew, a secret cannot hide behind escapes.
    const json = reformatJson(given, indent);
    return secrets.foundIn(json.text) ? reformatJson(secrets.maskJson(json.text), indent) : json;
  } catch {
    return undefined;
  }
}

export function toContentBlock(body: Body, uri: string): ContentBlock {
  if (body.text !== undefined) return textBlock(body.text, body.value);
  const { mimeType, base64 } = body;
  if (mimeType.startsWith("image/")) return { type: "image", data: base64, mimeType };
  if (mimeType.startsWith("audio/")) return { type: "audio", data: base64, mimeType };
  return { type: "resource", resource: { uri, mimeType, blob: base64 } };
}
