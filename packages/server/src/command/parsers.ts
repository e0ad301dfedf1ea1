import { InvalidArgumentError } from "commander";

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Collects `name=value` flags. */
export function collectPairs(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("Write it as name=value.");
  return { ...earlier, [text.slice(0, at)]: text.slice(at + 1) };
}

export function positiveNumber(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above zero.");
}

/** Splits `URL` and `name=URL` flags. The last unnamed one counts. */
export function splitNamedUrls(flags: string[] = []): { shared?: string; named: Record<string, string> } {
  const parts = flags.map((flag) => /^(?:([^=:/]+)=)?(.*)$/s.exec(flag) as string[]);
  return {
    shared: parts.findLast(([, name]) => !name)?.[2],
    named: Object.fromEntries(parts.filter(([, name]) => name).map(([, name, url]) => [name, url])),
  };
}
