import type { StepEvent } from "@toolweft/manifest";
import { html, nothing, type TemplateResult } from "lit";
import { codeView } from "./code.ts";
import { counted } from "./words.ts";

export type ShownRequest = NonNullable<StepEvent["request"]>;

const METHOD_TONES: Record<string, string> = {
  GET: "accent",
  POST: "success",
  PUT: "warning",
  PATCH: "warning",
  DELETE: "danger",
};

export function methodView(method: string): TemplateResult {
  return html`<span class="badge method ${METHOD_TONES[method] ?? ""}">${method}</span>`;
}

export function statusView(status: number): TemplateResult {
  return html`<span class="badge ${status < 300 ? "success" : status < 400 ? "warning" : "danger"}">${status}</span>`;
}

/** A request whose credentials are already masked. */
export function requestView({ method, url, headers, body }: ShownRequest): TemplateResult {
  return html`
    <div class="stack message">
      <p class="route">${methodView(method)}<code>${url}</code></p>
      ${headersView(headers)} ${body ? codeView(body, "Request body") : nothing}
    </div>`;
}

export function responseView({ status, headers, body }: NonNullable<StepEvent["response"]>): TemplateResult {
  return html`
    <div class="stack message">
      <p>${statusView(status)}</p>
      ${foldedHeadersView(headers)} ${body === undefined ? nothing : codeView(body, "Response body")}
    </div>`;
}

export function foldedHeadersView(headers: Record<string, string>): TemplateResult | typeof nothing {
  const count = Object.keys(headers).length;
  if (count === 0) return nothing;
  return html`<details><summary class="small">${counted(count, "header")}</summary>${headersView(headers)}</details>`;
}

function headersView(headers: Record<string, string>): TemplateResult | typeof nothing {
  const rows = Object.entries(headers).map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`);
  return rows.length > 0 ? html`<dl class="headers mono">${rows}</dl>` : nothing;
}
