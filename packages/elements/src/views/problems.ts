import type { Problem } from "@toolweft/manifest";
import { html, nothing, type TemplateResult } from "lit";
import { figure, inPageWords } from "./words.ts";

const MOST_PROBLEMS = 50;
const SEVERITIES = { error: ["Error", "danger"], warning: ["Warning", "warning"], info: ["Note", ""] } as const;

/** Each with its file, its line and the way to mend it, in the order given. */
export function problemsView(problems: readonly Problem[]): TemplateResult {
  return html`<ul class="problems">${problems.map(problemView)}</ul>`;
}

export const isError = ({ severity }: Problem): boolean => severity === "error";

/** For a place that has no room for all: errors first, and then how many are not shown. */
export function worstProblemsView(problems: readonly Problem[]): TemplateResult {
  const listed = problems
    .toSorted((first, second) => Number(isError(second)) - Number(isError(first)))
    .slice(0, MOST_PROBLEMS);
  const more = problems.length - listed.length;
  return html`${problemsView(listed)} ${more > 0 ? html`<p class="muted">And ${figure(more)} more.</p>` : nothing}`;
}

/** `file:line`, where a file of the page's own site goes by its path. */
export function placeOf({ file, line }: Problem): string {
  const name = file?.startsWith(`${location.origin}/`) ? file.slice(location.origin.length + 1) : file;
  return name ? `${name}${line ? `:${line}` : ""}` : line ? `Line ${line}` : "";
}

function problemView(problem: Problem): TemplateResult {
  const { severity, message, fix, leftOut, code } = problem;
  const [label, tone] = SEVERITIES[severity];
  const place = placeOf(problem);
  return html`
    <li>
      <p class="row">
        <span class="badge ${tone}">${label}</span>
        ${place ? html`<code>${place}</code>` : nothing}
        <code class="muted tag">${code}</code>
      </p>
      <p>${message}</p>
      ${fix ? html`<p class="muted">${inPageWords(fix)}</p>` : nothing}
      ${leftOut && !message.includes(leftOut) ? html`<p class="muted">Left out: <code>${leftOut}</code></p>` : nothing}
    </li>`;
}
