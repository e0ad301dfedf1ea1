import { GENERATED_HEADER } from "@toolweft/project/types";
import { emitFile, normalizePath, type Program, resolvePath, type Type } from "@typespec/compiler";
import { report } from "./report.ts";

/** Lists what was written, so that the next run can remove what it no longer writes. */
const LIST = ".toolweft-typespec.json";

/** Writes `files` under `folder` through the compiler's host, unless one of them is someone else's. */
export async function writeFiles(
  program: Program,
  folder: string,
  files: Map<string, string>,
  target: Type,
): Promise<void> {
  const { host } = program;
  const read = (path: string): Promise<string | undefined> =>
    host.readFile(resolvePath(folder, path)).then(
      ({ text }) => text,
      () => undefined,
    );
  const conflict = (path: string, cause: string): void =>
    report(program, "output-conflict", `${path} ${cause}. Give each emitter its own emitter-output-dir.`, target);

  const earlier = new Set(pathsIn(await read(LIST)));
  for (const [path, content] of files) {
    const found = await read(path);
    if (found === undefined || found === content || (earlier.has(path) && looksOurs(path, found))) continue;
    conflict(resolvePath(folder, path), "was written by another emitter or by hand, so it is left alone");
  }
  if (program.hasError() || program.compilerOptions.dryRun) return;

  // First, since an old name and a new one are the same file on a disk that ignores case.
  for (const path of earlier.difference(files)) {
    const found = await read(path);
    if (found !== undefined && looksOurs(path, found)) await host.rm(resolvePath(folder, path));
  }
  for (const [path, content] of [...files, [LIST, `${JSON.stringify([...files.keys()], null, 2)}\n`] as const]) {
    await emitFile(program, { path: resolvePath(folder, path), content });
  }

  // The emitters that run later write through this program's host too.
  const ours = new Set([...files.keys()].map((path) => resolvePath(folder, path)));
  program.host = Object.assign(Object.create(host), {
    writeFile: async (path: string, content: string) =>
      ours.has(normalizePath(path))
        ? conflict(path, "is also written by another emitter")
        : host.writeFile(path, content),
  });
}

/** An emitter that ran before us may have replaced a file of the last run. */
function looksOurs(path: string, found: string): boolean {
  if (path.endsWith(".ts")) return found.startsWith(GENERATED_HEADER);
  return !path.endsWith("manifest.json") || found.includes('"manifestVersion"');
}

/** Anyone may have edited the list, so a path that leaves the folder is dropped. */
function pathsIn(list = "[]"): string[] {
  try {
    const paths: unknown[] = JSON.parse(list);
    return paths.map(String).filter((path) => path.split("/").every((segment) => !/^[. ]*$|[\\:]/.test(segment)));
  } catch {
    return [];
  }
}
