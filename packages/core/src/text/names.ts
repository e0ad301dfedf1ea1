/** The longest tool name or argument key that every host takes. */
const LONGEST_NAME = 64;

/** `ids[]` gives `ids`, and `DateSent<` gives `DateSent_lt`. Empty when nothing is left. */
export function safeKey(key: string): string {
  if (/^[\w.-]{1,64}$/.test(key)) return key;
  const spelt = key
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/([<>])(=?)$/, (_, sign, orEqual) => `_${sign === "<" ? "lt" : "gt"}${orEqual ? "e" : ""}`);
  return shortened(spelt.replace(/[^\w.-]+/g, "_").replace(/^[_.-]+|(?<!_)_+$/g, ""));
}

/** Hands out distinct names of at most `longest` characters. */
export class Names {
  readonly #taken: Set<string>;
  readonly #lastNumber = new Map<string, number>();
  readonly #longest: number;

  constructor(taken: Iterable<string> = [], longest = LONGEST_NAME) {
    this.#longest = longest;
    this.#taken = new Set(taken);
  }

  /** The name, if it is free. */
  claim(wanted: string): string | undefined {
    return this.#add(shortened(wanted, this.#longest));
  }

  /** The name, or the first of `name_2`, `name_3` and so on that is free. */
  take(wanted: string): string {
    let name = this.claim(wanted);
    while (name === undefined) {
      const number = (this.#lastNumber.get(wanted) ?? 1) + 1;
      this.#lastNumber.set(wanted, number);
      name = this.#add(shortened(wanted, this.#longest, `_${number}`));
    }
    return name;
  }

  #add(name: string): string | undefined {
    if (this.#taken.has(name)) return undefined;
    this.#taken.add(name);
    return name;
  }
}

/** A long name loses its middle. A hash of the whole keeps it distinct, whatever other names exist. */
function shortened(name: string, longest = LONGEST_NAME, suffix = ""): string {
  if (name.length + suffix.length <= longest) return name + suffix;
  const tail = `${name.slice(-Math.ceil(longest / 3)).replace(/^[^_]*_(?=.)/, "")}_${hash(name)}${suffix}`;
  return `${name.slice(0, longest - tail.length - 1).replace(/_[^_]{0,8}$/, "")}_${tail}`;
}

/** FNV-1a, as six characters. */
function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return (sum >>> 1).toString(36).padStart(6, "0");
}
