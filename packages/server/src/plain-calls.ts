import { type JSONRPCMessage, type JSONRPCRequest, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { isObject, messageOf, type PlainObject } from "@toolweft/manifest";
import type { CallContext } from "./built-in.ts";
import { isUnknownName, type Toolset } from "./toolset.ts";

// The SDK's checks of a message cost as much as all the rest of a call, and a plain call needs nothing else of it.

/** A well-formed call that asks for nothing but its result, of a toolset that will not ask the user. */
export function isPlainCall(message: unknown, { mayAsk }: Toolset): message is JSONRPCRequest {
  const { jsonrpc, id, method, params } = (message ?? {}) as JSONRPCRequest;
  return (
    method === "tools/call" &&
    jsonrpc === "2.0" &&
    (typeof id === "string" || Number.isInteger(id)) &&
    typeof params?.name === "string" &&
    (params.arguments === undefined || isObject(params.arguments)) &&
    (params._meta === undefined || isObject(params._meta)) &&
    params.task === undefined &&
    params.requestState === undefined &&
    !mayAsk(params.name)
  );
}

export async function answerPlainCall(
  { id, params = {} }: JSONRPCRequest,
  toolset: Toolset,
  context: CallContext,
): Promise<JSONRPCMessage> {
  try {
    return {
      jsonrpc: "2.0",
      id,
      result: await toolset.callTool(params.name as string, (params.arguments ?? {}) as PlainObject, context),
    };
  } catch (error) {
    const code = isUnknownName(error) ? ProtocolErrorCode.InvalidParams : ProtocolErrorCode.InternalError;
    return { jsonrpc: "2.0", id, error: { code, message: messageOf(error) } };
  }
}
