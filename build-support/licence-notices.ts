import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

interface Outputs {
  [path: string]: { inputs: Record<string, { bytesInOutput: number }> };
}

/** The licence of each third-party package that left code in a bundle. `outputs` comes from esbuild's metafile. */
export function licenceNotices(outputs: Outputs): string {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(
      ([path, { bytesInOutput }]) => (bytesInOutput > 0 && /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]) || [],
    );
  return [...new Set(folders)]
    .map(noticeOf)
    .sort()
    .join(`\n\n${"-".repeat(80)}\n\n`);
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .sort()
    .map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}
