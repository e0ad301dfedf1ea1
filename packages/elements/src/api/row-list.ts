import { html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { define } from "../define.ts";
import type { Row } from "../model/rows.ts";
import { shared } from "../styles/index.ts";
import { methodView } from "../views/messages.ts";
import { figure } from "../views/words.ts";
import { ROW_EMS, rowListStyles } from "./row-list-styles.ts";
import type { View } from "./view.ts";

const SPARE_ROWS = 8;
const LEAST_IN_SIGHT = 16;
const PAGE_ROWS = 10;

/** Draws only the rows in sight, however many there are. One row is in the tab order, and arrow keys move that. */
export class RowList extends LitElement {
  static override styles = [shared, rowListStyles];

  @property({ attribute: false }) accessor view!: View;
  @property({ attribute: false }) accessor rows: readonly Row[] = [];
  @property({ attribute: false }) accessor current: Row | undefined;
  @state() private accessor first = 0;
  @state() private accessor inSight = LEAST_IN_SIGHT;
  @state() private accessor active = 0;
  private readonly resizes = new ResizeObserver(() => this.measure());

  async focusRow(index = this.active, control = "button"): Promise<void> {
    this.active = Math.max(0, Math.min(index, this.rows.length - 1));
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(`${control}[tabindex="0"]`)?.focus();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    if (!changes.has("rows") || !this.hasUpdated) return;
    this.active = 0;
    if (this.first > 0) this.renderRoot.firstElementChild?.scrollTo(0, 0);
    this.first = 0;
  }

  protected override render(): TemplateResult {
    const { rows, first, inSight, active } = this;
    const [start, end] = [Math.max(0, first - SPARE_ROWS), Math.min(rows.length, first + inSight + SPARE_ROWS)];
    const near = Array.from({ length: Math.max(0, end - start) }, (_, offset) => start + offset);
    // The active row keeps the focus when it is scrolled out of sight.
    const indexes = [...new Set([...near, active])].filter((index) => rows[index]).sort((a, b) => a - b);
    return html`
      <div class="scroller" @scroll=${this.measure}>
        <ul aria-label="Tools" .style=${`height: ${rows.length * ROW_EMS}em`} @keydown=${this.onKey}>
          ${repeat(
            indexes,
            (index) => index,
            (index) => this.rowView(rows[index] as Row, index),
          )}
        </ul>
      </div>`;
  }

  private rowView(row: Row, index: number): TemplateResult {
    const { workspace, survey } = this.view;
    const { kind, name, key, operation, description } = row;
    const isSelected = !workspace.unselected.has(key);
    const tokens = survey.tokens.get(row);
    const tabindex = index === this.active ? 0 : -1;
    return html`
      <li class=${isSelected ? "" : "off"} .style=${`top: ${index * ROW_EMS}em`} aria-posinset=${index + 1}
        aria-setsize=${this.rows.length} @focusin=${() => (this.active = index)}>
        <label>
          <input type="checkbox" tabindex=${tabindex} aria-label="Select ${name}" .checked=${live(isSelected)}
            @change=${() => workspace.select([row], !isSelected)}>
        </label>
        <button tabindex=${tabindex} aria-current=${row === this.current} title=${description}
          @click=${() => this.dispatchEvent(new CustomEvent("open-row", { detail: row }))}>
          <span class="name mono">${name}</span>
          <span class="tokens muted small">${tokens === undefined ? "" : figure(tokens)}</span>
          <span class="about muted small">
            ${operation && kind === "tool" ? methodView(operation.method) : html`<span class="badge">${kind}</span>`}
            ${operation?.path ?? description}
          </span>
        </button>
      </li>`;
  }

  private measure(): void {
    const scroller = this.renderRoot.querySelector(".scroller");
    const height = (scroller?.firstElementChild?.clientHeight ?? 0) / this.rows.length;
    if (!scroller || !(height > 0)) return;
    this.first = Math.floor(scroller.scrollTop / height);
    this.inSight = Math.max(LEAST_IN_SIGHT, Math.ceil(scroller.clientHeight / height));
  }

  private onKey(event: KeyboardEvent): void {
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: PAGE_ROWS,
      PageUp: -PAGE_ROWS,
      End: Infinity,
      Home: -Infinity,
    };
    const step = steps[event.key as keyof typeof steps];
    if (step === undefined) return;
    event.preventDefault();
    void this.focusRow(this.active + step, (event.target as Element).localName);
  }
}

define("toolweft-row-list", RowList);
