import { errorResult, messageOf, own, type PlainObject, type Workflow } from "@toolweft/manifest";
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../define.ts";
import "../form/schema-form.ts";
import { shared } from "../styles/index.ts";
import type { ApiTie } from "../tie.ts";
import { chartOf } from "./chart.ts";
import { statusStyles } from "./status.ts";
import "./graph-view.ts";
import type { GraphView } from "./graph-view.ts";
import { type Drawing, isDrawable, layOut } from "./layout.ts";
import { runStatusView, runView } from "./run-view.ts";
import { type Opened, stepView } from "./step-view.ts";
import { Trace } from "./trace.ts";
import { workflowStyles } from "./workflow-styles.ts";

/** One of some workflows: its inputs, its graph, and its run or one of its steps. */
export class WorkflowView extends LitElement {
  static override styles = [shared, statusStyles, workflowStyles];

  @property({ attribute: false }) accessor api!: ApiTie;
  @property({ attribute: false }) accessor workflows: readonly Workflow[] = [];
  @property({ attribute: false }) accessor chosen: string | undefined;
  @state() private accessor trace: Trace | undefined;
  @state() private accessor opened: Opened | undefined;
  private shown!: { workflow: Workflow; json: string; drawing?: Drawing };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.trace?.cancel();
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    if (!changes.has("workflows") && !changes.has("chosen")) return;
    const isChosen = (workflow: Workflow): boolean => [workflow.name, idOf(workflow)].includes(this.chosen ?? "");
    const workflow = this.workflows.find(isChosen) ?? (this.workflows[0] as Workflow);
    // The API element compiles anew at many changes, and a run outlasts those that leave its workflow as it is.
    const json = JSON.stringify(workflow);
    if (json === this.shown?.json) return;
    const chart = chartOf(workflow);
    this.shown = { workflow, json, drawing: isDrawable(chart) ? layOut(chart) : undefined };
    this.trace?.cancel();
    this.trace = this.opened = undefined;
  }

  protected override render(): TemplateResult {
    const { trace, opened, open } = this;
    const { workflow, drawing } = this.shown;
    const isRunning = trace?.status === "running";
    return html`
      <header>
        <div>
          <h2 class="row">${idOf(workflow)} <span class="badge accent">Workflow</span></h2>
          <p class="muted">${workflow.description}</p>
        </div>
        ${this.workflows.length > 1 ? this.chooser(isRunning) : nothing}
      </header>
      <div class="panes">
        <div class="inputs stack">
          <h3>Inputs</h3>
          <toolweft-form .schema=${workflow.inputSchema} action="Run" ?busy=${isRunning}
            @run=${({ detail }: CustomEvent<PlainObject>) => this.run(detail)} @cancel=${() => trace?.cancel()}></toolweft-form>
          <p class="row status" role="status">${runStatusView(trace)}</p>
        </div>
        <toolweft-graph .drawing=${drawing} .state=${{ trace, opened, open }}></toolweft-graph>
        <section class="outcome" tabindex="-1" aria-label=${opened ? `Step ${opened.stepId}` : "Run"}
          @keydown=${({ key }: KeyboardEvent) => key === "Escape" && this.close()}>
          ${opened ? stepView(workflow, opened, { trace, open, close: this.close }) : runView(trace, open)}
        </section>
      </div>`;
  }

  private chooser(isRunning: boolean): TemplateResult {
    const choose = ({ target }: Event): void => {
      this.chosen = (target as HTMLSelectElement).value;
    };
    return html`
      <select aria-label="Workflow" ?disabled=${isRunning} @change=${choose}>
        ${this.workflows.map(
          (workflow) =>
            html`<option value=${workflow.name} .selected=${workflow.name === this.shown.workflow.name}>${idOf(workflow)}</option>`,
        )}
      </select>`;
  }

  private async run(inputs: PlainObject): Promise<void> {
    const trace = new Trace(this.shown.workflow, () => this.requestUpdate());
    [this.trace, this.opened] = [trace, undefined];
    const running = this.api.callTool(trace.workflow.name, inputs, {
      signal: trace.signal,
      onStepStart: (step) => trace.begin(step),
      onStep: (event) => trace.settle(event),
    });
    trace.end(await running.catch((error: unknown) => errorResult(messageOf(error))));
  }

  private readonly open = async (step: Opened): Promise<void> => {
    const isOtherStep = step.flow !== this.opened?.flow || step.stepId !== this.opened.stepId;
    this.opened = step;
    await this.updateComplete;
    const pane = this.renderRoot.querySelector<HTMLElement>(".outcome");
    if (!isOtherStep || !pane) return;
    pane.scrollTop = 0;
    pane.focus({ preventScroll: true });
    pane
      .querySelector("h3")
      ?.scrollIntoView({ block: pane.getBoundingClientRect().top > innerHeight / 2 ? "center" : "nearest" });
  };

  private readonly close = (): void => {
    this.renderRoot.querySelector<GraphView>("toolweft-graph")?.focusOnOpened();
    this.opened = undefined;
  };
}

const idOf = ({ flows, entry, name }: Workflow): string => own(flows, entry)?.workflowId ?? name;

define("toolweft-workflow-view", WorkflowView);
