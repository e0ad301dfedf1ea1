import type { Readable, Writable } from "node:stream";
import { type JSONRPCMessage, ProtocolErrorCode, type Transport } from "@modelcontextprotocol/server";
import { isObject, parseJson, stringifyJson } from "@toolweft/manifest";
import { whyUnreadable } from "../why-unreadable.ts";

/** Room for a file of 48 MiB in base64. */
const MAX_MESSAGE_CHARACTERS = 64 * 1024 * 1024;
/** How long running calls may take to answer once the input has ended. */
const GRACE_MS = 2000;

/**
 * JSON-RPC messages, one a line. Unlike the SDK's transport it keeps the digits of long integers,
 * answers a line that it cannot read, and writes the messages of one turn together.
 */
export class LineTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;

  private partialLine = "";
  private skippingLine = false;
  private unwritten = "";
  private closed = false;

  constructor(
    private readonly input: Readable,
    private readonly output: Writable,
  ) {}

  async start(): Promise<void> {
    this.input.setEncoding("utf8").on("data", this.read);
    this.input.on("end", () => {
      this.read("\n");
      // Unreferenced: with no call running, the process ends at once.
      setTimeout(() => this.close(), GRACE_MS).unref();
    });
    for (const stream of [this.input, this.output]) stream.on("error", () => this.close());
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (this.closed) return;
    if (!this.unwritten) setImmediate(this.flush);
    this.unwritten += `${stringifyJson(message)}\n`;
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    this.input.off("data", this.read).pause();
    this.onclose?.();
  }

  private readonly flush = (): void => {
    if (this.output.writable) this.output.write(this.unwritten);
    this.unwritten = "";
  };

  private readonly read = (chunk: string): void => {
    let start = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
      this.extendLine(chunk.slice(start, end));
      const line = this.partialLine.trim();
      this.partialLine = "";
      this.skippingLine = false;
      if (line) this.deliver(line);
      start = end + 1;
    }
    this.extendLine(chunk.slice(start));
  };

  private extendLine(text: string): void {
    if (!this.skippingLine) this.partialLine += text;
    if (this.partialLine.length <= MAX_MESSAGE_CHARACTERS) return;
    this.partialLine = "";
    this.skippingLine = true;
    this.refuse(
      ProtocolErrorCode.InvalidRequest,
      `A message is larger than the limit of ${MAX_MESSAGE_CHARACTERS / 1024 / 1024} MiB.`,
    );
  }

  private deliver(line: string): void {
    let message: unknown;
    try {
      message = parseJson(line);
    } catch (error) {
      this.refuse(ProtocolErrorCode.ParseError, `A line of input ${whyUnreadable(error)}.`);
      return;
    }
    if (isObject(message)) this.onmessage?.(message as JSONRPCMessage);
    else this.refuse(ProtocolErrorCode.InvalidRequest, "A line of input is no JSON-RPC message.");
  }

  private refuse(code: number, message: string): void {
    this.onerror?.(new Error(message));
    this.send({ jsonrpc: "2.0", error: { code, message } });
  }
}
