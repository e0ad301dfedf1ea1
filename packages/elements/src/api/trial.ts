import { type Operation, type PlainObject, stringifyJson, type ToolDefinition } from "@toolweft/manifest";
import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../define.ts";
import "../form/schema-form.ts";
import type { SchemaForm } from "../form/schema-form.ts";
import { type Attempt, attempt } from "../model/attempt.ts";
import type { Row } from "../model/rows.ts";
import { shared } from "../styles/index.ts";
import { codeView } from "../views/code.ts";
import { methodView } from "../views/messages.ts";
import { counted } from "../views/words.ts";
import { attemptView } from "./attempt-view.ts";
import type { View } from "./view.ts";

const NO_ARGUMENTS = { type: "object" };
const ACTIONS = { tool: "Call tool", workflow: "Run workflow", resource: "Read resource" };

/** One row in full, with a form to try it. */
class Trial extends LitElement {
  static override styles = [
    shared,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 20px; }
      :host > :is(.part, details) { padding-top: 18px; border-top: 1px solid var(--_border); }
      .summary { --_gap: 8px; }
      h3.mono { font-size: 1.1em; }
      .notice.row { justify-content: space-between; padding-block: 6px; }
      .steps li + li { margin-top: 6px; }
      .steps details > div { margin-bottom: 12px; padding-inline-start: 16px; }
    `,
  ];

  @property({ attribute: false }) accessor view!: View;
  @property({ attribute: false }) accessor row!: Row;
  @state() private accessor latest: Attempt | undefined;
  @state() private accessor running: AbortController | undefined;
  @state() private accessor showsDefinition = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // Nobody could cancel it any more.
    this.running?.abort();
  }

  protected override render(): TemplateResult {
    const { row, latest, running } = this;
    const { catalogue } = this.view.survey;
    const workflow = catalogue.workflows.find(({ name }) => name === row.name);
    const resource = catalogue.resources.find(({ uri }) => uri === row.name);
    const tool = row.kind === "tool" ? catalogue.tool(row.name) : undefined;
    const definition = workflow ?? tool;
    if (!definition && !resource) {
      return html`${this.summaryView()}<p class="notice danger">This operation is broken. Problems says why.</p>`;
    }
    const operations = workflow
      ? Object.values(workflow.operations)
      : [tool?.operation ?? resource?.operation ?? []].flat();
    return html`
      ${this.summaryView()} ${this.needsView(operations)}
      <toolweft-form class="part" .schema=${definition?.inputSchema ?? NO_ARGUMENTS} action=${ACTIONS[row.kind]}
        ?busy=${running !== undefined} @run=${({ detail }: CustomEvent<PlainObject>) => this.start(detail, false)}
        @cancel=${() => running?.abort()}>
        ${workflow || running ? nothing : html`<button class="button" @click=${this.preview}>Preview request</button>`}
      </toolweft-form>
      ${latest ? attemptView(latest) : nothing}
      <span class="unseen" role="status">${latest?.result ? `The call ${latest.result.isError ? "failed" : "succeeded"}.` : ""}</span>
      ${definition ? this.definitionView(definition) : nothing}`;
  }

  private summaryView(): TemplateResult {
    const { name, description, operation, annotations } = this.row;
    const tokens = this.view.survey.tokens.get(this.row);
    const [effect, tone] = annotations.readOnlyHint
      ? ["Read-only", ""]
      : annotations.destructiveHint
        ? ["Destructive", "danger"]
        : ["Writes", "warning"];
    return html`
      <div class="stack summary">
        <div class="row">
          <h3 class="mono">${name}</h3><span class="badge ${tone}">${effect}</span>
          ${tokens === undefined ? nothing : html`<span class="muted small">${counted(tokens, "token")}</span>`}
        </div>
        <p>${description}</p>
        ${operation ? html`<p class="route">${methodView(operation.method)}<code class="muted">${operation.path}</code></p>` : nothing}
      </div>`;
  }

  /** Says so before a call that has none of the credentials that it needs. */
  private needsView(operations: Operation[]): TemplateResult | typeof nothing {
    const { connection } = this.view.workspace;
    const unmet = operations.filter(({ source, security }) => {
      const ways = security.map((way) => Object.keys(way));
      return (
        ways.length > 0 && ways.every((way) => way.length > 0 && !way.some((scheme) => connection.has(source, scheme)))
      );
    });
    if (unmet.length === 0) return nothing;
    const needs = unmet.map(({ security }) => security.map((way) => Object.keys(way).join(" and ")).join(" or "));
    const show = () => this.dispatchEvent(new Event("show-credentials", { bubbles: true, composed: true }));
    return html`
      <p class="notice row">
        <span>It needs a credential: ${[...new Set(needs)].join("; ")}.</span>
        <button class="button quiet" @click=${show}>Enter credentials</button>
      </p>`;
  }

  private definitionView({ name, description, inputSchema }: ToolDefinition): TemplateResult {
    return html`
      <details @toggle=${({ target }: Event) => (this.showsDefinition = (target as HTMLDetailsElement).open)}>
        <summary>What the model reads</summary>
        ${this.showsDefinition ? codeView(stringifyJson({ name, description, inputSchema }), "Definition") : nothing}
      </details>`;
  }

  private async preview(): Promise<void> {
    const args = await this.renderRoot.querySelector<SchemaForm>("toolweft-form")?.read();
    if (args) await this.start(args, true);
  }

  private async start(args: PlainObject, isPreview: boolean): Promise<void> {
    if (this.running) return;
    const controller = new AbortController();
    if (!isPreview) this.running = controller;
    const onProgress = (latest: Attempt): void => {
      this.latest = latest;
    };
    onProgress({ steps: [] });
    await attempt(this.row, args, {
      connection: this.view.workspace.connection,
      signal: controller.signal,
      isPreview,
      onProgress,
    });
    if (!isPreview) this.running = undefined;
    await this.updateComplete;
    [...this.renderRoot.querySelectorAll(".outcome")].at(-1)?.scrollIntoView({ block: "nearest" });
  }
}

define("toolweft-trial", Trial);
