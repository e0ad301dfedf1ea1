import { type CSSResult, css } from "lit";

/** Type and small parts. The classes `accent`, `success`, `warning` and `danger` colour a `badge` or a `notice`. */
export const base: CSSResult = css`
  *, *::before, *::after { box-sizing: border-box; }
  [hidden] { display: none !important; }
  :focus-visible { outline: 2px solid var(--_accent); outline-offset: 1px; }
  h2, h3, h4, p, ul, ol, dl, dd, pre { margin: 0; }
  ul, ol { padding: 0; list-style: none; }
  h2 { font-size: 1.3em; font-weight: 600; line-height: 1.3; letter-spacing: -0.01em; }
  h3 { font-size: 1.07em; font-weight: 600; }
  h4 { font-size: 0.93em; font-weight: 600; }
  h2, h3, h4, p, code, dd { overflow-wrap: anywhere; }
  a { color: var(--_accent); }
  code, pre, .mono { font-family: var(--_mono); font-size: 0.9em; }
  pre {
    max-height: 26em;
    padding: 10px 12px;
    overflow: auto;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    line-height: 1.55;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  summary { width: fit-content; border-radius: 3px; color: var(--_muted); cursor: pointer; }
  summary:hover { color: var(--_text); }
  details[open] > summary { margin-bottom: 8px; }

  .card { border: 1px solid var(--_border); border-radius: calc(var(--_radius) * 1.6); background: var(--_background); }
  .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--_gap, 12px); align-content: start; }
  .stack > * { --_gap: initial; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
  .muted { color: var(--_muted); }
  .small { font-size: 0.9em; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

  .accent { --_tone: var(--_accent); }
  .success { --_tone: var(--_success); }
  .warning { --_tone: var(--_warning); }
  .danger { --_tone: var(--_danger); }
  .badge {
    display: inline-block;
    padding: 1px 7px;
    border-radius: calc(var(--_radius) * 0.75);
    background: color-mix(in srgb, var(--_tone, var(--_muted)) 11%, var(--_background));
    color: var(--_tone, var(--_muted));
    font-size: 0.84em;
    font-weight: 600;
    white-space: nowrap;
  }
  .notice {
    padding: 10px 14px;
    border: 1px solid color-mix(in srgb, var(--_tone, var(--_muted)) 30%, var(--_background));
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_tone, var(--_muted)) 6%, var(--_background));
    overflow-wrap: anywhere;
  }
  .notice strong { color: var(--_tone); font-weight: 600; }
  .empty { display: grid; justify-items: center; align-content: center; gap: 6px; padding: 56px 24px; text-align: center; }
  .empty p { max-width: 32em; color: var(--_muted); }

  .spinner {
    display: inline-block;
    flex: none;
    width: 1em;
    height: 1em;
    border: 2px solid color-mix(in srgb, currentColor 25%, transparent);
    border-top-color: currentColor;
    border-radius: 50%;
    animation: turn 0.8s linear infinite;
  }
  @keyframes turn { to { rotate: 1turn; } }
  @media (prefers-reduced-motion: reduce) { .spinner { animation: none; } }
`;
