import { css, html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { define } from "../define.ts";
import { shared } from "../styles/index.ts";
import { emptyView } from "../views/empty.ts";
import { type GraphState, graph } from "./graph.ts";
import { graphStyles } from "./graph-styles.ts";
import type { Drawing } from "./layout.ts";
import { statusStyles } from "./status.ts";

/** Below this its text is too small to read, so a graph scrolls instead. */
const MIN_ZOOM = 0.72;
const MARGIN = 14;

const canvas = css`
  :host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); background: var(--_surface); }
  .canvas { display: grid; max-height: 860px; padding: 24px ${MARGIN}px; overflow: auto; outline-offset: -2px; }
  .zoomed { position: relative; margin: auto; }
`;

/** A drawing, shrunk to its room. It keeps the running step in view. */
export class GraphView extends LitElement {
  static override styles = [shared, statusStyles, graphStyles, canvas];

  @property({ attribute: false }) accessor drawing: Drawing | undefined;
  @property({ attribute: false }) accessor state!: GraphState;
  private room = 0;
  private followed?: unknown;
  private readonly sizes = new ResizeObserver(([entry]) => {
    const room = Math.floor(entry?.contentRect.width ?? 0) - 2 * MARGIN;
    if (room === this.room) return;
    this.room = room;
    // A change of size within this callback would be reported as a loop.
    requestAnimationFrame(() => this.requestUpdate("drawing", undefined));
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.sizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.sizes.disconnect();
  }

  focusOnOpened(): void {
    this.renderRoot.querySelector<HTMLElement>("[aria-current=true]")?.focus();
  }

  protected override render(): TemplateResult {
    const { drawing, room } = this;
    if (!drawing) {
      return emptyView("Too large to draw", "It still runs, and its steps open from the run's list.");
    }
    const zoom = room > 0 ? Math.min(1, Math.max(MIN_ZOOM, room / drawing.width)) : 1;
    return html`
      <div class="canvas" role="group" aria-label="Steps">
        <div class="zoomed" .style=${`zoom: ${zoom}`}>${graph(drawing, this.state)}</div>
      </div>`;
  }

  protected override updated(changes: PropertyValues<this>): void {
    const current = this.state.trace?.current;
    if (changes.has("drawing")) this.reveal(".mark");
    else if (current !== this.followed) this.reveal("[data-status=running]:not(.frame)");
    this.followed = current;
  }

  /** Scrolls the graph alone, never the page. */
  private reveal(selector: string): void {
    const [view, node] = [this.renderRoot.querySelector(".canvas"), this.renderRoot.querySelector(selector)];
    if (!view || !node) return;
    const [outer, inner] = [view.getBoundingClientRect(), node.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom)
      view.scrollTop += inner.top - outer.top - outer.height / 2;
    if (inner.left < outer.left || inner.right > outer.right || selector === ".mark") {
      view.scrollLeft += inner.left + inner.width / 2 - outer.left - outer.width / 2;
    }
  }
}

define("toolweft-graph", GraphView);
