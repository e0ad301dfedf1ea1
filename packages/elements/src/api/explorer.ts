import { html, LitElement, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { define } from "../define.ts";
import { filterRows } from "../model/filter-rows.ts";
import type { Row, RowKind } from "../model/rows.ts";
import { shared } from "../styles/index.ts";
import { emptyView } from "../views/empty.ts";
import { counted, figure } from "../views/words.ts";
import { budgetView } from "./budget-view.ts";
import { explorerStyles } from "./explorer-styles.ts";
import "./row-list.ts";
import type { RowList } from "./row-list.ts";
import "./trial.ts";
import type { View } from "./view.ts";

const KINDS: [RowKind, string][] = [
  ["tool", "Tools"],
  ["workflow", "Workflows"],
  ["resource", "Resources"],
];

/** The list with its search, beside the budget or one row. A narrow element shows one of the two at a time. */
class Explorer extends LitElement {
  static override styles = [shared, explorerStyles];

  @property({ attribute: false }) accessor view!: View;
  @state() private accessor query = "";
  @state() private accessor kind = "";
  @state() private accessor opened: Pick<Row, "kind" | "key"> | "budget" | undefined;
  private filtered: { from: readonly Row[]; by: string; rows: readonly Row[] } | undefined;

  private get found(): readonly Row[] {
    const [from, by] = [this.view.survey.rows, `${this.kind} ${this.query}`];
    if (this.filtered?.from !== from || this.filtered.by !== by) {
      const ofKind = from.filter(({ kind }) => kind === this.kind);
      this.filtered = { from, by, rows: filterRows(ofKind.length > 0 ? ofKind : from, this.query) };
    }
    return this.filtered.rows;
  }

  private get list(): RowList | null {
    return this.renderRoot.querySelector("toolweft-row-list");
  }

  protected override render(): TemplateResult {
    const { view, opened, found } = this;
    const { workspace, survey } = view;
    if (survey.rows.length === 0) {
      return emptyView("No tools", "The description has no operation that an agent could be offered.");
    }
    const current =
      typeof opened === "object"
        ? survey.rows.find(({ kind, key }) => kind === opened.kind && key === opened.key)
        : undefined;
    const selected = workspace.selectedAmong(survey.rows);
    const budget = survey.budgetOf(selected);
    const tone = survey.isDone && budget.warnings.length > 0 ? "warning" : "";
    return html`
      <div class="panes ${current || opened === "budget" ? "opened" : ""}">
        <div class="side">
          ${this.searchView()}
          <toolweft-row-list ?hidden=${found.length === 0} .rows=${found} .view=${view} .current=${current}
            @open-row=${({ detail }: CustomEvent<Row>) => this.show(detail)}></toolweft-row-list>
          <div class="empty" ?hidden=${found.length > 0}>
            <h3>Nothing matches</h3><p>Try fewer words, or a part of a name or a path.</p>
          </div>
          <button class="total" @click=${() => this.show("budget")}>
            <span>Token budget</span>
            <span class="badge ${tone}">${survey.isDone ? `≈ ${figure(budget.estimatedTokens)}` : "Counting…"}</span>
          </button>
        </div>
        <div class="detail" tabindex="0" role="group" aria-label=${current?.name ?? "Token budget"}>
          <button class="button quiet back" @click=${this.back}>← All tools</button>
          ${
            current
              ? keyed(
                  `${current.kind} ${current.key}`,
                  html`<toolweft-trial .view=${view} .row=${current}></toolweft-trial>`,
                )
              : budgetView(view, selected, budget, (row) => this.show(row))
          }
        </div>
      </div>`;
  }

  private searchView(): TemplateResult {
    const { found, view } = this;
    const { workspace, survey } = view;
    const kinds = KINDS.filter(([kind]) => survey.rows.some((row) => row.kind === kind));
    const chosen = workspace.selectedAmong(found).length;
    const isAll = found.length === survey.rows.length;
    return html`
      <div class="search">
        <input type="search" aria-label="Search tools" placeholder="Search" autocomplete="off" autocapitalize="off"
          spellcheck="false" .value=${live(this.query)} @keydown=${this.onSearchKey}
          @input=${({ target }: Event) => (this.query = (target as HTMLInputElement).value)}>
        ${
          kinds.length > 1
            ? html`<select aria-label="Kind" @change=${({ target }: Event) => (this.kind = (target as HTMLSelectElement).value)}>
                <option value="">All</option>
                ${kinds.map(([kind, label]) => html`<option value=${kind} .selected=${kind === this.kind}>${label}</option>`)}
              </select>`
            : nothing
        }
      </div>
      <div class="tally muted small">
        <label>
          <input type="checkbox" aria-label=${isAll ? "Select all" : "Select all matches"} ?disabled=${found.length === 0}
            .checked=${live(chosen > 0 && chosen === found.length)} .indeterminate=${live(chosen > 0 && chosen < found.length)}
            @change=${() => workspace.select(found, chosen < found.length)}>
        </label>
        <span role="status">
          ${isAll ? `${figure(chosen)} of ${figure(found.length)}` : `${counted(found.length, "result")}, ${figure(chosen)}`} selected
        </span>
        <span aria-hidden="true">Tokens</span>
      </div>`;
  }

  private onSearchKey(event: KeyboardEvent): void {
    const [first] = this.found;
    if (!first || event.isComposing || (event.key !== "ArrowDown" && event.key !== "Enter")) return;
    event.preventDefault();
    if (event.key === "Enter") void this.show(first);
    else void this.list?.focusRow(0);
  }

  private async show(what: Row | "budget"): Promise<void> {
    this.opened = what;
    await this.updateComplete;
    const detail = this.renderRoot.querySelector<HTMLElement>(".detail");
    detail?.scrollTo(0, 0);
    // The button that had the focus may have gone with the budget, or with the list in a narrow element.
    if ((this.shadowRoot?.activeElement as HTMLElement | null)?.offsetParent == null) detail?.focus();
  }

  private async back(): Promise<void> {
    this.opened = undefined;
    await this.updateComplete;
    await this.list?.focusRow();
  }
}

define("toolweft-explorer", Explorer);
