import { type Schema, Validator } from "@cfworker/json-schema";
import manifestSchema from "../manifest.schema.json";
import type { McpManifest } from "./format.ts";
import { isObject } from "./objects.ts";
import { messageOf, ToolweftError } from "./problems.ts";

export const MANIFEST_VERSION = 1;

export function isManifest(document: unknown): boolean {
  return isObject(document) && "manifestVersion" in document;
}

/** Checks a stored manifest, given as JSON text or already parsed. `file` names it in errors. */
export function parseManifest(stored: unknown, { file }: { file?: string } = {}): McpManifest {
  const invalid = (message: string, pointer?: string): ToolweftError =>
    new ToolweftError("invalid-manifest", message, { file, pointer, fix: "Write it again with `toolweft build`." });

  let document = stored;
  try {
    if (typeof stored === "string") document = JSON.parse(stored.trim());
  } catch (error) {
    throw invalid(`The manifest is not JSON: ${messageOf(error)}.`);
  }
  if (!isObject(document) || !isManifest(document)) throw invalid("This is no manifest: it has no manifestVersion.");

  const version = document.manifestVersion;
  if (typeof version === "number" && version > MANIFEST_VERSION) {
    const message = `This manifest has version ${version}, and this Toolweft reads version ${MANIFEST_VERSION}.`;
    throw new ToolweftError("newer-manifest", message, { file, fix: "Upgrade Toolweft." });
  }

  const validator = new Validator(manifestSchema as unknown as Schema, { defaultDraft: "7" });
  // Explaining costs several times more than checking.
  const errors = validator.is(document) ? [] : validator.validate(document).errors;
  const deepest = errors.toSorted((a, b) => a.instanceLocation.length - b.instanceLocation.length).at(-1);
  if (deepest) {
    const pointer = deepest.instanceLocation.slice(1);
    throw invalid(`The manifest is damaged at ${pointer || "its root"}: ${deepest.error}`, pointer);
  }
  return document as unknown as McpManifest;
}
