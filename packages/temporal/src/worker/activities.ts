import { Context } from "@temporalio/activity";
import { type Ending, runResult } from "@toolweft/arazzo/runner";
import { messageOf, parseJson, stringifyJson } from "@toolweft/manifest";
import type { McpRuntime } from "@toolweft/runtime";
import { LRUCache } from "lru-cache";
import { withCredentials, withoutCredentials } from "../history/credentials.ts";
import type { Sealer } from "../history/sealer.ts";
import { DEFINITION, type Definition, MAX_STORED_LENGTH, type SavedRun, tooLarge } from "../history/stored.ts";
import type { Activities, Declined, RunEnd, Sealed, Turn, TurnResult } from "../protocol.ts";
import { createSender } from "./sender.ts";
import { refusalOf } from "./servers.ts";
import { moveOn } from "./turn.ts";

export const HEARTBEAT_MS = 500;

export type WorkerRuntime = Pick<McpRuntime, "catalogue" | "workflowHost">;

export function createActivities(runtime: WorkerRuntime, sealer: Sealer, log?: (message: string) => void): Activities {
  // Validators and queries are compiled once for each object.
  const definitions = new LRUCache<Sealed, Definition>({
    max: 100,
    memoMethod: (sealed) => sealer.open(sealed, DEFINITION),
  });

  async function take(turn: Turn, runId: string, isRepeat: boolean): Promise<TurnResult | Declined> {
    const { secrets } = runtime.workflowHost();
    let definition: Definition;
    let saved: SavedRun;
    try {
      definition = definitions.memo(turn.definition);
      saved = parseJson(withCredentials(sealer.openText(turn.state, runId), secrets(), runId)) as SavedRun;
    } catch (error) {
      log?.(`Declined ${runId}: ${messageOf(error)}`);
      return { declined: messageOf(error), isRepeat };
    }

    const hidden = new Set(saved.hidden);
    const host = runtime.workflowHost({}, hidden);
    const refusal = refusalOf(definition, runtime.catalogue, host);
    const sender = createSender({ host, state: saved.engine, runId, isRepeat, refusal });
    const { engine, time, waitMs, events, ending, failure } = await moveOn(definition, saved, turn, { host, sender });
    const told = events.length > 0 ? sealer.seal(events, runId) : undefined;

    function endWith(how: Ending): RunEnd {
      const result = host.mask(runResult(definition.workflow, engine, how, host));
      const status = how.failure ? (turn.isCancelled ? "cancelled" : "failed") : "succeeded";
      return { status, result: sealer.seal(result, runId) };
    }

    if (ending) {
      const end = endWith(ending);
      const fits = end.result.length <= MAX_STORED_LENGTH;
      return { end: fits ? end : endWith(failure(tooLarge("Its result is"))), waitMs, events: told };
    }
    const next: SavedRun = { engine, time, hidden: [...hidden] };
    const state = sealer.sealText(withoutCredentials(stringifyJson(next), secrets(), runId), runId);
    if (state.length + turn.definition.length <= MAX_STORED_LENGTH) return { state, waitMs, events: told };
    return { end: endWith(failure(tooLarge("The outputs of its steps are"))), waitMs: 0, events: told };
  }

  return {
    takeTurn(turn) {
      const { info, heartbeat } = Context.current();
      const beating = setInterval(heartbeat, HEARTBEAT_MS);
      // Temporal hands out each attempt once, so the first is certain that nothing has been sent.
      const taking = take(turn, info.workflowExecution?.workflowId ?? "", turn.isRepeat || info.attempt > 1);
      return taking.finally(() => clearInterval(beating));
    },
  };
}
