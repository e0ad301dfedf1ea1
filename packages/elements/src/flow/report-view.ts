import { html, nothing, type TemplateResult } from "lit";
import { inPageWords } from "../views/words.ts";

const LIST = /^(.*:)\n((?:- .*\n?)+)/gm;

/** What a run says in words. Its lists, which are of the writes that it made, stand apart. */
export function reportView(text: string, tone: string, title?: TemplateResult): TemplateResult {
  const lines = inPageWords(text.replace(LIST, "")).split("\n").filter(Boolean);
  const listView = ([, heading, items = ""]: string[]): TemplateResult => html`
    <div class="notice warning report">
      <p>${heading}</p>
      <ul>${Array.from(items.matchAll(/^- (.*)/gm), ([, item]) => html`<li>${item}</li>`)}</ul>
    </div>`;
  return html`
    ${title || lines.length > 0 ? html`<div class="notice report ${tone}">${title}${lines.map(lineView)}</div>` : nothing}
    ${Array.from(text.matchAll(LIST), listView)}`;
}

function lineView(line: string): TemplateResult {
  const [, label, value] = /^(Criterion not met:|Request:|Response:| ) (.*)/.exec(line) ?? [];
  return value ? html`<p><span class="muted">${label}</span> <code>${value}</code></p>` : html`<p>${line}</p>`;
}
