import { type Api, isApiCatalogue } from "@toolweft/core";
import { type Catalogue, mapValues, own, type SecurityScheme, type Source, ToolweftError } from "@toolweft/manifest";
import type { BaseUrls, BasicCredential, Credential, McpRuntime, OAuthClient } from "@toolweft/runtime";

/** The runtime's name for the bearer token of a description that declares no scheme. */
export const BEARER_FALLBACK = "API_KEY";

export type Part = "accessToken" | "username" | "password" | "clientId" | "clientSecret" | "tokenUrl";

export type GivenCredential = string | BasicCredential | Pick<OAuthClient, Part & keyof OAuthClient>;

type Parts = Partial<Record<Part, string>>;

interface Entered {
  /** What the source stood for when this was entered. */
  identity: string;
  baseUrl?: string;
  byScheme: Map<string, Parts>;
}

/** The credentials and addresses that were entered. They are kept here alone, where no property leads to them. */
export class Connection {
  #entered = new Map<string, Entered>();
  #catalogue: Catalogue | undefined;
  #main: string | undefined;
  #runtime: { settings: string; made: Promise<McpRuntime> } | undefined;

  /** `pageUrls` count until the visitor enters others. */
  constructor(private readonly pageUrls: () => BaseUrls | undefined) {}

  /** What was entered for an API stays with it, whatever name it gets. `main` is where the opened description is. */
  attach(catalogue: Catalogue, main?: string): void {
    // Reading `sources` looks through every operation for credentials, which can wait.
    const apis: Record<string, Pick<Api, "location" | "baseUrl">> = isApiCatalogue(catalogue)
      ? catalogue.apis
      : catalogue.sources;
    const entries = Object.entries(apis).map(([name, { location, baseUrl }]): [string, Entered] => {
      const identity = JSON.stringify([location, baseUrl]);
      // One description may be several APIs, which only their names tell apart.
      const same = [...this.#entered].filter(([, earlier]) => earlier.identity === identity);
      const renamed = same.length === 1 && same.find(([old]) => !Object.hasOwn(apis, old));
      const [, earlier] = renamed || (same.find(([old]) => old === name) ?? []);
      if (renamed) this.#entered.delete(renamed[0]);
      return [name, earlier ?? { identity, byScheme: new Map() }];
    });
    const names = Object.keys(apis);
    this.#main = names.find((name) => main && apis[name]?.location === main) ?? names[0];
    this.#entered = new Map(entries);
    this.#catalogue = catalogue;
    this.#runtime = undefined;
  }

  baseUrlOf(source: string): string {
    const given = this.pageUrls();
    // One server must not get the credentials of several APIs, so a lone URL is the main one's.
    const ofPage = typeof given === "string" ? source === this.#main && given : own(given ?? {}, source);
    return this.#entered.get(source)?.baseUrl ?? (ofPage || "");
  }

  /** By source. A path stands for the page's own site. */
  get baseUrls(): Record<string, string> {
    const whole = (url: string): string => (/^\.{0,2}\//.test(url) ? new URL(url, document.baseURI).href : url);
    return Object.fromEntries([...this.#entered.keys()].map((name) => [name, whole(this.baseUrlOf(name).trim())]));
  }

  enterBaseUrl(source: string, url: string): void {
    const entered = this.#entered.get(source);
    if (entered) entered.baseUrl = url;
  }

  partsOf(source: string, scheme: string): Readonly<Parts> {
    return this.#entered.get(source)?.byScheme.get(scheme) ?? {};
  }

  enter(source: string, scheme: string, parts: Parts): void {
    this.#entered.get(source)?.byScheme.set(scheme, parts);
  }

  /** By `source.scheme`, or by the name of a scheme that only one source has. */
  enterAll(credentials: Record<string, GivenCredential>): void {
    const places = Object.entries(this.#catalogue?.sources ?? {}).flatMap(([source, stated]) =>
      schemesOf(stated).map(([scheme]) => ({ source, scheme })),
    );
    for (const [key, given] of Object.entries(credentials)) {
      const [place, rival] = places.filter(({ source, scheme }) => key === scheme || key === `${source}.${scheme}`);
      if (!place || rival) {
        const fix = `Choose from: ${places.map(({ source, scheme }) => `${source}.${scheme}`).join(", ") || "none"}.`;
        throw new ToolweftError("unknown-scheme", `"${key}" names no single security scheme.`, { fix });
      }
      this.enter(place.source, place.scheme, typeof given === "string" ? { accessToken: given } : { ...given });
    }
  }

  has(source: string, scheme: string): boolean {
    return credentialOf(this.partsOf(source, scheme)) !== undefined;
  }

  get count(): number {
    return Object.keys(this.#credentials()).length;
  }

  forgetCredentials(): void {
    for (const { byScheme } of this.#entered.values()) byScheme.clear();
    this.#runtime = undefined;
  }

  /** It lasts until something is entered, and so do the tokens that it got. */
  runtime(): Promise<McpRuntime> {
    const [catalogue, options] = [this.#catalogue, { credentials: this.#credentials(), baseUrls: this.baseUrls }];
    if (!catalogue) return Promise.reject(new Error("No description is open."));
    const settings = JSON.stringify(options);
    if (this.#runtime?.settings !== settings) {
      const made = import("../engine/runtime.ts").then(({ pageRuntime }) => pageRuntime(catalogue, options));
      this.#runtime = { settings, made };
    }
    return this.#runtime.made;
  }

  #credentials(): Record<string, Credential> {
    const entries = [...this.#entered].flatMap(([source, { byScheme }]) =>
      [...byScheme].map(([scheme, parts]) => [`${source}.${scheme}`, credentialOf(parts)]),
    );
    return Object.fromEntries(entries.filter(([, credential]) => credential));
  }
}

/** The schemes that can be filled in. */
export function schemesOf({ securitySchemes }: Source): [string, SecurityScheme][] {
  const schemes = Object.entries(securitySchemes);
  const declaresNone = schemes.every(([, scheme]) => scheme.type === "apiKey" && scheme.inferred);
  return declaresNone ? [...schemes, [BEARER_FALLBACK, { type: "http", scheme: "bearer" }]] : schemes;
}

function credentialOf({ username, password, ...others }: Parts): Credential | undefined {
  if (username || password) return { username: username ?? "", password };
  const client = mapValues(others, (text) => text?.trim() || undefined) as Parts;
  return client.clientId ? client : client.accessToken;
}
