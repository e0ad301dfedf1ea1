import type { SecurityScheme, Source } from "@toolweft/manifest";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { BEARER_FALLBACK, type Part, schemesOf } from "../model/connection.ts";
import type { View } from "./view.ts";

interface Input {
  label: string;
  value: string;
  isSecret?: boolean;
  placeholder?: string;
  enter(value: string): void;
}

/** Where calls go, and what they carry. */
export function credentialsView(view: View): TemplateResult {
  const { workspace, survey } = view;
  const sources = Object.entries(survey.catalogue.sources);
  const forget = (): void => {
    workspace.connection.forgetCredentials();
    workspace.redraw();
  };
  const sourceView = ([name, source]: [string, Source]): TemplateResult => html`
    <div role="group" aria-label=${name}>
      ${sources.length > 1 ? html`<h3 class="source">Source <code>${name}</code></h3>` : nothing}
      ${addressView(view, name, source)}
      ${schemesOf(source).map(([schemeName, scheme]) => schemeView(view, name, schemeName, scheme))}
    </div>`;
  return html`
    <div class="stack">
      ${sources.map(sourceView)}
      <p class="notice row">
        <span class="muted">Credentials stay in this page's memory, and go only to their own API. No download holds them.</span>
        <button class="button quiet" aria-disabled=${workspace.connection.count === 0} @click=${forget}>Forget them</button>
      </p>
    </div>`;
}

function inputView({ label, value, isSecret, placeholder, enter }: Input): TemplateResult {
  return html`
    <label class="entry"><span>${label}</span>
      <input type=${isSecret ? "password" : "text"} autocomplete=${isSecret ? "new-password" : "off"} autocapitalize="off"
        spellcheck="false" placeholder=${placeholder ?? nothing} .value=${live(value)}
        @input=${({ target }: Event) => enter((target as HTMLInputElement).value)}>
    </label>`;
}

function addressView({ workspace }: View, name: string, { baseUrl = "/", fetchedFrom }: Source): TemplateResult {
  const { connection } = workspace;
  const stated =
    URL.canParse(baseUrl, fetchedFrom) && !baseUrl.includes("{") ? new URL(baseUrl, fetchedFrom) : undefined;
  const address = stated?.href.replace(/\/$/, "");
  const value = connection.baseUrlOf(name);
  const enter = (url: string): void => {
    connection.enterBaseUrl(name, url);
    workspace.redraw();
  };
  const isUntrusted = stated && fetchedFrom && stated.origin !== new URL(fetchedFrom).origin;
  const warning = !address
    ? html`<p class="notice warning">The description names no usable server. Enter the API's address.</p>`
    : isUntrusted
      ? html`<p class="notice warning row">
          <span>The description chose ${stated.origin}. Credentials go there only once you agree.</span>
          <button class="button" @click=${() => enter(address)}>Trust this address</button>
        </p>`
      : nothing;
  return html`
    <div class="section">
      <div class="stack"><h3>Server</h3><p class="muted">Where calls go. Leave it empty for the description's own server.</p></div>
      <div class="stack">
        ${inputView({ label: "Base URL", value, placeholder: address ?? "https://", enter })}
        ${value.trim() ? nothing : warning}
      </div>
    </div>`;
}

function schemeView({ workspace }: View, source: string, name: string, scheme: SecurityScheme): TemplateResult {
  const { connection } = workspace;
  const part = (key: Part, label: string, placeholder?: string): TemplateResult => {
    const enter = (value: string): void => {
      connection.enter(source, name, { ...connection.partsOf(source, name), [key]: value });
      workspace.redraw();
    };
    const isSecret = key !== "clientId" && key !== "tokenUrl" && key !== "username";
    return inputView({ label, value: connection.partsOf(source, name)[key] ?? "", isSecret, placeholder, enter });
  };
  const isFallback =
    name === BEARER_FALLBACK &&
    !Object.hasOwn(workspace.survey?.catalogue.sources[source]?.securitySchemes ?? {}, name);
  const [about, inputs] = partsFor(scheme, part);
  return html`
    <div class="section" role="group" aria-label=${isFallback ? "Bearer token" : name}>
      <div class="stack">
        <h3 class="row">
          ${isFallback ? "Bearer token" : name}
          ${connection.has(source, name) ? html`<span class="badge success">Set</span>` : nothing}
        </h3>
        <p class="muted">${isFallback ? "The description declares no scheme. Give a token if the API takes one." : about}</p>
      </div>
      <div class="stack">${inputs}</div>
    </div>`;
}

function partsFor(
  scheme: SecurityScheme,
  part: (key: Part, label: string, placeholder?: string) => TemplateResult,
): [about: string, inputs: TemplateResult] {
  const notHere = (why: string): TemplateResult => html`<p class="notice">${why} The exported server can.</p>`;
  switch (scheme.type) {
    case "mutualTLS":
      return ["A client certificate.", notHere("A page cannot present a certificate of its choice.")];
    case "apiKey": {
      const about = `A key in the ${scheme.in === "query" ? "query parameter" : scheme.in} ${scheme.name}.`;
      return [
        about,
        scheme.in === "cookie" ? notHere("A page cannot set a call's cookies.") : part("accessToken", "API key"),
      ];
    }
    case "http":
      return scheme.scheme === "basic"
        ? [
            "HTTP Basic authentication.",
            html`<div class="pair">${part("username", "User name")}${part("password", "Password")}</div>`,
          ]
        : [`A ${scheme.scheme} token in the Authorization header.`, part("accessToken", "Token")];
    default:
      return [
        `${scheme.type === "oauth2" ? "OAuth 2.0" : "OpenID Connect"}. Give an access token, or a client that can get one.`,
        html`${part("accessToken", "Access token")}
          <div class="pair">${part("clientId", "Client ID")}${part("clientSecret", "Client secret")}</div>
          ${part("tokenUrl", "Token URL", scheme.type === "oauth2" ? scheme.tokenUrl : undefined)}`,
      ];
  }
}
