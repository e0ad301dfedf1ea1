import type { StepStart } from "@toolweft/manifest";
import { html, nothing, svg, type TemplateResult } from "lit";
import type { ChartEdge, ChartNode } from "./chart.ts";
import { stepKey } from "./keys.ts";
import type { Drawing } from "./layout.ts";
import type { Box } from "./paths.ts";
import { STATUS, statusIcon } from "./status.ts";
import type { Trace } from "./trace.ts";

export interface GraphState {
  trace?: Trace;
  opened?: StepStart;
  open(step: StepStart): void;
}

const TONES = ["neutral", "success", "warning", "danger"];

/** Edges are SVG, and steps are buttons on top, in the order in which they run. */
export function graph(drawing: Drawing, state: GraphState): TemplateResult {
  return html`
    <svg class="arrows" aria-hidden="true">${TONES.map(arrowhead)}</svg>
    ${chart(drawing, state)}
  `;
}

const arrowhead = (tone: string): TemplateResult => svg`
  <marker id="to-${tone}" class=${tone} markerUnits="userSpaceOnUse" markerWidth="8" markerHeight="8" refX="6" refY="4" orient="auto">
    <path d="M0 0.5 7.5 4 0 7.5z" />
  </marker>`;

function chart({ width, height, nodes, edges }: Drawing, state: GraphState): TemplateResult {
  const toned = edges.map((drawn) => ({ ...drawn, tone: toneOf(drawn.edge, state.trace) }));
  const isReached = (node: ChartNode): boolean =>
    toned.some(({ edge, tone }) => tone !== "neutral" && (edge.to === node || edge.from === node));
  return html`
    <div class="chart" .style=${`width: ${width}px; height: ${height}px`}>
      <svg class="edges" aria-hidden="true">
        ${toned.map(
          ({ edge, path, tone }) =>
            svg`<path class="edge ${tone} ${edge.exit?.after === "failure" ? "dashed" : ""}" d=${path} marker-end="url(#to-${tone})" />`,
        )}
      </svg>
      ${toned.map(({ edge, label, tone }) =>
        label
          ? html`<span class="label ${tone}" aria-hidden="true" .style=${at(label)} title=${hintOf(edge)}>${edge.label}</span>`
          : nothing,
      )}
      ${nodes.map((placed) =>
        placed.node.detail === undefined ? mark(placed, isReached(placed.node), state) : box(placed, state),
      )}
    </div>
  `;
}

function mark({ node, box }: Drawing["nodes"][number], isReached: boolean, { trace }: GraphState): TemplateResult {
  const isLit = isReached && !(node.kind === "done" && trace?.status === "cancelled");
  const tone = !isLit ? "neutral" : node.kind === "failed" ? "danger" : "success";
  return html`<span class="mark ${tone}" aria-hidden="true" .style=${at(box)}>${node.title}</span>`;
}

function box({ node, box, inner }: Drawing["nodes"][number], state: GraphState): TemplateResult {
  const { step, title, detail } = node;
  const traced = step && state.trace?.of(step);
  const tries = traced?.attempts.length ?? 0;
  const last = traced?.status === "running" ? undefined : traced?.attempts.at(-1);
  const face = html`
    ${step ? statusIcon(traced?.status) : nothing}
    <span class="title" title=${title}>${title}</span>
    <span class="tally">${last?.response?.status ?? nothing}${tries > 1 ? html` <span aria-hidden="true">×${tries}</span>` : nothing}</span>
    <span class="detail" title=${detail ?? nothing}>${detail}</span>
    ${traced ? html`<span class="unseen">${STATUS[traced.status].words}${tries > 1 ? `, ${tries} attempts` : ""}</span>` : nothing}
  `;
  const isOpen = Boolean(step && state.opened && stepKey(step) === stepKey(state.opened));
  return html`
    <div class="node ${traced ? STATUS[traced.status].tone : "neutral"} ${inner ? "frame" : ""}" .style=${at(box)}
      data-step=${step?.stepId ?? nothing} data-status=${traced?.status ?? nothing}>
      ${
        step
          ? html`<button class="face" type="button" aria-current=${isOpen} @click=${() => state.open(step)}>${face}</button>`
          : html`<div class="face">${face}</div>`
      }
      ${inner ? chart(inner, state) : nothing}
    </div>
  `;
}

function toneOf({ exit, to }: ChartEdge, trace: Trace | undefined): string {
  const isTaken = exit ? trace?.takenExits.has(exit.key) : trace?.enteredFlows.has(to.step?.flow ?? to.flow ?? "");
  if (!isTaken) return "neutral";
  if (exit?.after !== "failure") return "success";
  return exit.action?.type === "retry" ? "warning" : "danger";
}

function hintOf({ exit }: ChartEdge): string {
  const { name = "When no action applies", criteria = [] } = exit?.action ?? {};
  return [name, ...criteria.map(({ text }) => text)].join("\n");
}

/** For the `style` property, since a content security policy may forbid the attribute. */
const at = ({ x, y, width, height }: Box): string =>
  `left: ${x - width / 2}px; top: ${y - height / 2}px; width: ${width}px; height: ${height}px`;
