import { type CSSResult, css } from "lit";

export const formStyles: CSSResult = css`
  :host { display: block; }
  form { --_gap: 16px; }
  .fields, .items, .field, .union { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; }
  .fields { gap: 14px; }
  .items, .union { gap: 8px; }
  .field { gap: 4px; }
  .nested { margin-top: 4px; padding: 2px 0 2px 14px; border-inline-start: 2px solid var(--_border); }
  :is(.fields, .items) > .button { justify-self: start; margin-inline-start: -8px; }
  .heading { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 8px; }
  label { font-weight: 600; overflow-wrap: anywhere; }
  .needed { color: var(--_warning); }
  .fault { color: var(--_danger); }
  .item { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 6px; align-items: start; }
  .item > .button { margin-top: 3px; }
  .union > select { width: fit-content; max-width: 100%; background: var(--_surface); }
  .union:is(.text, .number, .choice) { grid-template-columns: fit-content(45%) minmax(0, 1fr); align-items: start; }
  input, select, textarea { scroll-margin-block: 5em 7em; }
  .actions { position: var(--_actions, static); bottom: 0; margin: -10px -4px; padding: 10px 4px; background: var(--_background); }
  option { color: var(--_text); }
  textarea { field-sizing: content; min-height: 4em; max-height: 26em; }
  #whole { min-height: 9em; }
  input[type="file"] { max-width: 100%; color: var(--_muted); }
  ::file-selector-button {
    min-height: 32px;
    margin-inline-end: 10px;
    padding: 4px 12px;
    border: 1px solid var(--_control-border);
    border-radius: var(--_radius);
    background: var(--_background);
    color: var(--_text);
    font: inherit;
    font-weight: 500;
  }
  .switch { margin-inline-start: auto; }
`;
