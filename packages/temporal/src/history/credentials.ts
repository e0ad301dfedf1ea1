// An API may echo a credential into a step's output. The history gets a placeholder, and the next step the value.
import { digest } from "./digest.ts";

const PLACEHOLDER = /⟦credential [\da-f]{12}⟧/g;

const placeholderOf = (secret: string, runId: string): string => `⟦credential ${digest(runId, secret).slice(0, 12)}⟧`;

/** `secrets` come longest first, and include their spellings in JSON. */
export function withoutCredentials(json: string, secrets: readonly string[], runId: string): string {
  return secrets.reduce((text, secret) => text.replaceAll(secret, () => placeholderOf(secret, runId)), json);
}

/** A credential that this worker lacks, such as a token that another was granted, keeps its placeholder. */
export function withCredentials(json: string, secrets: readonly string[], runId: string): string {
  return json.replace(
    PLACEHOLDER,
    (found) => secrets.find((secret) => placeholderOf(secret, runId) === found) ?? found,
  );
}

export const hasPlaceholder = (json: string): boolean => json.search(PLACEHOLDER) >= 0;

export const maskPlaceholders = (json: string): string => json.replace(PLACEHOLDER, "***");
