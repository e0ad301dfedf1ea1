import type { StepEvent, ToolResult } from "@toolweft/manifest";
import { html, nothing, type TemplateResult } from "lit";
import { codeView } from "../views/code.ts";
import { emptyView } from "../views/empty.ts";
import { statusView } from "../views/messages.ts";
import { counted } from "../views/words.ts";
import { reportView } from "./report-view.ts";
import { duration, STATUS, statusIcon } from "./status.ts";
import type { Opened } from "./step-view.ts";
import type { Trace } from "./trace.ts";

const MOST_LISTED = 100;

export function runStatusView(trace: Trace | undefined): TemplateResult | typeof nothing {
  if (!trace) return nothing;
  const { status, current, durationMs } = trace;
  const last = trace.events.at(-1);
  if (status !== "running") {
    const time = `${status === "succeeded" ? "in" : "after"} ${duration(durationMs)}`;
    return html`${statusIcon(status)} <span>${STATUS[status].words} ${time}</span>`;
  }
  const now = last && trace.of(last)?.status === "waiting" && current?.stepId === last.stepId ? "waiting" : "running";
  return html`${statusIcon(now)} <span>${STATUS[now].words} ${current?.stepId}</span>`;
}

/** What a run has answered, and its attempts in the order in which they ended. */
export function runView(trace: Trace | undefined, open: (step: Opened) => void): TemplateResult {
  if (!trace) {
    return emptyView(
      "Not run yet",
      "Steps light up as they run. Open one to see its request, response, criteria and outputs.",
    );
  }
  const { events } = trace;
  const listed = events.slice(-MOST_LISTED);
  return html`
    <div class="stack parts">
      <section class="stack">
        <h3>Run</h3>
        ${failureView(trace)}
        ${listed.length < events.length ? html`<p class="muted small">The last ${MOST_LISTED} of ${counted(events.length, "attempt")}.</p>` : nothing}
        ${listed.length > 0 ? html`<ol class="log">${listed.map((event) => attemptView(event, trace, open))}</ol>` : nothing}
        ${listed.length === 0 && !trace.result ? html`<p class="muted">Waiting for the first step…</p>` : nothing}
      </section>
      ${answerView(trace)}
    </div>`;
}

function attemptView(event: StepEvent, trace: Trace, open: (step: Opened) => void): TemplateResult {
  const { flow, stepId, attempt, response, durationMs } = event;
  const status = trace.statusOf(event);
  return html`
    <li>
      <button type="button" @click=${() => open({ flow, stepId, event })}>
        ${statusIcon(status)}
        <span class="name">${stepId} ${attempt > 1 ? html`<span class="muted">attempt ${attempt}</span>` : nothing}</span>
        <span class="unseen">${STATUS[status].words}</span>
        ${response ? statusView(response.status) : nothing}
        <span class="muted small time">${duration(durationMs)}</span>
      </button>
    </li>`;
}

function answerView({ result }: Trace): TemplateResult | typeof nothing {
  if (!result || result.isError) return nothing;
  const outputs = result.structuredContent ?? {};
  // The first line holds the outputs, and any others say what is unusual about the run.
  return html`
    <section class="stack">
      <h3>Outputs</h3>
      ${Object.keys(outputs).length > 0 ? codeView(outputs, "Outputs") : html`<p class="muted">It has no outputs.</p>`}
      ${reportView(afterFirstLine(textOf(result)), "warning")}
    </section>`;
}

function failureView({ result, status }: Trace): TemplateResult | typeof nothing {
  if (!result?.isError) return nothing;
  const { words, tone } = STATUS[status];
  const { stepId } = (result._meta?.["toolweft/failure"] ?? {}) as { stepId?: string };
  // The first line tells the way to that step, which the graph shows.
  const text = stepId ? afterFirstLine(textOf(result)) : textOf(result);
  return reportView(text, tone, html`<strong>${words}${stepId ? ` at ${stepId}` : ""}</strong>`);
}

const textOf = ({ content }: ToolResult): string =>
  content.map((block) => (block.type === "text" ? block.text : "")).join("\n");

const afterFirstLine = (text: string): string => text.split("\n").slice(1).join("\n");
