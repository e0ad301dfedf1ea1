import { ApplicationFailure, Context } from "@temporalio/activity";
import { type Ending, runResult } from "@toolweft/arazzo/runner";
import { messageOf, parseJson, stringifyJson, ToolweftError } from "@toolweft/manifest";
import type { McpRuntime } from "@toolweft/runtime";
import { LRUCache } from "lru-cache";
import { maskPlaceholders, withCredentials, withoutCredentials } from "../history/credentials.ts";
import type { Sealer } from "../history/sealer.ts";
import { DEFINITION, type Definition, MAX_STORED_LENGTH, type SavedRun, tooLarge } from "../history/stored.ts";
import type { Activities, Declined, RunEnd, Sealed, Turn, TurnResult } from "../protocol.ts";
import { claim, keepAlive, wasTaken } from "./claim.ts";
import { wasCancelledInQueue } from "./queue.ts";
import { createSender } from "./sender.ts";
import { refusalOf } from "./servers.ts";
import { moveOn } from "./turn.ts";

const TRY_AGAIN_MS = 1_000;

// Temporal stores reasons and failures unencrypted, and an unforeseen one may quote the run's data.
const UNFORESEEN = "A worker failed on the run, and its log says why.";

export type WorkerRuntime = Pick<McpRuntime, "catalogue" | "workflowHost">;

export function createActivities(runtime: WorkerRuntime, sealer: Sealer, log?: (message: string) => void): Activities {
  // Validators and queries are compiled once for each object.
  const definitions = new LRUCache<Sealed, Definition>({
    max: 100,
    memoMethod: (sealed) => sealer.open(sealed, DEFINITION),
  });

  const tell = (what: string, error: unknown): void =>
    log?.(`${what}: ${runtime.workflowHost().mask(messageOf(error))}`);

  async function take(turn: Turn, runId: string, context: Context): Promise<TurnResult | Declined> {
    const { secrets } = runtime.workflowHost();
    let definition: Definition;
    let saved: SavedRun;
    try {
      definition = definitions.memo(turn.definition);
      saved = parseJson(withCredentials(sealer.openText(turn.state, runId), secrets(), runId)) as SavedRun;
    } catch (error) {
      tell(`Declined ${runId}`, error);
      return { declined: error instanceof ToolweftError ? error.message : UNFORESEEN, isRepeat: turn.isRepeat };
    }

    const hidden = new Set(saved.hidden);
    const host = runtime.workflowHost({}, hidden);
    const sender = createSender({
      host,
      state: saved.engine,
      runId,
      turn,
      refusal: refusalOf(definition, runtime.catalogue, host),
      wasCancelledInQueue: () => wasCancelledInQueue(context, runId),
      claim: () =>
        claim(context).then(
          () => true,
          (error) => {
            tell(`Put off a write of ${runId}`, error);
            return false;
          },
        ),
    });
    const { engine, time, waitMs, events, ending, failure } = await moveOn(definition, saved, turn, { host, sender });
    if (sender.isPutOff()) return { state: turn.state, waitMs: TRY_AGAIN_MS };
    const forCaller = (value: unknown): Sealed => sealer.sealText(maskPlaceholders(stringifyJson(value)), runId);
    const told = events.length > 0 ? forCaller(events) : undefined;

    function endWith(how: Ending): RunEnd {
      const result = host.mask(runResult(definition.workflow, engine, how, host));
      const status = how.failure ? (sender.isCancelled() ? "cancelled" : "failed") : "succeeded";
      return { status, result: forCaller(result) };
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
    async takeTurn(turn) {
      const context = Context.current();
      const runId = context.info.workflowExecution?.workflowId ?? "";
      using _beating = keepAlive(context);
      try {
        return await take({ ...turn, isRepeat: turn.isRepeat || wasTaken(context) }, runId, context);
      } catch (error) {
        tell(`Failed on ${runId}`, error);
        throw ApplicationFailure.nonRetryable(UNFORESEEN);
      }
    },
  };
}
