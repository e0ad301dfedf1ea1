import type { ApiOperation, ApiParameter } from "../api/model.ts";

const TOKEN_NAME = /^(x[-_])?(\w+-)?(access|oauth|auth|authentication|bearer|api|private)[-_]?token$/i;
const KEY_NAME = /^(x[-_])?(\w+-)?api[-_]?(key|secret)$|^(ocp-apim-)?subscription-key$/i;

/** `token` and `key` name many things, so their description must say that this one signs the call. */
const VAGUE_NAME = /^(x-)?(token|key|auth|authorization)$/i;
const SAYS_TOKEN =
  /^\W*((an?|the|your) )?(authentication|authorization|auth|oauth( ?2(\.0)?)?( access)?|access|bearer|api) token\b/i;
const SAYS_KEY = /^\W*((an?|the|your) )?(api[ _-]?key|authentication key|access key)\b/i;

/** A token that the call is about, which is not the one that signs it. */
const SAYS_SUBJECT =
  /\b(to (be )?(revoke|delete|check|inspect|validate|verif|refresh|exchange|invalidate|look|update|retrieve|filter|search)|invit|pagina|next page|filter)/i;
const ROUTE_ABOUT_CREDENTIALS = /token|api[-_]?key|revoke|introspect|log[-_]?(in|out)/i;

export function mayNameCredential(name: string): boolean {
  return /token|key|secret|auth/i.test(name);
}

/** Whether an input's own name and description say that it is the credential, and which kind. */
export function credentialKind(input: ApiParameter, operation: ApiOperation): "token" | "key" | undefined {
  const { name, in: place, description = "" } = input;
  if (place === "path" || place === "querystring" || !mayNameCredential(name)) return undefined;
  if (place === "header" && name.toLowerCase() === "authorization") return "token";
  // AWS signs its calls, so ElastiCache's `AuthToken` is a cache's password.
  if (operation.path.includes("#Action=")) return undefined;
  const isVague = VAGUE_NAME.test(name);
  const isToken = TOKEN_NAME.test(name) || (isVague && SAYS_TOKEN.test(description));
  const isKey = KEY_NAME.test(name) || (isVague && SAYS_KEY.test(description));
  if (!(isToken || isKey) || SAYS_SUBJECT.test(description.slice(0, 200))) return undefined;
  const mayBeSubject = place === "query" && ROUTE_ABOUT_CREDENTIALS.test(operation.path);
  if (mayBeSubject && !signsTheCall(description) && !/^(OAuth|API key\. )/.test(description)) return undefined;
  return isToken ? "token" : "key";
}

/** A body's `token` is the credential only when it says so in as many words, as Slack's does. */
export function isCredentialField(name: string, description = ""): boolean {
  return name === "token" && signsTheCall(description);
}

function signsTheCall(description: string): boolean {
  return /^(an? |the |your )?authentication token\b/i.test(description);
}
