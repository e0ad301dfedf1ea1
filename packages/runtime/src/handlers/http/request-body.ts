import { bytesUpTo, type Operation } from "@toolweft/manifest";
import { describeBytes } from "../../limits.ts";
import { BadRequest } from "../errors.ts";

/** The body, if the operation has one. It reads no more than `maxBytes`, whatever `Content-Length` says. */
export async function boundedBody(
  { headers, body }: Request,
  { params }: Operation,
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  if (!body || !params.some((param) => param.in === "body")) return undefined;
  const handlerDecodes = params.some((param) => param.in === "header" && /^content-encoding$/i.test(param.name));
  if (!handlerDecodes && (headers.get("content-encoding") ?? "identity") !== "identity") {
    throw new BadRequest("The body must not be compressed.", 415);
  }
  const tooLarge = (): BadRequest => new BadRequest(`The body is over the limit of ${describeBytes(maxBytes)}.`, 413);
  if (Number(headers.get("content-length")) > maxBytes) throw tooLarge();

  // Cancelling a stream that is too large would close the connection before the answer is out.
  const bytes = await bytesUpTo(maxBytes, body).catch(() => {
    throw new BadRequest("The body broke off.");
  });
  if (!bytes) throw tooLarge();
  return bytes;
}
