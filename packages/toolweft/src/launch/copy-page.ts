import { cpSync, rmSync } from "node:fs";

const FOLDER = "dist/page";

/** The CLI imports nothing of the elements. It serves their built page as it is. */
export function copyPage(): void {
  rmSync(FOLDER, { recursive: true, force: true });
  cpSync("node_modules/@toolweft/elements/dist/browser", FOLDER, { recursive: true });
}
