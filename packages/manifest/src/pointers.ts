import { own, type PlainObject } from "./objects.ts";

export function toPointer(...tokens: (string | number)[]): string {
  let pointer = "";
  for (const token of tokens) pointer += `/${String(token).replaceAll("~", "~0").replaceAll("/", "~1")}`;
  return pointer;
}

export function tokensOf(pointer: string): string[] {
  const tokens = pointer.split("/").slice(1);
  return pointer.includes("~") ? tokens.map((token) => token.replaceAll("~1", "/").replaceAll("~0", "~")) : tokens;
}

export function valueAt(root: unknown, tokens: readonly string[]): unknown {
  let value = root;
  for (const token of tokens) value = isContainer(value) ? own(value, token) : undefined;
  return value;
}

/** An object or an array. */
export function isContainer(value: unknown): value is PlainObject {
  return typeof value === "object" && value !== null;
}
