import { messageOf, ToolweftError } from "@toolweft/manifest";

/** The error for a call to Temporal that failed. */
export function unusable(address: string, cause: unknown, fix: string | undefined): ToolweftError {
  const message = `Temporal at ${address} cannot be used: ${reasonOf(cause)}.`;
  return new ToolweftError("temporal-unreachable", message, { fix, cause });
}

/** The client words an error as gRPC does, and the worker as Rust prints it. */
function reasonOf(error: unknown): string {
  const text = messageOf((error as Error).cause ?? error);
  if (text.includes("DEADLINE_EXCEEDED")) return "it does not answer";
  if (/ECONNREFUSED|Connection refused/.test(text)) return "it refuses the connection";
  if (/InvalidContentType|wrong version number|packet length too long/.test(text)) return "it does not speak TLS";
  const reason = /Status \{ code: \w+, message: "(.+?)", /.exec(text)?.[1] ?? text;
  return reason.replace(/^\d+ [A-Z_]+: |\.* Resolution note: *$|\.+$/g, "");
}
