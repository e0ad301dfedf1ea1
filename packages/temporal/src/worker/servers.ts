import { type Catalogue, type Operation, own, type WorkflowHost } from "@toolweft/manifest";
import type { Definition } from "../history/stored.ts";

/** Why a worker must not send a run's requests, if it must not. A stored definition never says where credentials go. */
export function refusalOf(
  { workflow, servers }: Definition,
  catalogue: Catalogue,
  host: WorkflowHost,
): string | undefined {
  for (const [key, operation] of Object.entries(workflow.operations)) {
    const fault = faultOf(operation, own(servers, key), catalogue, host);
    if (fault) return `The worker refused the run: ${fault}. Give it the same documents and base URLs as the server.`;
  }
  return undefined;
}

function faultOf(
  operation: Operation,
  meant: string | undefined,
  catalogue: Catalogue,
  host: WorkflowHost,
): string | undefined {
  const { id, path, presets = [] } = operation;
  const source = own(catalogue.sources, operation.source);
  if (!source) return `it has no source "${operation.source}"`;
  // Any other start would become part of the server's name.
  if (!/^(\/|$)/.test(path)) return `the path of ${id} does not start with a slash`;
  const foreign = presets.find(({ variable }) => variable !== undefined && !source.variables?.includes(variable));
  if (foreign) return `its source "${operation.source}" does not use the variable ${foreign.variable}`;

  const server = host.serverOf(operation);
  if (server !== meant) return `${id} is meant for ${meant ?? "no server"}, and it would send to ${server ?? "none"}`;
  const isSame = (known: Operation | undefined): boolean =>
    known?.source === operation.source && host.serverOf(known) === server;
  const isKnown =
    isSame({ ...operation, baseUrl: undefined }) ||
    catalogue.workflows.some(({ operations }) => Object.values(operations).some(isSame)) ||
    catalogue.entries.some(({ name }) => isSame(catalogue.tool(name)?.operation));
  return isKnown ? undefined : `${server} is not one of its servers`;
}
