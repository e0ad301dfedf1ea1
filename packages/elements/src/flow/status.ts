import { type CSSResult, css, html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { StepStatus } from "./trace.ts";

export const STATUS: Record<StepStatus, { words: string; tone: string; sign?: SVGTemplateResult }> = {
  running: { words: "Running", tone: "accent" },
  waiting: { words: "Waiting to retry", tone: "warning" },
  succeeded: { words: "Succeeded", tone: "success", sign: svg`<path d="m4.8 8.3 2.2 2.2 4.2-4.7" />` },
  failed: { words: "Failed", tone: "danger", sign: svg`<path d="m5.5 5.5 5 5m0-5-5 5" />` },
  cancelled: { words: "Cancelled", tone: "neutral", sign: svg`<path d="M5 8h6" />` },
};

/** A shape for each status, so that colour alone tells nothing. */
export function statusIcon(status: StepStatus | undefined): TemplateResult {
  if (!status) return html`<span class="icon idle"></span>`;
  const { tone, sign } = STATUS[status];
  return sign
    ? html`<svg class="icon ${tone}" viewBox="0 0 16 16" aria-hidden="true">${sign}</svg>`
    : html`<span class="icon spinner ${tone}"></span>`;
}

export const duration = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

export const statusStyles: CSSResult = css`
  .neutral { --_tone: var(--_muted); }
  .icon { flex: none; width: 16px; height: 16px; border-radius: 50%; color: var(--_tone); }
  .icon.idle { border: 1.5px dashed var(--_control-border); }
  svg.icon {
    background: var(--_tone);
    fill: none;
    stroke: var(--_background);
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;
