export type { TemporalOptions } from "./connection.ts";
export {
  DURABLE_LIMITS,
  type TemporalRunner,
  type TemporalRunnerOptions,
  temporalRunner,
} from "./runner/temporal-runner.ts";
