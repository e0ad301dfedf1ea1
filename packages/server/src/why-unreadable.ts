import { messageOf } from "@toolweft/manifest";

/** Why `parseJson` failed. The engine's own message quotes the text, which may hold secrets. */
export const whyUnreadable = (error: unknown): string =>
  /^it (is nested deeper.*)/.exec(messageOf(error))?.[1] ?? "is not JSON";
