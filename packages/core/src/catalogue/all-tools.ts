import { type Catalogue, type Tool, ToolweftError } from "@toolweft/manifest";
import { LIMITS } from "../limits.ts";

/** Converting up to the limit takes many seconds, so from this size on a sample tells whether the rest can fit. */
const SAMPLE_FROM = LIMITS.toolBytes / 64;
const LARGEST_SAMPLE = 200;
/** Its multiples spread evenly, and fall in step with no pattern among the operations. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** The catalogues whose tools were found to be within the limit. */
const measured = new WeakSet<Catalogue>();

/** Converts every tool, unless they are too large to hold together. */
export function allTools(catalogue: Catalogue): Tool[] {
  if (!measured.has(catalogue) && !fits(catalogue)) {
    const message = `The tools' arguments come to more than the limit of ${LIMITS.toolBytes / 2 ** 20} MiB.`;
    throw new ToolweftError("limit-exceeded", message, {
      fix: "Choose fewer with --include, or serve in search mode.",
    });
  }
  measured.add(catalogue);
  return catalogue.entries.flatMap(({ name }) => catalogue.tool(name) ?? []);
}

function fits(catalogue: Catalogue): boolean {
  const names = catalogue.entries.map(({ name }) => name);
  const sizes = new Map<string, number>();
  let total = 0;
  const sizeOf = (name: string): number =>
    sizes.getOrInsertComputed(name, () => {
      const tool = catalogue.tool(name);
      const size = tool ? JSON.stringify([tool.inputSchema, tool.operation.params]).length : 0;
      total += size;
      return size;
    });

  const sample: number[] = [];
  for (const name of names) {
    sizeOf(name);
    while (total > SAMPLE_FROM && total <= LIMITS.toolBytes && sample.length < LARGEST_SAMPLE) {
      const drawn = Math.floor((((sample.length + 1) * GOLDEN_RATIO) % 1) * names.length);
      sample.push(sizeOf(names[drawn] as string));
      if (leastMean(sample) * names.length > LIMITS.toolBytes) return false;
    }
    if (total > LIMITS.toolBytes) return false;
  }
  return true;
}

/** The largest count as zero, so many that a random sample overstates once in a million (Dvoretzky–Kiefer–Wolfowitz). */
function leastMean(sample: number[]): number {
  const doubted = Math.ceil(Math.sqrt(7 * sample.length));
  const trusted = sample.toSorted((a, b) => b - a).slice(doubted);
  return trusted.reduce((sum, size) => sum + size, 0) / sample.length;
}
