export interface BasicCredential {
  username: string;
  password?: string;
}

/** Gets tokens by the refresh grant when it has a refresh token, else by the client-credentials grant. */
export interface OAuthClient {
  clientId?: string;
  clientSecret?: string;
  refreshToken?: string;
  /** Used until the API rejects it. */
  accessToken?: string;
  /** Asked for in place of the operation's scopes. */
  scopes?: string[];
  /** In place of the description's. */
  tokenUrl?: string;
  /** Someone's token, to be traded by RFC 8693 for one that is meant for `audience`. */
  subjectToken?: string;
  audience?: string;
}

export interface CredentialRequest {
  source: string;
  scheme: string;
  scopes: readonly string[];
  /** The value that the API has just answered with a 401. */
  rejected?: string;
}

/** Called for every request, so it keeps its own cache. */
export type CredentialFunction = (request: CredentialRequest) => string | undefined | Promise<string | undefined>;

export type Credential = string | BasicCredential | OAuthClient | CredentialFunction;

/** By scheme name, or by `source.scheme`. `API_KEY` is the fallback of a lone description. */
export type Credentials = Record<string, Credential | undefined>;

export const FALLBACK = "API_KEY";
