import { isObject, setOwn } from "@toolweft/manifest";
import { constantPartOf, piecesOf, spellingsOf, usualSpellingsOf } from "./spellings.ts";

export const MASK = "***";

/** A shorter secret could be any part of a response's data. */
export const MIN_LENGTH_IN_DATA = 8;
/** Tokens that expire would pile up without end. The oldest go first, and return when they are used. */
const MAX_TOKENS = 500;

const JSON_STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Finds one secret in any spelling. Most texts lack its constant part, and never cost a pattern. */
class Finder {
  private readonly constantPart: string;
  private compiled: RegExp | undefined;

  constructor(readonly secret: string) {
    this.constantPart = constantPartOf(secret);
  }

  get pattern(): RegExp {
    this.compiled ??= new RegExp(spellingsOf(this.secret), "g");
    return this.compiled;
  }

  isIn(text: string): boolean {
    return text.includes(this.constantPart) && text.search(this.pattern) >= 0;
  }

  is(word: string): boolean {
    return this.isIn(word) && word.match(this.pattern)?.[0] === word;
  }

  maskIn(text: string): string {
    return this.isIn(text) ? text.replace(this.pattern, MASK) : text;
  }
}

/** Every credential that the runtime has seen, to be kept out of whatever leaves it. */
export class Secrets {
  private readonly known = new Map<string, Finder[]>();
  private readonly tokens: string[] = [];
  private sorted: { short: Finder[]; inData: Finder[] } | undefined;

  /** One that `expires` is forgotten in the end. Any other is kept for good. */
  add(secret: string | undefined, expires = false): void {
    if (!secret || this.known.has(secret)) return;
    this.known.set(
      secret,
      piecesOf(secret).map((piece) => new Finder(piece)),
    );
    if (expires && this.tokens.push(secret) > MAX_TOKENS) this.known.delete(this.tokens.shift() as string);
    this.sorted = undefined;
  }

  /** A copy that knows further secrets. */
  with(more: readonly string[]): Secrets {
    const copy = new Secrets();
    for (const [secret, finders] of this.known) copy.known.set(secret, finders);
    for (const secret of more) copy.add(secret);
    return copy;
  }

  /** The texts that `maskData` most often takes out, longest first. */
  usualSpellings(): string[] {
    const secrets = [...this.known.keys()].filter(({ length }) => length >= MIN_LENGTH_IN_DATA);
    return secrets.flatMap(usualSpellingsOf).sort((a, b) => b.length - a.length);
  }

  foundIn(data: string): boolean {
    return this.finders().inData.some((finder) => finder.isIn(data));
  }

  /** For our own messages and for URLs, where a secret of any length is masked. */
  maskMessage(text: string): string {
    // A short one counts only as a whole word, or a password such as "x" would garble the text.
    const whole = (word: string): string => (this.finders().short.some((finder) => finder.is(word)) ? MASK : word);
    return this.maskData(text).replace(/[^\s/?&=:;,"'<>()]+/g, whole);
  }

  maskData(text: string): string {
    return this.finders().inData.reduce((masked, finder) => finder.maskIn(masked), text);
  }

  /** Masks valid JSON, whose other numbers keep every digit. */
  maskJson(json: string): string {
    return json.replace(JSON_STRING_OR_NUMBER, (token) => {
      if (!this.foundIn(token)) return token;
      return JSON.stringify(token.startsWith('"') ? this.maskData(JSON.parse(token)) : MASK);
    });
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
    for (const { pattern } of this.finders().inData) {
      for (const { index, 0: found } of text.matchAll(pattern))
        masked.fill(MASK.charCodeAt(0), index, index + found.length);
    }
    return masked;
  }

  private finders(): { short: Finder[]; inData: Finder[] } {
    if (this.sorted) return this.sorted;
    const longestFirst = [...this.known.values()].flat().sort((a, b) => b.secret.length - a.secret.length);
    this.sorted = {
      short: longestFirst.filter(({ secret }) => secret.length < MIN_LENGTH_IN_DATA),
      inData: longestFirst.filter(({ secret }) => secret.length >= MIN_LENGTH_IN_DATA),
    };
    return this.sorted;
  }
}
