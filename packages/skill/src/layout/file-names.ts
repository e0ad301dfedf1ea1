import { Names } from "@toolweft/core";
import { snakeCase } from "@toolweft/manifest";

// Windows keeps these for devices, with any extension.
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
// Agents read a file of such a name as their instructions, whatever its case where the disk ignores that.
const INSTRUCTIONS = ["skill", "agents", "claude", "gemini"];

/** `./docs/` is `docs`. */
export const bareFolder = (path: string): string => path.replace(/^\.\/|\/$/g, "");

export function isSafeFolder(path: string): boolean {
  return bareFolder(path)
    .split("/")
    .every((segment) => /^\w[\w-]{0,63}$/.test(segment) && !DEVICE.test(segment));
}

/** Hands out the stems of one folder's files: lower-case, without dots, and distinct. */
export function fileNames(reserved: string[] = []): (wanted: string) => string {
  const names = new Names([...reserved, ...INSTRUCTIONS]);
  return (wanted) => {
    const stem = snakeCase(wanted.slice(0, 300)) || "other";
    return names.take(DEVICE.test(stem) ? `${stem}_api` : stem).replaceAll("_", "-");
  };
}
