import { ToolweftError } from "@toolweft/manifest";
import type { McpRuntime } from "@toolweft/runtime";

/** A runtime in which what `allows` refuses does not exist. Its errors offer no other names, which might be hidden ones. */
export function permittedRuntime(runtime: McpRuntime, allows: (name: string) => boolean): McpRuntime {
  const demand = (kind: "tool" | "resource", name: string): string => {
    if (allows(name)) return name;
    throw new ToolweftError(`unknown-${kind}`, `There is no ${kind} "${name}".`);
  };
  return {
    ...runtime,
    listTools: () => runtime.listTools().filter(({ name }) => allows(name)),
    getTool: (name) => (allows(name) ? runtime.getTool(name) : undefined),
    callTool: async (name, args, options) => runtime.callTool(demand("tool", name), args, options),
    previewCall: async (name, args) => runtime.previewCall(demand("tool", name), args),
    listResources: () => runtime.listResources().filter(({ uri }) => allows(uri)),
    readResource: async (uri, options) => runtime.readResource(demand("resource", uri), options),
  };
}
