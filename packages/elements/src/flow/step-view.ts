import { type Exit, exitsOf } from "@toolweft/arazzo";
import {
  type CriterionResult,
  type FlowStep,
  own,
  type StepEvent,
  type StepStart,
  stringifyJson,
  type Workflow,
} from "@toolweft/manifest";
import { html, nothing, type TemplateResult } from "lit";
import { codeView } from "../views/code.ts";
import { requestView, responseView } from "../views/messages.ts";
import { counted, inPageWords } from "../views/words.ts";
import { detailOf } from "./chart.ts";
import { duration, STATUS, statusIcon } from "./status.ts";
import { stepOf, type Trace } from "./trace.ts";

/** A step, at one of its attempts or else at its latest. */
export type Opened = StepStart & { event?: StepEvent };

interface Context {
  trace?: Trace;
  open(step: Opened): void;
  close(): void;
}

type View = TemplateResult | typeof nothing;

const LONGEST_VALUE = 200;

export function stepView(workflow: Workflow, opened: Opened, { trace, open, close }: Context): View {
  const step = stepOf(workflow, opened);
  if (!step) return nothing;
  const steps = own(workflow.flows, opened.flow)?.steps ?? [];
  const { status: latest, attempts = [] } = trace?.of(opened) ?? {};
  const event = opened.event ?? attempts.at(-1);
  const status = event && event !== attempts.at(-1) ? trace?.statusOf(event) : latest;
  const choose = ({ target }: Event): void =>
    open({ ...opened, event: attempts[(target as HTMLSelectElement).selectedIndex] });
  return html`
    <div class="stack parts">
      <div class="stack">
        <div class="heading">
          <h3>${step.stepId}</h3>
          <span class="badge ${status ? STATUS[status].tone : ""}">${status ? STATUS[status].words : "Not run"}</span>
          ${event ? html`<span class="muted small">${duration(event.durationMs)}</span>` : nothing}
          <button type="button" class="button quiet" @click=${close}>Close</button>
        </div>
        ${event?.request ? nothing : html`<p><code>${detailOf(workflow, step)}</code></p>`}
        ${step.description ? html`<p class="muted">${step.description}</p>` : nothing}
        ${
          attempts.length > 1
            ? html`<select aria-label="Attempt" @change=${choose}>${attempts.map(
                (attempt, index) =>
                  html`<option .selected=${attempt === event}>Attempt ${index + 1} of ${attempts.length}: ${attempt.response?.status ?? attempt.outcome}</option>`,
              )}</select>`
            : nothing
        }
        ${event?.error ? html`<p class="notice danger lines">${inPageWords(event.error)}</p>` : nothing}
      </div>
      ${part("Request", event?.request && requestView(event.request))}
      ${part("Response", event?.response && responseView(event.response))}
      ${part("Criteria", criteriaView(step, event))}
      ${part("Outputs", outputsView(step, event))}
      ${part("Then", html`<ul class="facts">${exitsOf(step, steps[steps.indexOf(step) + 1]).map((exit) => exitView(exit, step))}</ul>`)}
    </div>`;
}

const part = (title: string, content: TemplateResult | undefined): View =>
  content ? html`<section class="stack"><h4>${title}</h4>${content}</section>` : nothing;

function criteriaView(step: FlowStep, event: StepEvent | undefined): TemplateResult | undefined {
  const rows = event?.criteria.length
    ? event.criteria.map(criterionView)
    : step.criteria.map(({ text }) => html`<li>${statusIcon(undefined)}<code>${text}</code></li>`);
  return rows.length > 0 ? html`<ul class="facts criteria">${rows}</ul>` : undefined;
}

function criterionView({ condition, passed, values, error }: CriterionResult): TemplateResult {
  const shown = (value: unknown): string => {
    const json = stringifyJson(value);
    return json.length > LONGEST_VALUE ? `${json.slice(0, LONGEST_VALUE)}…` : json;
  };
  return html`
    <li>
      ${statusIcon(passed ? "succeeded" : "failed")}
      <div>
        <p><span class="unseen">${passed ? "Met:" : "Not met:"}</span> <code>${condition}</code></p>
        ${Object.entries(values).map(([name, value]) => html`<p class="muted small"><code>${name}</code> was <code>${shown(value)}</code></p>`)}
        ${error ? html`<p class="muted small">${error}</p>` : nothing}
      </div>
    </li>`;
}

function outputsView(step: FlowStep, event: StepEvent | undefined): TemplateResult | undefined {
  const names = Object.keys(step.outputs);
  if (names.length === 0) return undefined;
  if (event?.outcome === "success") return codeView(event.outputs, "Step outputs");
  return html`<p class="muted">After a success: <code>${names.join(", ")}</code></p>`;
}

function exitView({ after, action, to }: Exit, step: FlowStep): TemplateResult {
  const target = to === "end" ? undefined : "flow" in to ? `the workflow ${to.flow}` : to.stepId;
  const first = target === step.stepId ? "" : `, running ${target} first`;
  const retry = `retry up to ${counted(action?.retryLimit ?? 1, "time")}${first}`;
  const does = action?.type === "retry" ? retry : target ? `go to ${target}` : "end the workflow";
  const conditions = action?.criteria.map(({ text }, index) => html` ${index > 0 ? "and" : "if"} <code>${text}</code>`);
  return html`<li><p><span class="muted">On ${after},</span> ${does}${conditions}</p></li>`;
}
