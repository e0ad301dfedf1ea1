import {
  type Context,
  context,
  isSpanContextValid,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";
import type { StepEvent } from "@toolweft/manifest";
import type { CallOptions } from "@toolweft/runtime";

/** W3C trace context, from a request's `_meta` or its headers. */
export interface TraceCarrier {
  traceparent?: unknown;
  tracestate?: unknown;
  [other: string]: unknown;
}

export interface Subject {
  method: "tools/call" | "resources/read";
  /** A tool's name, or a resource's URI. */
  name: string;
  isWorkflow?: boolean;
}

export interface CallSpan extends Pick<CallOptions, "onRequest" | "onStep"> {
  end(errorType?: string): void;
}

const TRACEPARENT = /^00-([\da-f]{32})-([\da-f]{16})-([\da-f]{2})$/;
const tracer = trace.getTracer("toolweft");

function parentOf({ traceparent }: TraceCarrier): Context {
  const [, traceId, spanId = "", flags = ""] = (typeof traceparent === "string" && TRACEPARENT.exec(traceparent)) || [];
  return traceId
    ? trace.setSpanContext(context.active(), {
        traceId,
        spanId,
        traceFlags: Number.parseInt(flags, 16),
        isRemote: true,
      })
    : context.active();
}

function finish(span: Span, errorType?: string): void {
  if (errorType) span.setAttribute("error.type", errorType).setStatus({ code: SpanStatusCode.ERROR });
  span.end();
}

/** Spans for a call, its steps and its requests, which hold no argument, query or body. Without a trace there are none. */
export function startCallSpan(
  { method, name, isWorkflow }: Subject,
  requestId: unknown,
  carrier: TraceCarrier = {},
): CallSpan | undefined {
  const parent = parentOf(carrier);
  const isTool = method === "tools/call";
  const call = tracer.startSpan(isTool ? `${method} ${name}` : method, { kind: SpanKind.SERVER }, parent);
  if (!isSpanContextValid(call.spanContext())) return undefined;
  call.setAttributes({
    "mcp.method.name": method,
    "jsonrpc.request.id": String(requestId),
    ...(isTool ? { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name } : { "mcp.resource.uri": name }),
  });
  const inCall = trace.setSpan(parent, call);
  const tracestate =
    typeof carrier.tracestate === "string" && /^[ -~]{1,512}$/.test(carrier.tracestate)
      ? carrier.tracestate
      : undefined;

  // A step is known by name only when it ends, so its span opens with its first request.
  let step: Span | undefined;
  const onStep = ({ workflowId, stepId, attempt, outcome, durationMs }: StepEvent): void => {
    const span = step ?? tracer.startSpan("step", { startTime: Date.now() - durationMs }, inCall);
    step = undefined;
    span.updateName(`step ${stepId}`).setAttributes({
      "toolweft.workflow.id": workflowId,
      "toolweft.step.id": stepId,
      "toolweft.step.attempt": attempt,
    });
    finish(span, outcome === "failure" ? "step_failed" : undefined);
  };

  return {
    onStep: isWorkflow && call.isRecording() ? onStep : undefined,
    onRequest({ method, origin, template }) {
      if (isWorkflow && call.isRecording()) step ??= tracer.startSpan("step", {}, inCall);
      const { hostname, port, protocol } = new URL(origin);
      const attributes = {
        "http.request.method": method,
        "server.address": hostname,
        "server.port": Number(port) || (protocol === "https:" ? 443 : 80),
        "url.template": template,
      };
      const span = tracer.startSpan(
        `${method} ${template}`,
        { kind: SpanKind.CLIENT, attributes },
        step ? trace.setSpan(inCall, step) : inCall,
      );
      const { traceId, spanId, traceFlags } = span.spanContext();
      return {
        headers: {
          traceparent: `00-${traceId}-${spanId}-${traceFlags.toString(16).padStart(2, "0")}`,
          ...(tracestate && { tracestate }),
        },
        end(outcome) {
          if (typeof outcome === "number") span.setAttribute("http.response.status_code", outcome);
          finish(span, typeof outcome === "string" || outcome >= 400 ? String(outcome) : undefined);
        },
      };
    },
    end(errorType) {
      step?.end();
      finish(call, errorType);
    },
  };
}
