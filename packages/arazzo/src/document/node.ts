import { didYouMean, isObject, type OnProblem, own, type Problem, tokensOf, toPointer } from "@toolweft/manifest";

/** A place in a document. It reads what is there, and reports what is wrong with it. */
export class Node {
  constructor(
    readonly value: unknown,
    private readonly origin: { file?: string; report: OnProblem },
    private readonly parent?: Node,
    private readonly key: string | number = "",
  ) {}

  /** Few places are ever named, so it is spelled on demand. */
  get pointer(): string {
    return this.parent ? this.parent.pointer + toPointer(this.key) : "";
  }

  /** YAML writes an empty field as null. */
  get isPresent(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get(key: string | number): Node {
    const { value } = this;
    const child = Array.isArray(value) ? value[Number(key)] : isObject(value) ? own(value, String(key)) : undefined;
    return new Node(child, this.origin, this, key);
  }

  /** The same place, read as something else. */
  as(value: unknown): Node {
    return new Node(value, this.origin, this.parent, this.key);
  }

  items(): Node[] {
    if (Array.isArray(this.value)) return this.value.map((_, index) => this.get(index));
    return this.mismatch("a list") ?? [];
  }

  /** A list of names, where one alone is often written without its brackets. */
  names(): Node[] {
    if (typeof this.value !== "string") return this.items();
    this.nonStandard(this.value, `[${this.value}]`);
    return [this];
  }

  entries(): [string, Node][] {
    if (isObject(this.value)) return Object.keys(this.value).map((key) => [key, this.get(key)]);
    return this.mismatch("an object") ?? [];
  }

  /** A name such as 404 is often left without quotes. */
  text(): string | undefined {
    return this.isPresent && typeof this.value !== "object" ? String(this.value) : this.mismatch("text");
  }

  amount({ whole = false } = {}): number | undefined {
    const { value } = this;
    const number = typeof value === "bigint" || (typeof value === "string" && value.trim()) ? Number(value) : value;
    const fits = typeof number === "number" && number >= 0 && (whole ? Number.isInteger : Number.isFinite)(number);
    return fits ? number : this.mismatch(whole ? "a whole number, zero or more" : "a number, zero or more");
  }

  oneOf<Choice extends string>(choices: readonly Choice[]): Choice | undefined {
    const text = this.text();
    if (text === undefined || choices.includes(text as Choice)) return text as Choice | undefined;
    return this.error("invalid-field", `${this.label} cannot be "${text}".`, suggestion(text, choices));
  }

  /** A field that must be there. */
  need(key: string): Node {
    const field = this.get(key);
    if (!field.isPresent) this.error("missing-field", `"${key}" is missing.`, `Add "${key}".`);
    return field;
  }

  /** Whether this is an object. A field outside `known` gets a warning, since a slip there would change a run unseen. */
  hasShape(known: readonly string[]): boolean {
    if (!isObject(this.value)) return this.error("invalid-field", `${this.label} must be an object.`) ?? false;
    for (const key of Object.keys(this.value)) {
      if (known.includes(key) || key.startsWith("x-")) continue;
      this.get(key).warn(
        "unknown-field",
        `The field "${key}" is unknown here, and is ignored.`,
        didYouMean(key, known),
      );
    }
    return true;
  }

  error(code: string, message: string, fix?: string): undefined {
    return this.report({ code, severity: "error", message, fix });
  }

  warn(code: string, message: string, fix?: string): undefined {
    return this.report({ code, severity: "warning", message, fix });
  }

  nonStandard(written: string, standard: string): undefined {
    return this.warn(
      "non-standard-form",
      `${written} is understood, but is not standard Arazzo.`,
      `Write ${standard}.`,
    );
  }

  report({ fix, ...problem }: Pick<Problem, "code" | "severity" | "message" | "fix">): undefined {
    const { file, report } = this.origin;
    report({ ...problem, ...(fix ? { fix } : {}), ...(file === undefined ? {} : { file }), pointer: this.pointer });
    return undefined;
  }

  private get label(): string {
    const [parent, last = ""] = this.pointer.split("/").slice(-2);
    return /^\d+$/.test(last) ? `Each item of "${parent}"` : `"${last}"`;
  }

  private mismatch(expected: string): undefined {
    return this.isPresent ? this.error("invalid-field", `${this.label} must be ${expected}.`) : undefined;
  }
}

export const nodeAt = (root: Node, pointer: string): Node =>
  tokensOf(pointer).reduce((node, key) => node.get(key), root);

const FEW = 8;

/** The nearest valid name, else all of them when they are few. */
export function suggestion(given: string, choices: Iterable<string>): string | undefined {
  const names = [...choices];
  const all = names.length > 0 && names.length <= FEW ? `Choose from: ${names.join(", ")}.` : undefined;
  return didYouMean(given, names) ?? all;
}
