import { actions } from "./actions.ts";
import { calls } from "./calls.ts";
import { criteria } from "./criteria.ts";
import { expressions } from "./expressions.ts";
import { handovers } from "./handovers.ts";
import { limits } from "./limits.ts";
import { looseCriteria } from "./loose-criteria.ts";
import { payloads } from "./payloads.ts";
import { reports } from "./reports.ts";
import { requests } from "./requests.ts";
import { writes } from "./writes.ts";

/** The engine's behaviour, by group and name, for any runner. `checkCase` in `../harness.ts` checks one. */
export const cases = {
  requests,
  payloads,
  expressions,
  criteria,
  actions,
  calls,
  limits,
  reports,
  handovers,
  looseCriteria,
  writes,
};
