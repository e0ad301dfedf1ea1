import { type CSSResult, css } from "lit";

export const workflowStyles: CSSResult = css`
  :host { display: block; container-type: inline-size; }
  header { display: flex; flex-wrap: wrap; align-items: center; gap: 12px 24px; padding: 16px var(--_inset); }
  header > div { display: grid; flex: 1 1 20em; gap: 2px; min-width: 0; }
  header .badge { font-size: 0.66em; letter-spacing: normal; }
  header select { width: auto; max-width: 100%; }
  select:disabled { opacity: 0.55; }

  .panes { display: grid; grid-template-columns: minmax(0, 1fr); }
  .panes > * { border-top: 1px solid var(--_border); }
  .inputs, .outcome { padding: 18px var(--_inset); }
  .outcome { position: relative; outline: none; }
  .outcome > .empty { height: 100%; padding: 24px 8px; }
  .status { flex-wrap: nowrap; min-height: 1.5em; font-weight: 500; }

  @container (width >= 700px) {
    .panes { grid-template-columns: 280px minmax(0, 1fr); }
    .inputs { border-inline-end: 1px solid var(--_border); }
    .outcome { grid-column: 1 / -1; }
  }
  @container (width >= 1060px) {
    .panes { grid-template-columns: 280px minmax(0, 1fr) minmax(340px, 29%); min-height: 520px; }
    /* It scrolls by itself, so that the graph stays put. */
    .outcome { grid-column: auto; overflow: auto; border-inline-start: 1px solid var(--_border); contain: size; }
  }

  .stack.parts { gap: 20px; }
  .parts > .stack { gap: 8px; }
  .heading { display: flex; align-items: center; gap: 8px; }
  .heading .small { white-space: nowrap; }
  .heading .button { margin-inline: auto -8px; }
  .report { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; font-size: 0.93em; }
  .report ul { padding-inline-start: 1.3em; list-style: disc; font: 0.9em / 1.6 var(--_mono); }
  .report.neutral strong { color: var(--_text); }

  .log { margin-inline: -8px; }
  .log button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 9px;
    width: 100%;
    min-height: 32px;
    padding: 4px 8px;
    border: 0;
    border-radius: var(--_radius);
    background: none;
    text-align: start;
    cursor: pointer;
  }
  .log button:hover { background: var(--_surface); }
  .name { flex: 1; overflow-wrap: anywhere; }
  .time { min-width: 3.8em; font-variant-numeric: tabular-nums; text-align: end; white-space: nowrap; }

  .facts { display: grid; gap: 6px; }
  .criteria li { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 8px; }
  .criteria .icon { margin-top: 3px; }
`;
