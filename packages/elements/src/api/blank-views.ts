import { type CSSResult, css, html, type TemplateResult } from "lit";
import type { ApiState } from "../tie.ts";
import { worstProblemsView } from "../views/problems.ts";

interface Actions {
  open(files: File[]): void;
  /** Set for a description that the page chose, which a visitor does not replace. */
  retry?: () => void;
}

/** The element while it has no API to show. */
export function blankView({ status, problems }: ApiState, { open, retry }: Actions): TemplateResult {
  if (status === "loading") {
    return html`<div class="card empty blank" role="status"><span class="spinner muted"></span><p>Reading the description…</p></div>`;
  }
  const take = (files: FileList | null | undefined): void => {
    if (files?.length) open([...files]);
  };
  const picker = (label: string, tone: string): TemplateResult => html`
    <label class="button ${tone}">
      ${label}<input class="unseen" type="file" multiple @change=${({ target }: Event) => take((target as HTMLInputElement).files)}>
    </label>`;
  const onDrag = (event: DragEvent): void => {
    if (retry) return;
    event.preventDefault();
    (event.currentTarget as Element).classList.toggle("over", event.type === "dragover");
  };
  const onDrop = (event: DragEvent): void => {
    onDrag(event);
    if (!retry) take(event.dataTransfer?.files);
  };

  const failed = html`
    <div class="stack failed" role="alert">
      <h2>The description could not be opened</h2>
      ${worstProblemsView(problems)}
      <p>${retry ? html`<button class="button" @click=${retry}>Try again</button>` : picker("Choose files", "")}</p>
    </div>`;
  const empty = html`
    <div class="empty blank">
      <h2>Open an API description</h2>
      <p>Drop OpenAPI and Arazzo documents here, with the files that they refer to. They stay in this page.</p>
      ${picker("Choose files", "primary")}
    </div>`;
  return html`
    <div class="card" @dragover=${onDrag} @dragleave=${onDrag} @drop=${onDrop}>
      ${status === "failed" ? failed : empty}
    </div>`;
}

export const blankStyles: CSSResult = css`
  .blank { min-height: 20em; }
  .blank .spinner { font-size: 1.5em; }
  .blank .button { margin-top: 12px; }
  .failed { padding: 24px; --_gap: 18px; }
  .over { border-color: var(--_accent); background: color-mix(in srgb, var(--_accent) 6%, var(--_background)); }
  label.button { position: relative; gap: 0; }
  label.button:has(:focus-visible) { outline: 2px solid var(--_accent); outline-offset: 1px; }
`;
