import { join } from "node:path";
import { messageOf, type PageSetup, ToolweftError } from "@toolweft/manifest";
import { printable } from "@toolweft/server/command";
import type { Launcher } from "../../launch/chunk-script.ts";
import type { InputFlags } from "../flags/input-flags.ts";
import { describeProblem } from "../problem-log.ts";
import { openBrowser } from "./open-browser.ts";
import { pageSetup } from "./page-setup.ts";
import { servePage } from "./serve-page.ts";

declare const launcher: Launcher;

/** Each load of the page reads the inputs again, so it shows the user's edits. */
export async function openPage(locations: string[], flags: InputFlags): Promise<void> {
  await pageSetup(locations, flags).catch((error: unknown) => {
    // A mistake at a line can be mended while the page is open. Any other needs another command.
    if (!(error instanceof ToolweftError && error.problem.line)) throw error;
    console.error(printable(describeProblem(error.problem)));
  });
  const url = await servePage(join(launcher.folder, "page"), () => pageSetup(locations, flags).catch(failedSetup));
  console.log(`The page is at ${url}\nPress Ctrl+C to stop.`);
  openBrowser(url);
}

function failedSetup(error: unknown): PageSetup {
  const unknown = { code: "unreadable-input", severity: "error", message: messageOf(error) } as const;
  return { documents: [], problem: error instanceof ToolweftError ? error.problem : unknown };
}
