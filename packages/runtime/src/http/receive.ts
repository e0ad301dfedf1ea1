import { ByteCollector, type HttpResponse, type ToolweftError } from "@toolweft/manifest";
import { describeBytes, type Limits } from "../limits.ts";
import type { Deadline } from "./deadline.ts";
import { networkError, SendError } from "./failures.ts";
import type { OutgoingRequest, Receiver, Transport } from "./transport.ts";

export interface Connection {
  transport: Transport;
  limits: Limits;
}

/** Sends one request and collects its response, within the limits of time and size. */
export function receive(
  request: OutgoingRequest,
  { transport, limits }: Connection,
  deadline: Deadline,
): Promise<HttpResponse> {
  return new Promise((resolve, reject) => {
    if (deadline.reason) return reject(deadline.reason);
    const collector = new Collector(request, limits, resolve, reject);
    deadline.work = collector;
    collector.abandon = transport(request, collector);
  });
}

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

class Collector implements Receiver {
  abandon: (() => void) | undefined;
  private status = 0;
  private headers: Record<string, string> = {};
  private readonly body = new ByteCollector();
  private compressedSize = 0;
  private streamTimer: ReturnType<typeof setTimeout> | undefined;
  private settled = false;

  constructor(
    private readonly request: OutgoingRequest,
    private readonly limits: Limits,
    private readonly resolve: (response: HttpResponse) => void,
    private readonly reject: (error: SendError) => void,
  ) {}

  onHead(status: number, headers: Record<string, string>): void {
    if (this.settled) return;
    this.status = status;
    this.headers = headers;
    const { streamMs, responseBytes } = this.limits;
    if (/^text\/event-stream/i.test(headers["content-type"] ?? "")) {
      this.streamTimer = setTimeout(() => this.leaveStream(`${streamMs / 1000} s`), streamMs);
    } else if (this.request.method !== "HEAD" && Number(headers["content-length"]) > responseBytes) {
      this.refuseSize();
    }
  }

  onData(chunk: Uint8Array): void {
    if (this.settled) return;
    this.body.add(chunk);
    this.checkSize(this.body.size);
  }

  onCompressed(size: number): void {
    this.compressedSize += size;
    this.checkSize(this.compressedSize);
  }

  onEnd(): void {
    if (this.settle()) this.resolve({ status: this.status, headers: this.headers, body: this.body.bytes() });
  }

  onError(error: unknown, unsent?: boolean): void {
    this.fail(networkError(error, this.request.url, unsent));
  }

  onStop({ code, message }: ToolweftError): void {
    if (code === "timeout" && (this.streamTimer || this.comesInLines())) this.leaveStream("the call's timeout");
    else this.fail(new SendError(code, message + this.statusSoFar(), true));
  }

  private checkSize(size: number): void {
    const { streamBytes, responseBytes } = this.limits;
    if (this.streamTimer && size > streamBytes) this.leaveStream(describeBytes(streamBytes));
    else if (size > responseBytes) this.refuseSize();
  }

  /** Docker's events and logs never end, and say so only by coming a line at a time. */
  private comesInLines(): boolean {
    if (this.headers["content-length"]) return false;
    const received = this.body.bytes();
    return received.at(-1) === LINE_FEED && received[1] !== LINE_FEED;
  }

  private refuseSize(): void {
    const limit = describeBytes(this.limits.responseBytes);
    const message = `The response is larger than the limit of ${limit}.${this.statusSoFar()} Ask for less at a time.`;
    this.fail(new SendError("response-too-large", message, true));
  }

  private statusSoFar(): string {
    return this.status ? ` The API had answered with status ${this.status}.` : "";
  }

  private leaveStream(bound: string): void {
    if (!this.settle()) return;
    this.abandon?.();
    const received = this.body.bytes();
    const body = this.streamTimer ? withoutUnfinishedEvent(received) : received;
    const cutShort = `The stream was still open after ${bound}, so it was left. This is what had arrived.`;
    this.resolve({ status: this.status, headers: this.headers, body, cutShort });
  }

  private fail(error: SendError): void {
    if (!this.settle()) return;
    this.abandon?.();
    this.reject(error);
  }

  /** True the first time. */
  private settle(): boolean {
    if (this.settled) return false;
    this.settled = true;
    clearTimeout(this.streamTimer);
    return true;
  }
}

/** An event ends with an empty line. */
function withoutUnfinishedEvent(bytes: Uint8Array): Uint8Array {
  const end = bytes.findLastIndex(
    (byte, at) => byte === LINE_FEED && bytes[at - (bytes[at - 1] === CARRIAGE_RETURN ? 2 : 1)] === LINE_FEED,
  );
  return end < 0 ? bytes : bytes.subarray(0, end + 1);
}
