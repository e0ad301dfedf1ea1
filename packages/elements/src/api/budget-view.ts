import type { McpBudget } from "@toolweft/core";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Row } from "../model/rows.ts";
import { figure } from "../views/words.ts";
import type { View } from "./view.ts";

const COSTLIEST = 10;

/** What the selection costs, and which of its tools cost most. */
export function budgetView(
  view: View,
  selected: readonly Row[],
  budget: McpBudget,
  open: (row: Row) => void,
): TemplateResult {
  const { isDone } = view.survey;
  const { estimatedTokens, totalTools, consequentialCount, warnings } = budget;
  return html`
    <div class="stack budget">
      <div class="stack">
        <h3>Token budget</h3>
        <p class="muted">A model reads every selected tool's definition before it starts to work. Open a tool to try it.</p>
      </div>
      <dl class="figures">
        <div><dt class="muted">tokens</dt><dd>${isDone ? `~${figure(estimatedTokens)}` : "…"}</dd></div>
        <div><dt class="muted">${totalTools === 1 ? "tool" : "tools"}</dt><dd>${figure(totalTools)}</dd></div>
        <div><dt class="muted">can write</dt><dd>${figure(consequentialCount)}</dd></div>
      </dl>
      ${
        isDone && warnings.length > 0
          ? html`<p class="notice warning">
              ${warnings.join(" ").replace(/\d{4,}/g, (digits) => figure(Number(digits)))}
              Select fewer, or let the model search for them, as the server does for a large API.
            </p>`
          : nothing
      }
      ${isDone ? costliestView(view, selected, open) : html`<p class="row muted"><span class="spinner"></span>Counting tokens…</p>`}
    </div>`;
}

function costliestView(
  { workspace, survey }: View,
  selected: readonly Row[],
  open: (row: Row) => void,
): TemplateResult {
  const tokensOf = (row: Row): number => survey.tokens.get(row) ?? 0;
  const priced = selected.filter((row) => survey.tokens.has(row));
  const costliest = priced.sort((first, second) => tokensOf(second) - tokensOf(first)).slice(0, COSTLIEST);
  const [dearest] = costliest;
  if (!dearest) return html`<p class="muted">No tool is selected.</p>`;
  // Lines stay in their places, so the focus passes to the tool that moves up.
  const line = (row: Row): TemplateResult => html`
    <li>
      <label>
        <input type="checkbox" aria-label="Keep ${row.name}" .checked=${live(true)} @change=${() => workspace.select([row], false)}>
      </label>
      <button title=${row.name} @click=${() => open(row)}>${row.name}</button>
      <span class="bar" .style=${`width: ${(100 * tokensOf(row)) / tokensOf(dearest)}%`}></span>
      <span class="tokens muted">${figure(tokensOf(row))}</span>
    </li>`;
  return html`<div class="stack"><h4>Costliest tools</h4><ol class="costliest">${costliest.map(line)}</ol></div>`;
}
