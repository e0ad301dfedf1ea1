import type { PlainObject } from "@toolweft/manifest";
import { type CallContext, isQuestion } from "../built-in.ts";
import { type Subject, startCallSpan } from "./spans.ts";

/** One call, with no argument, body or secret. */
export interface CallRecord {
  time: string;
  caller?: string;
  /** For a resource, its URI. */
  tool: string;
  status: "ok" | "error" | "input_required" | "cancelled" | "unknown_tool" | "failed";
  /** What the API answered. */
  httpStatus?: number;
  ms: number;
}

const MAX_NAME = 128;
const ERROR_TYPES: Partial<Record<CallRecord["status"], string>> = {
  error: "tool_error",
  cancelled: "cancelled",
  unknown_tool: "-32602",
  failed: "-32603",
};

/** Gives each call its spans and its record. */
export function observer(onCall?: (record: CallRecord) => void) {
  return async <Result extends PlainObject>(
    subject: Subject,
    context: CallContext,
    call: (context: CallContext) => Promise<Result>,
  ): Promise<Result> => {
    const tool = subject.name.slice(0, MAX_NAME);
    const span = startCallSpan({ ...subject, name: tool }, context.requestId, context.trace);
    if (!span && !onCall) return call(context);

    const began = performance.now();
    const end = (status: CallRecord["status"], httpStatus?: unknown): void => {
      span?.end(ERROR_TYPES[status]);
      const ms = Math.round((performance.now() - began) * 10) / 10;
      onCall?.({
        time: new Date().toISOString(),
        caller: context.owner,
        tool,
        status,
        httpStatus: httpStatus as number | undefined,
        ms,
      });
    };
    try {
      const result = await call(span ? traced(context, span) : context);
      end(context.signal?.aborted ? "cancelled" : statusOf(result), (result._meta as PlainObject | undefined)?.status);
      return result;
    } catch (error) {
      end((error as { code?: unknown }).code === "unknown-tool" ? "unknown_tool" : "failed");
      throw error;
    }
  };
}

const statusOf = (result: PlainObject): CallRecord["status"] =>
  isQuestion(result) ? "input_required" : result.isError ? "error" : "ok";

function traced(context: CallContext, { onRequest, onStep }: Pick<CallContext, "onRequest" | "onStep">): CallContext {
  if (!onStep) return { ...context, onRequest };
  return {
    ...context,
    onRequest,
    onStep(step) {
      onStep(step);
      context.onStep?.(step);
    },
  };
}
