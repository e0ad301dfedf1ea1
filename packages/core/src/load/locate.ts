import { type Problem, tokensOf, toPointer } from "@toolweft/manifest";
import { FILES_KEY } from "./description.ts";
import { withoutSecrets } from "./locations.ts";
import type { ParsedFile } from "./parse-file.ts";

interface Spot {
  file: ParsedFile;
  pointer: string;
  index: number;
}

/** Gives each problem of the description at `location` the file and line that its pointer leads to. */
export async function locate(
  problems: Problem[],
  location: string,
  main: ParsedFile,
  others: ParsedFile[],
): Promise<Problem[]> {
  const spots = problems.flatMap(({ file = location, line, pointer }, index): Spot[] => {
    if (file !== location || line !== undefined || pointer === undefined) return [];
    const [key, position, _name, ...inner] = tokensOf(pointer);
    const other = key === FILES_KEY ? others[Number(position)] : undefined;
    return [other ? { file: other, pointer: toPointer(...inner), index } : { file: main, pointer, index }];
  });

  const located = [...problems];
  for (const [file, inFile] of Map.groupBy(spots, (spot) => spot.file)) {
    const lines = await file.linesOf(inFile.map(({ pointer }) => pointer));
    const name = file === main ? location : withoutSecrets(file.location);
    inFile.forEach(({ pointer, index }, position) => {
      located[index] = { ...(problems[index] as Problem), file: name, pointer, line: lines[position] };
    });
  }
  return located;
}
