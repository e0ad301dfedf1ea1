import { type CSSResult, css } from "lit";

/** For what `views/` draws. */
export const views: CSSResult = css`
  .code { position: relative; }
  .code .string { color: var(--_success); }
  .code .literal { color: var(--_accent); }
  .button.copy { position: absolute; top: 7px; right: 7px; min-height: 26px; padding: 1px 8px; font-size: 0.86em; }
  @media (hover: hover) { .code:not(:hover, :focus-within) .copy { opacity: 0; } }

  .stack.message { gap: 8px; }
  .route { display: flex; align-items: baseline; gap: 8px; }
  .method { font-family: var(--_mono); }
  .headers { display: grid; grid-template-columns: fit-content(45%) minmax(0, 1fr); gap: 2px 14px; }
  .headers dt { color: var(--_muted); overflow-wrap: anywhere; }
  .lines { white-space: pre-line; }
  .picture { max-width: 100%; max-height: 22em; justify-self: start; border: 1px solid var(--_border); border-radius: var(--_radius); }

  .problems li { display: grid; gap: 4px; padding-block: 14px; }
  .problems li:first-child { padding-top: 0; }
  .problems li:last-child { padding-bottom: 0; }
  .problems li + li { border-top: 1px solid var(--_border); }
  .problems .tag { margin-inline-start: auto; }
`;
