import type { PlainObject, ToolResult } from "@toolweft/manifest";
import { type CallContext, isQuestion } from "../built-in.ts";
import { innerName } from "../search-mode/call-tools.ts";
import { startCallSpan } from "./spans.ts";

/** One call, with no argument, body or secret. */
export interface CallRecord {
  time: string;
  caller?: string;
  tool: string;
  status: "ok" | "error" | "input_required" | "cancelled" | "unknown_tool" | "failed";
  /** What the API answered. */
  httpStatus?: number;
  ms: number;
}

type Call = (name: string, args: PlainObject, context: CallContext) => Promise<ToolResult>;

const MAX_NAME = 128;
const ERROR_TYPES: Partial<Record<CallRecord["status"], string>> = {
  error: "tool_error",
  cancelled: "cancelled",
  unknown_tool: "-32602",
  failed: "-32603",
};

/** Gives each call its spans and its record. */
export function observed(call: Call, workflows: ReadonlySet<string>, onCall?: (record: CallRecord) => void): Call {
  return async (name, args, context) => {
    const tool = innerName(name, args).slice(0, MAX_NAME);
    const span = startCallSpan(tool, workflows.has(tool), context.requestId, context.trace);
    if (!span && !onCall) return call(name, args, context);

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
      const result = await call(name, args, span ? traced(context, span) : context);
      end(context.signal?.aborted ? "cancelled" : statusOf(result), result._meta?.status);
      return result;
    } catch (error) {
      end((error as { code?: unknown }).code === "unknown-tool" ? "unknown_tool" : "failed");
      throw error;
    }
  };
}

const statusOf = (result: ToolResult): CallRecord["status"] =>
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
