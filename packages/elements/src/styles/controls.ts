import { type CSSResult, css } from "lit";

/** Inputs, and `button` with `primary` or `quiet`. */
export const controls: CSSResult = css`
  button, input, select, textarea { color: inherit; font: inherit; }
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 7px;
    min-height: 32px;
    padding: 4px 12px;
    border: 1px solid var(--_control-border);
    border-radius: var(--_radius);
    background: var(--_background);
    font-weight: 500;
    white-space: nowrap;
    cursor: pointer;
  }
  .button:hover { background: var(--_surface); }
  .button.primary { border-color: transparent; background: var(--_accent); color: var(--_on-accent); }
  .button.primary:hover { background: color-mix(in srgb, var(--_accent) 86%, var(--_text)); }
  .button.quiet { min-height: 26px; padding: 1px 8px; border-color: transparent; background: none; color: var(--_accent); }
  .button.quiet:hover { background: color-mix(in srgb, var(--_accent) 9%, transparent); }
  .button:is(:disabled, [aria-disabled="true"]) { opacity: 0.55; cursor: default; }

  input:not([type="checkbox"], [type="file"]), select, textarea {
    width: 100%;
    min-width: 0;
    min-height: 32px;
    padding: 4px 10px;
    border: 1px solid var(--_control-border);
    border-radius: var(--_radius);
    background: var(--_background);
  }
  :is(input, select, textarea):not([type="checkbox"]):focus-visible { outline-offset: -1px; }
  :is(input, select, textarea)[aria-invalid="true"]:not([type="checkbox"]) { border-color: var(--_danger); outline-color: var(--_danger); }
  textarea { display: block; padding-block: 8px; font-family: var(--_mono); font-size: 0.9em; resize: vertical; }
  input[type="checkbox"] { width: 15px; height: 15px; margin: 0; accent-color: var(--_accent); }
  ::placeholder { color: var(--_muted); opacity: 0.8; }

  /* A phone zooms in on any smaller text that is typed into. */
  @media (pointer: coarse) {
    input, select, textarea { font-size: max(1em, 16px); }
    .button, input:not([type="checkbox"], [type="file"]), select { min-height: 40px; }
  }
`;
