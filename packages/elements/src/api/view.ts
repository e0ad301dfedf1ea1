import type { Survey } from "../model/survey.ts";
import type { Workspace } from "../model/workspace.ts";

/** What the parts of an API element draw. They get a new one whenever anything in it may have changed. */
export interface View {
  workspace: Workspace;
  survey: Survey;
}
