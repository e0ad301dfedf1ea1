import { reformatJson, stringifyJson } from "@toolweft/manifest";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { download } from "../download.ts";
import { figure } from "./words.ts";

const MOST_SHOWN = 100_000;
const MOST_COLOURED = 30_000;
const JSON_TOKEN = /("(?:[^"\\\n]|\\.)*":?|-?\d[\d.eE+-]*|\btrue\b|\bfalse\b|\bnull\b)/;

/** Text, or any JSON value, as a block that scrolls. JSON is indented and coloured. `label` names the block. */
export function codeView(content: unknown, label: string): TemplateResult {
  return html`${guard([content, label], () => blockView(content, label))}`;
}

function blockView(content: unknown, label: string): TemplateResult {
  const json = typeof content === "string" ? indented(content) : stringifyJson(content, 2);
  const text = json ?? String(content);
  const save = (): void => download(`${label.toLowerCase().replace(/\W+/g, "-")}.${json ? "json" : "txt"}`, text);
  const shown = json && text.length <= MOST_COLOURED ? coloured(text) : text.slice(0, MOST_SHOWN);
  return html`
    <div class="code">
      <pre tabindex="0" role="group" aria-label=${label}>${shown}</pre>
      ${navigator.clipboard ? html`<button class="button copy" @click=${copier(text)}>Copy</button>` : nothing}
    </div>
    ${
      text.length > MOST_SHOWN
        ? html`<p class="row muted small">These are the first ${figure(MOST_SHOWN)} of ${figure(text.length)} characters.
            <button class="button quiet" @click=${save}>Save all</button></p>`
        : nothing
    }`;
}

function indented(text: string): string | undefined {
  try {
    return /^\s*[{[]/.test(text) ? reformatJson(text, 2).text : undefined;
  } catch {
    return undefined;
  }
}

function coloured(json: string): unknown[] {
  return json.split(JSON_TOKEN).map((piece, index) => {
    const kind = piece.endsWith(":") ? "key" : piece.startsWith('"') ? "string" : "literal";
    return index % 2 === 0 || kind === "key" ? piece : html`<span class=${kind}>${piece}</span>`;
  });
}

function copier(text: string): (event: Event) => Promise<void> {
  return async ({ target }) => {
    const button = target as HTMLElement;
    button.textContent = await navigator.clipboard.writeText(text).then(
      () => "Copied",
      () => "Not allowed",
    );
    setTimeout(() => button.replaceChildren("Copy"), 1500);
  };
}
