import {
  type HttpRequest,
  isObject,
  messageOf,
  type PlainObject,
  responseText,
  ToolweftError,
} from "@toolweft/manifest";
import { Deadline } from "../http/deadline.ts";
import { type Connection, receive } from "../http/receive.ts";
import { httpUrl } from "../request/servers.ts";
import type { Secrets } from "./secrets.ts";
import { sharedToken, type Token, type TokenSource } from "./shared-token.ts";
import type { OAuthClient } from "./types.ts";

const TOKEN_EXCHANGE = "urn:ietf:params:oauth:grant-type:token-exchange";
const ACCESS_TOKEN = "urn:ietf:params:oauth:token-type:access_token";

export interface Answer {
  status: number;
  fields: PlainObject;
}

/** Asks an authorization server, on a deadline of its own because several calls may be waiting. */
export async function askAuthorizationServer(request: HttpRequest, connection: Connection): Promise<Answer> {
  const deadline = new Deadline(connection.limits.timeoutMs);
  try {
    let { url } = request;
    for (let followed = 0; ; followed++) {
      const response = await receive({ ...request, url }, connection, deadline);
      const { status, headers } = response;
      const target = status >= 300 && status < 400 && headers.location ? httpUrl(headers.location, url) : undefined;
      if (!target) return { status, fields: readFields(responseText(response)) };
      // The client's secret is in the request, so it stays on its origin.
      const keepsRequest = status >= 307 || request.method === "GET";
      if (!keepsRequest || target.origin !== new URL(url).origin || followed >= connection.limits.redirects) {
        const moved = `${new URL(url).origin} redirects to ${target.origin}${target.pathname} (status ${status}).`;
        throw new Error(`${moved} If the token endpoint has moved, give its address with --token-url.`);
      }
      url = target.href;
    }
  } catch (error) {
    throw new ToolweftError("token-request-failed", `No access token could be had. ${messageOf(error)}`);
  } finally {
    deadline.close();
  }
}

function readFields(text: string): PlainObject {
  try {
    const fields: unknown = JSON.parse(text);
    return isObject(fields) ? fields : {};
  } catch {
    return Object.fromEntries(new URLSearchParams(text)); // Older servers answer with a form.
  }
}

/** One OAuth client at one token endpoint. */
export class Grants {
  private readonly byScopes = new Map<string, TokenSource>();
  private refreshToken: string | undefined;
  private authenticatesInBody: boolean;

  constructor(
    private readonly client: OAuthClient,
    private readonly findEndpoint: () => Promise<string>,
    private readonly connection: Connection,
    private readonly secrets: Secrets,
  ) {
    this.refreshToken = client.refreshToken;
    this.authenticatesInBody = !client.clientSecret;
  }

  token(scopes: readonly string[], rejected?: string): Promise<string> {
    // A refresh token has its scopes already, and may be good for one use only.
    const scope = (this.client.scopes ?? (this.refreshToken ? [] : scopes)).toSorted().join(" ");
    const source = () => sharedToken(() => this.obtain(scope), this.client.accessToken);
    return this.byScopes.getOrInsertComputed(scope, source)(rejected);
  }

  private async obtain(scope: string): Promise<Token> {
    const url = await this.findEndpoint();
    let answer = await this.ask(url, scope, this.authenticatesInBody);
    // RFC 6749 makes every server take Basic, yet many read only the body.
    if (
      !this.authenticatesInBody &&
      [400, 401, 403].includes(answer.status) &&
      answer.fields.error !== "invalid_grant"
    ) {
      const second = await this.ask(url, scope, true);
      this.authenticatesInBody = second.status < 300;
      if (this.authenticatesInBody) answer = second;
    }

    const {
      access_token: value,
      refresh_token: rotated,
      expires_in: seconds,
      error,
      error_description,
    } = answer.fields;
    if (typeof value !== "string" || !value) {
      const reason = [`status ${answer.status}`, error, error_description].filter((part) => typeof part === "string");
      const message = `${new URL(url).origin} gave no access token (${reason.join(": ").slice(0, 500)}).`;
      throw new ToolweftError("token-request-failed", message, { fix: "Check the client's id, secret and scopes." });
    }
    if (value === this.client.subjectToken) {
      throw new ToolweftError(
        "token-request-failed",
        "The exchange gave back the caller's own token, which is not passed on.",
      );
    }
    if (this.refreshToken && typeof rotated === "string") {
      this.refreshToken = rotated;
      this.secrets.add(rotated, true);
    }
    return { value, lifetimeMs: Number(seconds) > 0 ? Number(seconds) * 1000 : undefined };
  }

  private ask(url: string, scope: string, inBody: boolean): Promise<Answer> {
    const { clientId = "", clientSecret = "", subjectToken, audience } = this.client;
    // A rotated one may have been forgotten since.
    this.secrets.add(this.refreshToken, true);
    const fields = {
      grant_type: this.refreshToken ? "refresh_token" : "client_credentials",
      refresh_token: this.refreshToken,
      scope,
      audience,
      ...(subjectToken && {
        grant_type: TOKEN_EXCHANGE,
        subject_token: subjectToken,
        subject_token_type: ACCESS_TOKEN,
      }),
      ...(inBody && { client_id: clientId, client_secret: clientSecret }),
    };
    const body = new URLSearchParams(Object.entries(fields).filter(([, value]) => value) as string[][]).toString();
    const headers: Record<string, string> = {
      accept: "application/json",
      "content-type": "application/x-www-form-urlencoded",
    };
    if (!inBody) {
      const login = new TextEncoder()
        .encode(`${encodeURIComponent(clientId)}:${encodeURIComponent(clientSecret)}`)
        .toBase64();
      this.secrets.add(login);
      headers.authorization = `Basic ${login}`;
    }
    return askAuthorizationServer({ method: "POST", url, headers, body }, this.connection);
  }
}
