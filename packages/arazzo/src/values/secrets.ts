import { isObject, percentDecoded, snakeCase, structureIn } from "@toolweft/manifest";

const SECRET_WORD =
  /(?:^|_)(?:pass(?:word|wd|phrase|code)?|pwd|secret|\w*token|authorization|auth|credentials?|cookie|session(?:_?id)?|jwt|otp|pin|assertion|signature|verifier|(?:api|access|private|secret|subscription)_?key)$/;
const PAGING_WORD = /(?:^|_)(?:page|next|cursor|continuation|sync)(?:_|token)/;
const HINT = /pass|pwd|secret|token|auth|cred|cookie|session|jwt|otp|pin|assertion|signature|verifier|key/i;

/** Whether a field, header or input of this name holds a credential. */
export function isSecretName(name: string): boolean {
  if (name.length > 100 || !HINT.test(name)) return false;
  const words = snakeCase(name);
  return SECRET_WORD.test(words) && !PAGING_WORD.test(words);
}

/** Longer text is a document, which would only cost memory to keep. */
const MAX_SECRET_LENGTH = 16_000;

/** The texts of a value that is known to be secret. */
export function secretsIn(value: unknown): string[] {
  if (typeof value === "number" || typeof value === "bigint") return [String(value)];
  if (typeof value !== "string") return secretsByName(value);
  if (value === "" || value.length > MAX_SECRET_LENGTH) return [];
  const afterScheme = /^(?:bearer|basic|token) +(\S+)$/i.exec(value)?.[1];
  return [afterScheme ?? value];
}

/** The texts that a structure holds under a secret's name. */
export function secretsByName(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(secretsByName);
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([name, item]) =>
    typeof item === "string" && isSecretName(name) ? secretsIn(item) : secretsByName(item),
  );
}

const PAIR = /(?:^|[?&#;])([\w.%[\]-]{1,100})=([^&#\s"<]+)/g;
const XML_ELEMENT = /<(?:[\w-]{1,100}:)?([\w-]{1,100})(?:\s[^<>]{0,500})?>(?:<!\[CDATA\[)?([^<]+?)(?:\]\]>)?<\//g;
const XML_ATTRIBUTE = /\s([\w-]{1,100})="([^"<]+)"/g;

/** The same for text: JSON, a form, a URL or XML. Each secret comes as it is written there, and decoded. */
export function secretsInText(text: string): string[] {
  const structure = structureIn(text);
  if (structure) return secretsByName(structure);
  const named = (pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].flatMap(([, name = "", value = ""]) =>
      isSecretName(percentDecoded(name)) ? secretsIn(value.trim()) : [],
    );
  const inPairs = named(PAIR).flatMap((secret) => [secret, percentDecoded(secret.replaceAll("+", " "))]);
  return [...new Set([...inPairs, ...named(XML_ELEMENT), ...named(XML_ATTRIBUTE)])];
}
