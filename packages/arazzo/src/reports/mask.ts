import { isObject, mapValues, type StepEvent, type WorkflowHost, withPortableNumbers } from "@toolweft/manifest";
import type { StepExchange } from "../values/observation.ts";
import { isSecretName, secretsByName, secretsInText } from "../values/secrets.ts";

const MASK = "***";
/** The host masks longer secrets wherever they stand. A shorter one could be any part of the data. */
const SHORT = 8;

export interface Masker {
  /** For data, where a short secret is masked only as a whole value. */
  data<T>(value: T): T;
  /** For requests and messages, where a short secret is masked as a whole word. */
  text(text: string): string;
}

/** The host remembers only so many secrets at a time, and its own must stay among them. */
const BATCH = 100;

/** Masks the runtime's secrets, the run's own, and those that the response holds under a secret's name. */
export function masker(host: Pick<WorkflowHost, "mask">, known: readonly string[], exchange?: StepExchange): Masker {
  const body = exchange?.response?.body;
  const inBody = typeof body === "string" ? secretsInText(body) : secretsByName(body);
  // However many a response lists, each is masked where it stands by its name.
  const secrets = [...new Set([...known, ...inBody.slice(0, BATCH)])];
  const short = new Set(secrets.filter((secret) => secret.length < SHORT));
  const long = secrets.filter((secret) => !short.has(secret));
  const shortWord = short.size > 0 ? asWords([...short]) : undefined;

  function maskLong<T>(value: T): T {
    let masked = host.mask(value, long.slice(0, BATCH));
    for (let at = BATCH; at < long.length; at += BATCH) masked = host.mask(masked, long.slice(at, at + BATCH));
    return masked;
  }

  function maskFields(value: unknown, name = ""): unknown {
    if (typeof value === "string") return short.has(value) || isSecretName(name) ? MASK : value;
    if (typeof value === "number") return isSecretName(name) ? MASK : value;
    if (Array.isArray(value)) return value.map((item) => maskFields(item, name));
    return isObject(value) ? mapValues(value, maskFields) : value;
  }

  return {
    data: <T>(value: T): T => maskLong(maskFields(withPortableNumbers(value))) as T,
    text: (text) => (shortWord ? maskLong(text).replace(shortWord, MASK) : maskLong(text)),
  };
}

/** Finds the secrets as whole words, also as a URL, a form or JSON spells them. */
function asWords(secrets: readonly string[]): RegExp {
  const spellings = secrets.flatMap((secret) => {
    const inForm = new URLSearchParams({ "": secret }).toString().slice(1);
    const inUrl = inForm.replaceAll("+", "%20");
    const inStrictUrl = inUrl.replaceAll("*", "%2A").replaceAll("%7E", "~");
    return [secret, inForm, inUrl, inStrictUrl, JSON.stringify(secret).slice(1, -1)];
  });
  const pattern = spellings.map(RegExp.escape).join("|");
  return new RegExp(`(?<![\\w.])(?:${pattern})(?!\\w|\\.\\w)`, "g");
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
