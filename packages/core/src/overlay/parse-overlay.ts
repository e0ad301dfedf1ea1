import { compact, didYouMean, isObject, messageOf, type OnProblem, ToolweftError } from "@toolweft/manifest";
import { expandedSize } from "../expanded-size.ts";
import { LIMITS } from "../limits.ts";
import type { LoadOptions } from "../load/description.ts";
import { withoutSecrets } from "../load/locations.ts";
import { parseSettingsFile } from "../load/parse-file.ts";
import { readText } from "../load/read-text.ts";
import { asList, asObject, asText } from "../loose.ts";
import { at, removing, updating } from "./edits.ts";
import { checkJsonPath, type Location } from "./json-path.ts";
import type { ActionPlace, Overlay } from "./types.ts";

const ACTION_KEYS = ["target", "description", "update", "copy", "remove"];

type Action = (document: unknown, report: OnProblem, write: typeof updating) => unknown;

/** Reads an overlay from a file or a URL, in YAML or JSON. */
export async function loadOverlay(location: string, options: LoadOptions = {}): Promise<Overlay> {
  const { document, linesOf } = await parseSettingsFile(await readText(location, options));
  const lines = await linesOf(asList(asObject(document).actions).map((_, index) => `/actions/${index}`));
  return parseOverlay(document, { file: withoutSecrets(location), lines });
}

/** Checks a parsed Overlay 1.0 or 1.1 document. `file`, and the line of each action, show in problems. */
export function parseOverlay(
  document: unknown,
  { file, lines = [] }: { file?: string; lines?: number[] } = {},
): Overlay {
  const { overlay: version, actions: written, extends: base } = asObject(document);
  if (version === undefined) throw invalid('This is no overlay: it has no "overlay" field.', { file });
  if (!/^1(\.|$)/.test(String(version)))
    throw invalid(`Version ${version} of the Overlay format cannot be read.`, { file });
  if (!Array.isArray(written)) throw invalid('An overlay needs a list of "actions".', { file });
  const actions = written.map((action, index) =>
    readAction(action, compact({ file, line: lines[index], pointer: `/actions/${index}` })),
  );
  return {
    extends: asText(base),
    given: { document, file, lines },
    apply(target, report) {
      const write = boundedUpdating();
      return actions.reduce((next, action) => action(next, report, write), target);
    },
  };
}

/** Each action can double a document, by copying it into itself or by updating all that the last one added. */
function boundedUpdating(): typeof updating {
  let added = 0;
  return (document: unknown, locations: Location[], update: unknown) => {
    added += locations.length * expandedSize(update);
    if (added <= LIMITS.settingsBytes) return updating(document, locations, update);
    throw new Error(`the overlay adds more than the limit of ${LIMITS.settingsBytes / 2 ** 20} MiB`);
  };
}

function readAction(action: unknown, place: ActionPlace): Action {
  if (!isObject(action) || typeof action.target !== "string") throw invalid('An action needs a "target".', place);
  const { target, update, copy, remove = false } = action;
  const unknown = Object.keys(action).find((key) => !ACTION_KEYS.includes(key) && !key.startsWith("x-"));
  if (unknown) throw invalid(`An action has no key "${unknown}".`, place, didYouMean(unknown, ACTION_KEYS));
  if (typeof remove !== "boolean") throw invalid('"remove" must be true or false.', place);
  const select = checkJsonPath(target, place);
  const selectCopied = copy === undefined ? undefined : checkJsonPath(String(copy), place);

  function change(document: unknown, report: OnProblem, write: typeof updating): unknown {
    const locations = select(document);
    if (locations.length === 0) {
      const message = `The overlay's target ${target} matches nothing.`;
      report({ code: "unmatched-action", severity: "error", message, fix: "Mend or drop the action.", ...place });
      return document;
    }
    if (remove && locations.some(({ length }) => length === 0)) throw new Error("the whole document cannot be removed");
    if (remove) return removing(document, locations);
    if (!selectCopied) return update === undefined ? document : write(document, locations, update);
    if (update !== undefined) throw new Error('it has both "update" and "copy"');
    const [copied, ...others] = selectCopied(document);
    if (!copied || others.length > 0) throw new Error(`${copy} must select exactly one value to copy`);
    return write(document, locations, at(document, copied));
  }

  return (document, report, write) => {
    try {
      return change(document, report, write);
    } catch (error) {
      throw invalid(`The action on ${target} cannot be applied: ${messageOf(error)}.`, place);
    }
  };
}

function invalid(message: string, place: ActionPlace, fix?: string): ToolweftError {
  return new ToolweftError("invalid-overlay", message, { ...place, fix });
}
