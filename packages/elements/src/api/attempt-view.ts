import type { StepEvent } from "@toolweft/manifest";
import { html, nothing, type TemplateResult } from "lit";
import type { Attempt } from "../model/attempt.ts";
import { requestView, responseView } from "../views/messages.ts";
import { resultView } from "../views/result.ts";
import { inPageWords } from "../views/words.ts";

const MOST_STEPS = 100;

const partView = (title: string, content: unknown): TemplateResult =>
  html`<div class="stack part outcome" role="group" aria-label=${title}><h4>${title}</h4>${content}</div>`;

export function attemptView({ request, steps, result, durationMs }: Attempt): TemplateResult {
  const title = steps.length > MOST_STEPS ? `The last ${MOST_STEPS} steps` : "Steps";
  return html`
    ${request ? partView("Request", requestView(request)) : nothing}
    ${steps.length > 0 ? partView(title, html`<ol class="steps">${steps.slice(-MOST_STEPS).map(stepView)}</ol>`) : nothing}
    ${result ? partView("Result", resultView(result, durationMs)) : nothing}`;
}

function stepView({ stepId, attempt, outcome, request, response, error }: StepEvent): TemplateResult {
  const [word, tone] = outcome === "success" ? ["Done", "success"] : ["Failed", "danger"];
  return html`
    <li>
      <details>
        <summary><span class="badge ${tone}">${word}</span> <code>${stepId}</code>${attempt > 1 ? `, attempt ${attempt}` : ""}</summary>
        <div class="stack">
          ${request ? requestView(request) : html`<p class="muted">It sent no request of its own.</p>`}
          ${response ? responseView(response) : nothing}
          ${error ? html`<p class="notice danger">${inPageWords(error)}</p>` : nothing}
        </div>
      </details>
    </li>`;
}
