// Temporal counts an attempt that it hands to a worker which has just stopped asking, as in any deployment. So the count
// cannot tell whether a write was sent. A heartbeat's details can: they are stored, and later attempts get them.
import type { Context } from "@temporalio/activity";

export const HEARTBEAT_MS = 500;

/** In every heartbeat, since one without details would wipe it. */
const TAKEN = "taken";

/** Whether an earlier attempt at this turn reached a worker, and so may have sent a write. */
export const wasTaken = ({ info }: Context): boolean => info.heartbeatDetails !== undefined;

/** Resolves once Temporal has stored that the turn is taken. It rejects for an attempt that Temporal has given up. */
export const claim = ({ info, client }: Context): Promise<void> => client.activity.heartbeat(info.taskToken, TAKEN);

export const keepAlive = (context: Context): Disposable => setInterval(() => context.heartbeat(TAKEN), HEARTBEAT_MS);
