import type { Catalogue } from "@toolweft/manifest";
import { positiveNumber, readGivenFile, UsageError } from "@toolweft/server/command";
import type { TemporalOptions, TemporalRunnerOptions } from "@toolweft/temporal";
import type { Command } from "commander";

export interface TemporalFlags {
  temporal?: string;
  namespace?: string;
  taskQueue?: string;
  temporalCa?: string;
  temporalCert?: string;
  temporalKey?: string;
  temporalPlaintext?: boolean;
  /** These two are the server's alone. */
  wait?: number;
  workerTimeout?: number;
}

/** What a server and its workers both take. */
export function addTemporalFlags(command: Command): Command {
  return command
    .optionsGroup("Durable workflows:")
    .option("--temporal <host:port>", "run workflows on this Temporal cluster; TEMPORAL_API_KEY signs in")
    .option("--namespace <name>", "Temporal's namespace (default: default)")
    .option("--task-queue <name>", "the queue between the server and its workers (default: toolweft-SERVER_NAME)")
    .option("--temporal-ca <file>", "the certificate authority to trust for Temporal, in PEM")
    .option("--temporal-cert <file>", "a client certificate for Temporal, in PEM")
    .option("--temporal-key <file>", "its key, in PEM")
    .option("--temporal-plaintext", "reach a cluster that is not on loopback without TLS");
}

export function addRunnerFlags(command: Command): Command {
  return addTemporalFlags(command)
    .option("--wait <seconds>", "how long a call waits before it gives a run's id (default: 20)", positiveNumber)
    .option("--worker-timeout <seconds>", "when a silent worker counts as dead (default: 30)", positiveNumber);
}

export function temporalOptions(
  { server, workflows }: Catalogue,
  flags: TemporalFlags,
): TemporalRunnerOptions & Required<Pick<TemporalOptions, "taskQueue">> {
  const { temporal: address, namespace, taskQueue = `toolweft-${server.name}`, wait, workerTimeout } = flags;
  if (!address) throw new UsageError("Give Temporal's address with --temporal host:port.");
  if (workflows.length === 0) throw new UsageError("--temporal runs workflows, and the inputs have none that can run.");
  const times = { waitMs: wait && wait * 1000, workerTimeoutMs: workerTimeout && workerTimeout * 1000 };
  return { address, namespace, taskQueue, tls: tlsOf(flags), ...times };
}

function tlsOf({ temporalCa, temporalCert, temporalKey, temporalPlaintext }: TemporalFlags): TemporalOptions["tls"] {
  const [ca, cert, key] = [temporalCa, temporalCert, temporalKey].map((file) =>
    file ? readGivenFile(file) : undefined,
  );
  if (!ca && !cert && !key) return temporalPlaintext ? false : undefined;
  if (temporalPlaintext) throw new UsageError("--temporal-plaintext takes no certificates.");
  return { ca, cert, key };
}
