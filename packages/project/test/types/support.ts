import { symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildMcpManifest } from "@toolweft/core";
import { typeFiles } from "@toolweft/project/types";
import { folderWith } from "../../../../test-support/folders.ts";
import { compileStrictly, STRICT_PROJECT } from "../../../../test-support/typescript.ts";

export * from "../../../../test-support/descriptions.ts";

export const installed = createRequire(import.meta.url).resolve;

/** A project that holds the generated files, and finds the built packages. */
export function generated(description, { files = {}, ...options } = {}) {
  const manifest = buildMcpManifest(description, { forHandlers: true, ...options });
  const folder = folderWith({ ...Object.fromEntries(typeFiles(manifest)), ...files, ...STRICT_PROJECT });
  symlinkSync(fileURLToPath(new URL("../../node_modules", import.meta.url)), join(folder, "node_modules"), "junction");
  return { manifest, load: (file) => import(join(folder, file)), compile: () => compileStrictly(folder) };
}
