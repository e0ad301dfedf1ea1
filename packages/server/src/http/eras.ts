import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type JSONRPCRequest,
  PROTOCOL_VERSION_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import { isObject, type PlainObject } from "@toolweft/manifest";
import type { RequestHeaders } from "../callers/caller.ts";

const MODERN = "2026-07-28";
const ENVELOPE = [PROTOCOL_VERSION_META_KEY, CLIENT_CAPABILITIES_META_KEY, CLIENT_INFO_META_KEY] as string[];

/** The era of a call whose headers and envelope are beyond doubt. Any other is for the SDK to judge. */
export function evidentEra({ params = {} }: JSONRPCRequest, headers: RequestHeaders): "legacy" | "modern" | undefined {
  const accept = headers.get("accept") ?? "";
  if (!accept.includes("application/json") || !accept.includes("text/event-stream")) return undefined;

  const version = headers.get("mcp-protocol-version");
  const meta: PlainObject = params._meta ?? {};
  const reserved = Object.keys(meta).filter((key) => key.startsWith("io.modelcontextprotocol/"));
  if (reserved.length === 0)
    return !version || (version < MODERN && SUPPORTED_PROTOCOL_VERSIONS.includes(version)) ? "legacy" : undefined;

  const client = meta[CLIENT_INFO_META_KEY];
  const isModern =
    version === MODERN &&
    meta[PROTOCOL_VERSION_META_KEY] === MODERN &&
    reserved.every((key) => ENVELOPE.includes(key)) &&
    isObject(meta[CLIENT_CAPABILITIES_META_KEY]) &&
    (client === undefined ||
      (isObject(client) && typeof client.name === "string" && typeof client.version === "string")) &&
    headers.get("mcp-method") === "tools/call" &&
    headers.get("mcp-name") === params.name;
  return isModern ? "modern" : undefined;
}
