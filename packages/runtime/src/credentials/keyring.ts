import { messageOf, type Operation, own, type SecurityScheme, ToolweftError } from "@toolweft/manifest";
import type { Connection } from "../http/receive.ts";
import { memoize } from "../memoize.ts";
import { keyOf } from "../request/draft.ts";
import type { Attachment } from "../request/finish.ts";
import { givenUrl, type Server } from "../request/servers.ts";
import { authAdvice } from "./advice.ts";
import { chooseCredentials, type FilledSlot, isBearer } from "./choose.ts";
import { configuredHeaders } from "./configured-headers.ts";
import { Grants } from "./grants.ts";
import type { Sources } from "./lookup.ts";
import { secretInLogin, secretInPair, secretsInValue } from "./secret-parts.ts";
import { MASK, Secrets } from "./secrets.ts";
import { describedTokenEndpoint } from "./token-endpoint.ts";
import { type TokenUrls, tokenUrlFor } from "./token-urls.ts";
import { checkDestination } from "./trust.ts";
import type { BasicCredential, Credential, Credentials, OAuthClient } from "./types.ts";
import { isBasic } from "./variables.ts";

export interface KeyringOptions {
  credentials?: Credentials;
  tokenUrls?: TokenUrls;
  /** Sent with every request, by `Name` or `source/Name`. */
  headers?: Record<string, string>;
  /** The credentials are one caller's, so no variable of the server would supply a missing one. */
  perCaller?: boolean;
}

/** A credential in its place. `token` is its bare value, when another could be had after a 401. */
export type Signature = Attachment & { token?: string };

/** Holds the credentials, decides where they may go, and knows every secret to mask. */
export class Keyring {
  readonly secrets = new Secrets();
  private readonly headers: Map<string, Attachment[]>;
  private readonly grants = new Map<string, Grants>();
  private readonly slotsOf: (operation: Operation) => FilledSlot[];
  private readonly maskedServers = new Map<Server, Server>();
  private readonly entrusted = new WeakSet<Operation>();
  private readonly allowed = new WeakSet<Operation>();

  constructor(
    private readonly sources: Sources,
    private readonly overrides: Map<string, Server>,
    private readonly connection: Connection,
    private readonly options: KeyringOptions,
  ) {
    const { credentials = {}, headers = {} } = options;
    this.slotsOf = memoize((operation: Operation) => chooseCredentials(operation, sources, credentials));
    this.headers = configuredHeaders(headers, sources);
    for (const credential of Object.values(credentials)) this.remember(credential);
    for (const { value, masked } of [...this.headers.values()].flat()) if (masked) this.remember(value);
    for (const [source, server] of overrides) {
      const schemes = Object.values(own(sources, source)?.securitySchemes ?? {});
      const query = server.query.map((pair) => {
        const secret = secretInPair(pair, schemes);
        this.secrets.add(secret);
        return secret ? `${keyOf(pair)}=${MASK}` : pair;
      });
      this.maskedServers.set(server, { ...server, query });
    }
  }

  /** A server as it may be shown: the query of a URL that the user gave may hold a key. */
  previewServer(server: Server): Server {
    return this.maskedServers.get(server) ?? server;
  }

  /** What a request would carry, without asking for any token. */
  preview(operation: Operation, server: Server): Attachment[] {
    this.checkDestination(operation, server);
    const signatures = this.slotsOf(operation).map(({ place, scheme }) => {
      const masked = prefixOf(scheme) + MASK;
      return { ...place, value: masked, masked };
    });
    return [
      ...signatures,
      ...this.headersOf(operation).map((header) => ({ ...header, value: header.masked ?? header.value })),
    ];
  }

  /** What a request carries. `rejected` is what the API has just answered with a 401. */
  async sign(operation: Operation, server: Server, rejected: Signature[] = []): Promise<Signature[]> {
    this.checkDestination(operation, server);
    const signatures: Signature[] = [];
    for (const slot of this.slotsOf(operation)) {
      const { credential, place, scheme } = slot;
      const isFixed = typeof credential === "string" || "username" in credential;
      const earlier = rejected.find(({ name }) => name === place.name)?.token;
      const token = isFixed ? undefined : await this.obtain(slot, operation, server, earlier);
      const text = isFixed ? fixedText(credential) : token;
      if (text) signatures.push({ ...place, value: this.write(text, scheme, !isFixed), masked: MASK, token });
    }
    return [...signatures, ...this.headersOf(operation)];
  }

  /** Takes note of a secret that an operation carries among its own values, so that it is guarded like a credential. */
  entrust(operation: Operation, secret: string | undefined): void {
    this.remember(secret);
    this.entrusted.add(operation);
  }

  advice(operation: Operation): string | undefined {
    const slots = this.slotsOf(operation);
    if (slots.length === 0 && this.headersOf(operation).some(({ masked }) => masked)) return undefined;
    if (slots.length === 0 && this.options.perCaller)
      return "No credential was sent: each caller brings their own, and this one brought none.";
    return authAdvice(operation, slots, this.sources);
  }

  private headersOf({ source }: Operation): Attachment[] {
    return this.headers.get(source) ?? [];
  }

  private checkDestination(operation: Operation, server: Server): void {
    if (this.allowed.has(operation)) return;
    const hasSecrets =
      this.entrusted.has(operation) ||
      this.slotsOf(operation).length > 0 ||
      this.headersOf(operation).some(({ masked }) => masked);
    if (hasSecrets) this.checkTrust(operation.source, server.baseUrl, "--base-url");
    this.allowed.add(operation);
  }

  private checkTrust(source: string, url: string, flag: string): void {
    const given = this.overrides.get(source);
    checkDestination(url, own(this.sources, source), given ? [given.origin] : [], flag);
  }

  private async obtain(
    slot: FilledSlot,
    { source }: Operation,
    server: Server,
    rejected?: string,
  ): Promise<string | undefined> {
    const { credential, name, scopes } = slot;
    if (typeof credential !== "function") return this.grantsFor(slot, source, server).token(scopes, rejected);
    try {
      return (await credential({ source, scheme: name, scopes, rejected }))?.trim();
    } catch (error) {
      throw new ToolweftError("credential-failed", `No credential for "${name}" could be had: ${messageOf(error)}`);
    }
  }

  private grantsFor(slot: FilledSlot, source: string, server: Server): Grants {
    const { connection, secrets, sources } = this;
    const client = slot.credential as OAuthClient;
    const findEndpoint = async (): Promise<string> => {
      const given = client.tokenUrl ?? tokenUrlFor(this.options.tokenUrls, sources, source, slot.name);
      if (given) return givenUrl(given, "The token URL").href;
      const url = await describedTokenEndpoint(slot, { refreshes: Boolean(client.refreshToken), server, connection });
      this.checkTrust(source, url, "--token-url");
      return url;
    };
    const key = `${source}.${slot.name}`;
    return this.grants.getOrInsertComputed(key, () => new Grants(client, findEndpoint, connection, secrets));
  }

  /** The text that goes in the scheme's place. */
  private write(text: string, scheme: SecurityScheme, expires: boolean): string {
    const isBareToken = scheme.type === "apiKey" && scheme.bearer && !/\s/.test(text);
    const prefix = isBareToken ? "Bearer " : prefixOf(scheme);
    // People paste the whole header value.
    const isWhole = text.slice(0, prefix.length).toLowerCase() === prefix.toLowerCase();
    if (isBasic(scheme) && !isWhole) return prefix + this.rememberLogin(text, expires);
    this.remember(text, expires);
    return isWhole ? text : prefix + text;
  }

  private rememberLogin(login: string, expires = false): string {
    const [username = "", ...rest] = login.split(":");
    const password = rest.join(":");
    this.secrets.add(secretInLogin(username, password), expires);
    const encoded = new TextEncoder().encode(`${username}:${password}`).toBase64();
    this.secrets.add(encoded, expires);
    return encoded;
  }

  private remember(credential: Credential | undefined, expires = false): void {
    if (typeof credential === "string") {
      for (const secret of secretsInValue(credential.trim())) this.secrets.add(secret, expires);
    } else if (typeof credential === "object" && "username" in credential) {
      this.rememberLogin(fixedText(credential));
    } else if (typeof credential === "object") {
      const { clientSecret, refreshToken, accessToken, subjectToken } = credential;
      for (const secret of [clientSecret, refreshToken, accessToken, subjectToken]) this.secrets.add(secret);
    }
  }
}

function fixedText(credential: string | BasicCredential): string {
  return typeof credential === "string" ? credential.trim() : `${credential.username}:${credential.password ?? ""}`;
}

export function prefixOf(scheme: SecurityScheme): string {
  if (isBearer(scheme)) return "Bearer ";
  return scheme.type === "http" ? `${scheme.scheme.charAt(0).toUpperCase()}${scheme.scheme.slice(1)} ` : "";
}
