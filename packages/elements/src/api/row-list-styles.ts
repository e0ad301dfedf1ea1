import { type CSSResult, css } from "lit";

/** Every row is as high as this, so that its place follows from its index. */
export const ROW_EMS = 4;

export const rowListStyles: CSSResult = css`
  :host { display: block; }
  .scroller { height: 100%; overflow-y: auto; scrollbar-width: thin; }
  ul { position: relative; }
  li { position: absolute; inset-inline: 0; display: grid; grid-template-columns: 46px minmax(0, 1fr); height: ${ROW_EMS}em; }
  li:hover { background: var(--_surface); }
  li:has([aria-current="true"]) { background: color-mix(in srgb, var(--_accent) 8%, var(--_background)); box-shadow: inset 2px 0 var(--_accent); }
  li:has(button:focus-visible) { outline: 2px solid var(--_accent); outline-offset: -2px; }
  label { display: grid; justify-items: center; padding-top: 0.72em; cursor: pointer; }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    align-items: baseline;
    gap: 2px 10px;
    padding: 0;
    padding-inline-end: 16px;
    border: 0;
    background: none;
    text-align: start;
    cursor: pointer;
  }
  button:focus-visible { outline: 0; }
  .name, .about { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .name { font-weight: 600; }
  .off .name { color: var(--_muted); font-weight: 400; }
  .tokens { font-variant-numeric: tabular-nums; }
  .about { grid-column: 1 / -1; }
  .about .badge { margin-inline-end: 3px; padding: 0 5px; }
`;
