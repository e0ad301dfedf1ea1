import type { StepEvent, StepStart } from "@toolweft/manifest";

export const stepKey = ({ flow, stepId }: StepStart): string => JSON.stringify([flow, stepId]);

export const exitKey = ({ flow, stepId }: StepStart, after: StepEvent["outcome"], action?: string): string =>
  JSON.stringify([flow, stepId, after, action]);
