import { type OnProblem, ToolweftError } from "@toolweft/manifest";
import { isDescription } from "../load/description.ts";
import type { Overlay } from "./types.ts";

/** A `Description` or a parsed document with overlays applied in order. The given one is never changed. */
export function withOverlays<Given>(
  given: Given,
  overlays: readonly Overlay[],
  onProblem: OnProblem = () => {},
): Given {
  if (overlays.length === 0) return given;
  if (overlays.some((overlay) => typeof overlay?.apply !== "function")) {
    const fix = 'Pass it through parseOverlay of "@toolweft/core/overlay".';
    throw new ToolweftError("invalid-option", "overlay takes an overlay that has been checked.", { fix });
  }
  const applied = (document: unknown): unknown =>
    overlays.reduce((next, overlay) => overlay.apply(next, onProblem), document);
  return (isDescription(given) ? { ...given, document: applied(given.document) } : applied(given)) as Given;
}
