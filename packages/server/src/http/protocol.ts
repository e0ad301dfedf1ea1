import { createMcpHandler, type JSONRPCRequest, SERVER_INFO_META_KEY } from "@modelcontextprotocol/server";
import { type ServerInfo, stringifyJson } from "@toolweft/manifest";
import type { Access } from "../built-in.ts";
import { createServer, type ServerOptions } from "../create-server.ts";
import { answerPlainCall, isPlainCall } from "../plain-calls.ts";
import type { Toolset } from "../toolset.ts";
import { evidentEra } from "./eras.ts";
import type { Incoming, Reply } from "./exchange.ts";

export interface Protocol {
  /** Answers a message that has passed the guards. */
  answer(message: unknown, incoming: Incoming, access: Access): Promise<Reply>;
  /** Ends the streams that listen for changes. */
  close(): Promise<void>;
}

export function protocolFor(info: ServerInfo, toolset: Toolset, options: ServerOptions): Protocol {
  const sdk = createMcpHandler(({ authInfo }) =>
    createServer(info, toolset, options, authInfo?.extra?.access as Access),
  );

  async function answerDirectly(
    call: JSONRPCRequest,
    era: string,
    { signal }: Incoming,
    access: Access,
  ): Promise<Reply> {
    const meta = call.params?._meta;
    const answer = await answerPlainCall(call, toolset, {
      ...access,
      signal,
      requestId: call.id,
      trace: meta?.traceparent ? meta : access.trace,
    });
    if (era === "modern" && "result" in answer) {
      answer.result = {
        ...answer.result,
        resultType: "complete",
        _meta: { ...answer.result._meta, [SERVER_INFO_META_KEY]: info },
      };
    }
    return { status: 200, headers: { "content-type": "application/json" }, body: stringifyJson(answer) };
  }

  return {
    close: sdk.close,
    async answer(message, incoming, access) {
      if (isPlainCall(message, toolset)) {
        // Progress needs a stream, and a durable run may become a task: both are the SDK's business.
        const { params = {} } = message;
        const needsSdk = (params._meta?.progressToken !== undefined || access.runtime.runs) && toolset.hasSteps(params);
        const era = needsSdk ? undefined : evidentEra(message, incoming.headers);
        if (era) return answerDirectly(message, era, incoming, access);
      }
      const authInfo = { token: "", clientId: access.owner ?? "", scopes: [], extra: { access } };
      const { status, headers, body } = await sdk.fetch(incoming.toRequest(), { authInfo, parsedBody: message });
      return { status, headers: Object.fromEntries(headers), body: body ?? undefined };
    },
  };
}
