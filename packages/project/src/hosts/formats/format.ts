export type Path = (string | number)[];

/** A file format whose texts can be changed in place. */
export interface Format {
  title: string;
  /** A fault is given by its line alone, since the text around it may be a secret. */
  parse(text: string): { value: unknown } | { faultLine: number | undefined };
  /** Sets one value, and leaves the rest of the text as it is. */
  set(text: string, path: Path, value: unknown): string;
}

export const lineEndOf = (text: string): string => /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";
