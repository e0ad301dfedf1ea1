export async function digest(text: string): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return new BigUint64Array(hash).join("-");
}

/** Its first 64 bits, which tell callers apart in a log. */
export const shortForm = (hash: string): string => hash.split("-", 1)[0] as string;
