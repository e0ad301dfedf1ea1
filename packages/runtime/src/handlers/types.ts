import type { PlainObject, ToolResult } from "@toolweft/manifest";
import type { CallOptions, McpRuntime } from "../runtime.ts";

export type Awaitable<T> = T | PromiseLike<T>;

/** What a handler may need of a call besides its input. */
export interface Call {
  /** Aborted when the caller has gone, or the time is up. */
  signal: AbortSignal;
  /** The media types that the caller asks for. */
  accept: string | undefined;
  /** The media type of the request's body. */
  contentType: string | undefined;
}

export type Handler<Caller, Input, Output> = (caller: Caller, input: Input, call: Call) => Awaitable<Output>;

export type HeaderValue = string | number | bigint | boolean | object | null | undefined;

export interface Answer {
  status: number;
  body?: unknown;
  /** By their names on the wire. */
  headers?: Readonly<Record<string, HeaderValue>>;
  mediaType?: string;
}

/** Gives the handlers, by operation id. It is asked on each call, so they may be loaded late or swapped. */
export type HandlerSource<Handlers = object> = () => Awaitable<Handlers>;

/** A file in a multipart body, or bytes that are the whole body. */
export interface Upload {
  base64: string;
  filename?: string;
  contentType?: string;
}

type Digit = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;
type Numeric<Text> = Text extends `${infer Value extends number}` ? Value : never;

/** `StatusRange<4, 404>` is 400 to 499 without 404. */
export type StatusRange<Hundreds extends number, Except = never> = Exclude<
  Numeric<`${Hundreds}${Digit}${Digit}`>,
  Except
>;

/** An input whose parameters `Keys` have their defaults filled in. */
export type WithDefaults<Input, Keys extends keyof Input> = Input & { [Key in Keys]-?: Exclude<Input[Key], undefined> };

type ArgumentsOf<Input> =
  Record<never, never> extends Input ? [args?: Input, options?: CallOptions] : [args: Input, options?: CallOptions];

/** A runtime whose calls the compiler checks. `Inputs` has each tool's arguments under its name. */
export type TypedRuntime<Inputs> = Omit<McpRuntime, "callTool" | "previewCall"> & {
  callTool<Name extends keyof Inputs & string>(name: Name, ...rest: ArgumentsOf<Inputs[Name]>): Promise<ToolResult>;
  previewCall<Name extends keyof Inputs & string>(
    name: Name,
    args?: Inputs[Name],
  ): ReturnType<McpRuntime["previewCall"]>;
  /** The same runtime, for code that takes any. */
  readonly untyped: McpRuntime;
};

export function typedRuntime<Inputs>(runtime: McpRuntime): TypedRuntime<Inputs> {
  return {
    ...runtime,
    callTool: (name, ...[args, options]) => runtime.callTool(name, args as PlainObject | undefined, options),
    previewCall: (name, args) => runtime.previewCall(name, args as PlainObject | undefined),
    untyped: runtime,
  };
}
