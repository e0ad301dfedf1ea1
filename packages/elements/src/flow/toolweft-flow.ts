import { html, LitElement, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../define.ts";
import { shared, theme } from "../styles/index.ts";
import { API_CHANGE, type ApiTie } from "../tie.ts";
import { emptyView } from "../views/empty.ts";
import { isError, worstProblemsView } from "../views/problems.ts";
import { counted } from "../views/words.ts";
import { flowStyles } from "./flow-styles.ts";

/** Draws and runs the workflows of the `<toolweft-api>` that it is tied to. */
export class ToolweftFlow extends LitElement {
  static override styles = [theme, shared, flowStyles];

  /** Adds this document to the tied element, and shows its workflows alone. */
  @property({ attribute: "arazzo-url" }) accessor arazzoUrl: string | undefined;
  /** The id of a `<toolweft-api>`. Default: the first one. */
  @property() accessor for: string | undefined;
  /** The `workflowId` or tool name to show first. */
  @property() accessor workflow: string | undefined;
  @state() private accessor view: "unwanted" | "loading" | "ready" | "failed" = "unwanted";

  private tie: { api?: ApiTie; url?: string } = {};
  private root?: Document | ShadowRoot;
  private readonly refresh = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    // The API element may come later, or be replaced.
    this.root = this.getRootNode() as Document | ShadowRoot;
    this.root.addEventListener(API_CHANGE, this.refresh);
    customElements.whenDefined("toolweft-api").then(this.refresh);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.root?.removeEventListener(API_CHANGE, this.refresh);
    this.refresh();
  }

  protected override willUpdate(): void {
    const found = this.for ? this.root?.getElementById(this.for) : this.root?.querySelector("toolweft-api");
    const api = this.isConnected && found && "addArazzo" in found ? (found as ApiTie) : undefined;
    const [old, url] = [this.tie, this.arazzoUrl || undefined];
    if (old.api !== api || old.url !== url) {
      this.tie = { api, url };
      if (old.url) old.api?.removeArazzo(old.url);
      if (url) api?.addArazzo(url);
    }
    if (this.view === "unwanted" && (url || api?.state.workflows.length)) this.loadView();
  }

  private async loadView(): Promise<void> {
    this.view = "loading";
    this.view = await import("./workflow-view.ts").then(
      () => "ready",
      () => "failed",
    );
  }

  protected override render(): TemplateResult {
    return html`<section class="card" aria-label="Workflows">${this.content()}</section>`;
  }

  private content(): TemplateResult {
    const { api, url } = this.tie;
    if (!api) return emptyView("No API to run on", "Set this element's for attribute to the id of a <toolweft-api>.");
    const { status, arazzo } = api.state;
    const documents = url ? arazzo.filter(({ input }) => input === url) : arazzo;
    const workflows = url ? documents.flatMap((document) => document.workflows) : api.state.workflows;
    const problems = documents.flatMap((document) => document.problems);
    const isBroken = problems.some(isError);

    if (workflows.length > 0 && this.view === "ready") {
      return html`
        <toolweft-workflow-view .api=${api} .workflows=${workflows} .chosen=${this.workflow}></toolweft-workflow-view>
        ${
          problems.length > 0
            ? html`<details class="faults" ?open=${isBroken}>
                <summary>${counted(problems.length, isBroken ? "problem" : "warning")} in the Arazzo document</summary>${worstProblemsView(problems)}
              </details>`
            : nothing
        }`;
    }
    if (this.view === "failed") return emptyView("The graph could not be loaded", "Reload the page to try again.");
    if (workflows.length > 0 || status === "loading") {
      return html`<div class="empty" role="status"><span class="spinner accent"></span><p>Reading the workflows…</p></div>`;
    }
    if (problems.length > 0)
      return html`<div class="broken stack"><h2>No workflow can run</h2>${worstProblemsView(problems)}</div>`;
    if (url && status !== "ready")
      return emptyView("No description yet", "The workflows appear once their API is open.");
    return emptyView(
      "No workflows",
      "An Arazzo document chains an API's operations into single tools. Its workflows are drawn and run here.",
    );
  }
}

define("toolweft-flow", ToolweftFlow);

declare global {
  interface HTMLElementTagNameMap {
    "toolweft-flow": ToolweftFlow;
  }
}
