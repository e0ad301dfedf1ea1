import { isObject, setOwn } from "@toolweft/manifest";
import { encodeStrictly } from "../request/encoding.ts";

export const MASK = "***";

/** A shorter secret could be any part of a response's data. */
const MIN_LENGTH_IN_DATA = 8;
/** Tokens that expire would pile up without end. The oldest go first, and return when they are used. */
const MAX_SECRETS = 500;

/** The ways in which an API may echo a secret. */
export function spellingsOf(secret: string): string[] {
  const inJson = JSON.stringify(secret).slice(1, -1);
  const inForm = new URLSearchParams({ "": secret }).toString().slice(1);
  const inUrl = inForm === secret ? [] : [encodeStrictly(secret), encodeURIComponent(secret), inForm];
  return [...new Set([secret, inJson, inJson.replaceAll("/", "\\/"), ...inUrl])];
}

/** Every credential that the runtime has seen, to be kept out of whatever leaves it. */
export class Secrets {
  private readonly known = new Map<string, string[]>();
  private sorted: { all: string[]; inData: string[] } | undefined;

  add(secret: string | undefined): void {
    if (!secret || this.known.has(secret)) return;
    this.known.set(secret, spellingsOf(secret));
    if (this.known.size > MAX_SECRETS) this.known.delete(this.known.keys().next().value as string);
    this.sorted = undefined;
  }

  /** A copy that knows further secrets. */
  with(more: readonly string[]): Secrets {
    const copy = new Secrets();
    for (const secret of [...this.known.keys(), ...more]) copy.add(secret);
    return copy;
  }

  foundIn(data: string): boolean {
    return this.spellings().inData.some((spelling) => data.includes(spelling));
  }

  /** For our own messages and for URLs, where a secret of any length is masked. */
  maskMessage(text: string): string {
    // A short one counts only as a whole word, or a password such as "x" would garble the text.
    const whole = (word: string): string => (this.spellings().all.includes(word) ? MASK : word);
    return this.maskData(text).replace(/[^\s/?&=:;,"'<>()]+/g, whole);
  }

  maskData(text: string): string {
    return this.spellings().inData.reduce((masked, spelling) => masked.replaceAll(spelling, MASK), text);
  }

  maskValue<T>(value: T): T {
    if (this.known.size === 0) return value;
    if (typeof value === "string") return this.maskData(value) as T;
    if (typeof value === "number" || typeof value === "bigint")
      return this.foundIn(String(value)) ? (MASK as T) : value;
    if (value instanceof Uint8Array) return this.maskBytes(value) as T;
    if (Array.isArray(value)) return value.map((item) => this.maskValue(item)) as T;
    if (!isObject(value)) return value;
    const masked = {};
    for (const [key, item] of Object.entries(value)) setOwn(masked, this.maskData(key), this.maskValue(item));
    return masked as T;
  }

  /** Keeps the length, which a binary format may depend on. */
  private maskBytes(bytes: Uint8Array): Uint8Array {
    const text = new TextDecoder("latin1").decode(bytes);
    if (!this.foundIn(text)) return bytes;
    const masked = Uint8Array.from(bytes);
    for (const spelling of this.spellings().inData) {
      for (let at = text.indexOf(spelling); at >= 0; at = text.indexOf(spelling, at + spelling.length)) {
        masked.fill(MASK.charCodeAt(0), at, at + spelling.length);
      }
    }
    return masked;
  }

  private spellings(): { all: string[]; inData: string[] } {
    if (this.sorted) return this.sorted;
    const longestFirst = (minLength: number): string[] =>
      [...this.known]
        .flatMap(([secret, spellings]) => (secret.length >= minLength ? spellings : []))
        .sort((a, b) => b.length - a.length);
    this.sorted = { all: longestFirst(1), inData: longestFirst(MIN_LENGTH_IN_DATA) };
    return this.sorted;
  }
}
