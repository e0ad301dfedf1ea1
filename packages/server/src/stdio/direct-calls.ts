import {
  type JSONRPCMessage,
  type JSONRPCRequest,
  ProtocolErrorCode,
  type RequestId,
  type Transport,
} from "@modelcontextprotocol/server";
import { isObject, messageOf, type PlainObject } from "@toolweft/manifest";
import { stepsAsProgress } from "../progress.ts";
import { isUnknownName, type Toolset } from "../toolset.ts";

const MAX_SPARE_CONTROLLERS = 256;

/**
 * Stands between the wire and the SDK, and answers well-formed tool calls itself once the SDK has completed an
 * `initialize` handshake. Such a call needs nothing of the SDK, whose checks cost as much as all the rest of it.
 */
export class DirectCalls implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;

  private handshakeId: RequestId | undefined;
  private initialized = false;
  private readonly running = new Map<unknown, AbortController>();
  // Node 20 makes and collects these slowly, and one that was not aborted is as good as new.
  private readonly spare: AbortController[] = [];

  constructor(
    private readonly wire: Transport,
    private readonly toolset: Toolset,
  ) {
    wire.onmessage = (message) => this.route(message);
    wire.onerror = (error) => this.onerror?.(error);
    wire.onclose = () => {
      for (const controller of this.running.values()) controller.abort();
      this.onclose?.();
    };
  }

  start(): Promise<void> {
    return this.wire.start();
  }

  send(message: JSONRPCMessage): Promise<void> {
    if ("result" in message && message.id === this.handshakeId) this.initialized = "protocolVersion" in message.result;
    return this.wire.send(message);
  }

  close(): Promise<void> {
    return this.wire.close();
  }

  private route(message: JSONRPCMessage): void {
    const { id, method, params } = message as JSONRPCRequest;
    if (this.initialized && isPlainCall(message as JSONRPCRequest)) {
      this.answer(message as JSONRPCRequest);
      return;
    }
    if (method === "initialize" && !this.initialized) this.handshakeId = id;
    if (method === "notifications/cancelled") this.running.get(params?.requestId)?.abort();
    this.onmessage?.(message);
  }

  private async answer(request: JSONRPCRequest): Promise<void> {
    const { id, params: { name, arguments: args, _meta } = {} } = request;
    const controller = this.spare.pop() ?? new AbortController();
    const { signal } = controller;
    const onStep = stepsAsProgress(_meta?.progressToken, (notification) =>
      this.wire.send({ jsonrpc: "2.0", ...notification }),
    );
    this.running.set(id, controller);
    try {
      const result = await this.toolset.callTool(name as string, args as PlainObject | undefined, { signal, onStep });
      if (!signal.aborted) this.wire.send({ jsonrpc: "2.0", id, result });
    } catch (error) {
      if (isUnknownName(error)) this.onmessage?.(request);
      else
        this.wire.send({
          jsonrpc: "2.0",
          id,
          error: { code: ProtocolErrorCode.InternalError, message: messageOf(error) },
        });
    }
    this.running.delete(id);
    if (!signal.aborted && this.spare.length < MAX_SPARE_CONTROLLERS) this.spare.push(controller);
  }
}

function isPlainCall({ jsonrpc, id, method, params }: JSONRPCRequest): boolean {
  return (
    method === "tools/call" &&
    jsonrpc === "2.0" &&
    (typeof id === "string" || Number.isInteger(id)) &&
    typeof params?.name === "string" &&
    (params.arguments === undefined || isObject(params.arguments)) &&
    params.task === undefined
  );
}
