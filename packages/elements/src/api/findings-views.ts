import type { LeftOut } from "@toolweft/core";
import type { Problem } from "@toolweft/manifest";
import { html, nothing, type TemplateResult } from "lit";
import { emptyView } from "../views/empty.ts";
import { problemsView } from "../views/problems.ts";
import { figure } from "../views/words.ts";

interface Paging {
  limit: number;
  showMore(): void;
}

function moreView(count: number, { limit, showMore }: Paging): TemplateResult | typeof nothing {
  if (count <= limit) return nothing;
  return html`<p class="row muted">${figure(limit)} of ${figure(count)} <button class="button" @click=${showMore}>Show more</button></p>`;
}

export function leftOutView(all: LeftOut[], paging: Paging): TemplateResult {
  if (all.length === 0) return emptyView("Nothing was left out", "Every operation is a tool or a resource.");
  const line = ({ name, reason }: LeftOut): TemplateResult => {
    const why = reason.replace(`${name} is left out: `, "").replace(/^it /, "It ");
    return html`<li><code>${name}</code><p class="muted">${why}</p></li>`;
  };
  return html`
    <div class="stack">
      <p class="muted">An agent is not offered these.</p>
      <ul class="left-out">${all.slice(0, paging.limit).map(line)}</ul>
      ${moreView(all.length, paging)}
    </div>`;
}

export function problemListView(all: Problem[], isDone: boolean, paging: Paging): TemplateResult {
  if (all.length > 0)
    return html`<div class="stack">${problemsView(all.slice(0, paging.limit))}${moreView(all.length, paging)}</div>`;
  return isDone
    ? emptyView("No problems", "The documents were read without an error or a warning.")
    : emptyView("Still checking", "The tools' schemas are being read.");
}
