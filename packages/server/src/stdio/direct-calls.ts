import type { JSONRPCMessage, JSONRPCRequest, RequestId, Transport } from "@modelcontextprotocol/server";
import { answerPlainCall, isPlainCall } from "../plain-calls.ts";
import { stepsAsProgress } from "../progress.ts";
import { returnController, takeController } from "../spare-controllers.ts";
import type { Toolset } from "../toolset.ts";

/** Stands between the wire and the SDK, and answers plain calls itself once the SDK has completed an `initialize` handshake. */
export class DirectCalls implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;

  private handshakeId: RequestId | undefined;
  private initialized = false;
  private readonly running = new Map<unknown, AbortController>();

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
    if (this.initialized && isPlainCall(message, this.toolset)) {
      this.answer(message);
      return;
    }
    if (method === "initialize" && !this.initialized) this.handshakeId = id;
    if (method === "notifications/cancelled") this.running.get(params?.requestId)?.abort();
    this.onmessage?.(message);
  }

  private async answer(request: JSONRPCRequest): Promise<void> {
    const { id, params: { _meta } = {} } = request;
    const controller = takeController();
    const { signal } = controller;
    const onStep = stepsAsProgress(_meta?.progressToken, (notification) =>
      this.wire.send({ jsonrpc: "2.0", ...notification }),
    );
    this.running.set(id, controller);
    const { runtime } = this.toolset.fullAccess;
    const answer = await answerPlainCall(request, this.toolset, {
      runtime,
      signal,
      onStep,
      requestId: id,
      trace: _meta,
    });
    if (!signal.aborted) this.wire.send(answer);
    this.running.delete(id);
    returnController(controller);
  }
}
