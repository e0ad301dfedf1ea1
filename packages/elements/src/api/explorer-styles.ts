import { type CSSResult, css } from "lit";

export const explorerStyles: CSSResult = css`
  :host { display: block; }
  .panes { display: grid; grid-template: minmax(0, 1fr) / clamp(18em, 36%, 27em) minmax(0, 1fr); height: var(--_height); }
  .side { display: flex; flex-direction: column; border-inline-end: 1px solid var(--_border); }
  .side > :is(toolweft-row-list, .empty) { flex: 1; min-height: 0; }
  .search { display: flex; gap: 8px; padding: 14px 16px 6px; }
  .search select { flex: none; width: auto; }
  .tally { display: flex; align-items: center; padding-inline-end: 16px; border-bottom: 1px solid var(--_border); }
  .tally label { display: grid; place-items: center; width: 46px; height: 34px; }
  .tally [role="status"] { flex: 1; }
  .total {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 11px 16px;
    border: 0;
    border-top: 1px solid var(--_border);
    background: var(--_surface);
    font-weight: 500;
    cursor: pointer;
  }
  .total:hover { color: var(--_accent); }
  .total:focus-visible, .detail:focus-visible { outline-offset: -2px; }
  .total .badge { font-size: 0.93em; font-variant-numeric: tabular-nums; }
  .detail { position: relative; padding: 22px 24px 0; overflow-y: auto; --_actions: sticky; }
  /* Padding would show the fields below the form's buttons, which stick to the bottom. */
  .detail > :last-child { margin-bottom: 24px; }
  .button.back { display: none; margin: 0 0 10px -8px; }

  .budget { --_gap: 20px; }
  .budget > div { --_gap: 6px; }
  .figures { display: grid; grid-template-columns: repeat(3, 1fr); border: 1px solid var(--_border); border-radius: var(--_radius); }
  .figures div { display: flex; flex-direction: column-reverse; justify-content: start; padding: 12px 16px; }
  .figures div + div { border-inline-start: 1px solid var(--_border); }
  .figures dd { font-size: 1.55em; font-weight: 600; line-height: 1.3; font-variant-numeric: tabular-nums; white-space: nowrap; }
  .costliest li { display: grid; grid-template-columns: 30px minmax(0, 5fr) minmax(0, 3fr) 4em; align-items: center; gap: 0 6px; }
  .costliest label { display: grid; align-items: center; height: 30px; }
  .costliest button { padding: 4px 0; overflow: hidden; border: 0; background: none; font: 0.9em / 1.6 var(--_mono); text-align: start; text-overflow: ellipsis; white-space: nowrap; cursor: pointer; }
  .costliest button:hover { color: var(--_accent); }
  .costliest .bar { height: 6px; border-radius: 3px; background: color-mix(in srgb, var(--_accent) 65%, var(--_background)); }
  .costliest .tokens { text-align: end; font-variant-numeric: tabular-nums; }

  @container api (max-width: 720px) {
    .panes { display: block; height: auto; }
    .side { height: min(var(--_height), 85vh); border: 0; }
    .detail { padding: 12px 16px 0; --_actions: static; }
    .opened .side, .panes:not(.opened) .detail { display: none; }
    .button.back { display: inline-flex; }
    .figures div { padding: 10px; }
    .figures dd { font-size: 1.2em; }
    .costliest li { grid-template-columns: 24px minmax(0, 5fr) minmax(0, 1fr) 3.4em; }
  }
`;
