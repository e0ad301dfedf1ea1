import { randomUUID } from "node:crypto";
import { percentDecoded } from "@toolweft/manifest";

/** The scopes that a caller holds, by security scheme. */
export type Caller = { shopKey?: string[]; staffLogin?: string[] };

/** They guard only sample data, so the description and the page give them away. */
export const SAMPLE_CREDENTIALS = {
  shopKey: "sample-key",
  staffLogin: { clientId: "sample-client", clientSecret: "sample-secret" },
};

const SCOPES = ["stock", "shipping"];
const TOKEN_SECONDS = 3600;

export const OWNER: Caller = { shopKey: [], staffLogin: SCOPES };

/** The API key, and OAuth's client-credentials grant. */
export class SignIn {
  private readonly tokens = new Map<string, string[]>();

  callerOf({ headers }: Request): Caller | undefined {
    const hasKey = headers.get("x-shop-key") === SAMPLE_CREDENTIALS.shopKey;
    const scopes = this.tokens.get(credentialOf(headers, "bearer"));
    return hasKey || scopes ? { shopKey: hasKey ? [] : undefined, staffLogin: scopes } : undefined;
  }

  async grantToken(request: Request): Promise<Response> {
    const form = new URLSearchParams(await request.text());
    const basic = Buffer.from(credentialOf(request.headers, "basic"), "base64").toString();
    const [id, secret] = basic
      ? basic.split(":").map(percentDecoded)
      : [form.get("client_id"), form.get("client_secret")];
    const { clientId, clientSecret } = SAMPLE_CREDENTIALS.staffLogin;
    if (id !== clientId || secret !== clientSecret) return answer(401, { error: "invalid_client" });
    if (form.get("grant_type") !== "client_credentials") return answer(400, { error: "unsupported_grant_type" });
    const scopes = form.get("scope")?.split(" ") ?? SCOPES;
    if (scopes.some((scope) => !SCOPES.includes(scope))) return answer(400, { error: "invalid_scope" });

    const token = randomUUID();
    this.tokens.set(token, scopes);
    setTimeout(() => this.tokens.delete(token), TOKEN_SECONDS * 1000).unref();
    return answer(200, { access_token: token, token_type: "Bearer", expires_in: TOKEN_SECONDS });
  }
}

function credentialOf(headers: Headers, scheme: string): string {
  const [given = "", credential = ""] = headers.get("authorization")?.split(" ") ?? [];
  return given.toLowerCase() === scheme ? credential : "";
}

const answer = (status: number, body: object): Response =>
  Response.json(body, { status, headers: { "cache-control": "no-store" } });
