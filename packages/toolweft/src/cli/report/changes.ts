import { type Change, compareTools } from "@toolweft/core";
import { type Catalogue, parseManifest } from "@toolweft/manifest";
import { readGivenText } from "@toolweft/server/command";

export function changesSince(file: string, catalogue: Catalogue): Change[] {
  return compareTools(parseManifest(readGivenText(file), { file }), catalogue);
}

export function printChanges(changes: Change[], file: string): string {
  if (changes.length === 0) return `Nothing has changed since ${file}.`;
  const breaking = changes.filter((change) => change.breaking).length;
  return [
    ...changes.map(({ name, breaking, message }) => `${breaking ? "breaking" : "safe    "}  ${name}: ${message}`),
    `Changes since ${file}: ${changes.length}, of which ${breaking} breaking.`,
  ].join("\n");
}
