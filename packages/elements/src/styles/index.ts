import type { CSSResultGroup } from "lit";
import { base } from "./base.ts";
import { controls } from "./controls.ts";
import { views } from "./views.ts";

export { theme } from "./theme.ts";

/** What every shadow root here starts from. */
export const shared: CSSResultGroup = [base, controls, views];
