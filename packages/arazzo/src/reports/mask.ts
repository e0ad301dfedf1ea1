import { mapScalars, mapValues, type StepEvent, type WorkflowHost, withPortableNumbers } from "@toolweft/manifest";
import type { StepExchange } from "../values/observation.ts";
import { isSecretName, secretsByName } from "../values/secrets.ts";

const MASK = "***";
/** The host masks longer secrets wherever they stand. A shorter one could be any part of the data. */
const SHORT = 8;

export interface Masker {
  /** For data, where a short secret is masked only as a whole value. */
  data<T>(value: T): T;
  /** For requests and messages, where a short secret is masked as a whole word. */
  text(text: string): string;
}

/** Masks the runtime's secrets, the run's own, and those that the response holds under a secret's name. */
export function masker(host: Pick<WorkflowHost, "mask">, known: readonly string[], exchange?: StepExchange): Masker {
  const secrets = [...new Set([...known, ...secretsByName(exchange?.response?.body)])];
  const short = new Set(secrets.filter((secret) => secret.length < SHORT));
  const long = secrets.filter((secret) => !short.has(secret));
  const spellings = [...short].flatMap((secret) => [
    secret,
    encodeURIComponent(secret.replace(/\p{Surrogate}/gu, "")),
    JSON.stringify(secret).slice(1, -1),
  ]);
  const pattern = spellings.map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|");
  const shortWord = pattern && new RegExp(`(?<![\\w.])(?:${pattern})(?!\\w|\\.\\w)`, "g");

  return {
    data<T>(value: T): T {
      const portable = host.mask(withPortableNumbers(value), long);
      return (
        short.size === 0 ? portable : mapScalars(portable, (item) => (short.has(item as string) ? MASK : item))
      ) as T;
    },
    text(text) {
      const masked = host.mask(text, long);
      return shortWord ? masked.replace(shortWord, MASK) : masked;
    },
  };
}

/** A request and its response as they may be shown. */
export function maskExchange(
  exchange: StepExchange | undefined,
  mask: Masker,
): Pick<StepEvent, "request" | "response"> {
  const { request, response } = exchange ?? {};
  const headers = (all: Record<string, string>): Record<string, string> => {
    const { "set-cookie": _, ...shown } = all;
    return mapValues(shown, (value, name) => (isSecretName(name) ? MASK : mask.text(value)));
  };
  return {
    request: request && {
      method: request.method,
      url: mask.text(request.url),
      headers: headers(request.headers),
      ...(request.body === undefined ? {} : { body: mask.text(request.body) }),
    },
    response: response && {
      status: response.status,
      headers: headers(response.headers),
      ...(response.body === undefined ? {} : { body: mask.data(response.body) }),
    },
  };
}
