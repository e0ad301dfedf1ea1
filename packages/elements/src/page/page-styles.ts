import { type CSSResult, css } from "lit";

export const pageStyles: CSSResult = css`
  :host { min-height: 100vh; background: color-mix(in srgb, var(--_surface) 60%, var(--_background)); }
  header { border-bottom: 1px solid var(--_border); background: var(--_background); }
  .bar, main { max-width: 1360px; margin-inline: auto; padding-inline: clamp(12px, 2.5vw, 32px); }
  .bar { display: flex; flex-wrap: wrap; align-items: center; gap: 10px 16px; padding-block: 11px; }
  h1 { display: flex; align-items: center; gap: 9px; margin: 0; font-size: 1.2em; font-weight: 650; letter-spacing: -0.015em; }
  .files { flex: 1 1 0; min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 20px; padding-block: 20px 48px; }
  slot { display: block; }
  .intro { color: var(--_muted); }
  .intro strong { color: var(--_text); font-weight: 600; }
  .intro .button { margin-inline: -4px; padding-inline: 4px; }
  .padded { padding: 20px; }

  .themes { display: flex; gap: 2px; padding: 2px; border-radius: calc(var(--_radius) + 2px); background: var(--_surface); }
  .themes button {
    display: grid;
    place-items: center;
    width: 30px;
    height: 28px;
    padding: 0;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: none;
    color: var(--_muted);
    cursor: pointer;
  }
  .themes button:hover { color: var(--_text); }
  .themes [aria-pressed="true"] { border-color: var(--_control-border); background: var(--_background); color: var(--_text); }
  .themes svg { width: 16px; fill: none; stroke: currentColor; stroke-width: 1.4; stroke-linecap: round; stroke-linejoin: round; }

  .target {
    position: fixed;
    inset: 0;
    z-index: 10;
    pointer-events: none;
    padding: 20px;
    background: color-mix(in srgb, var(--_background) 92%, transparent);
    backdrop-filter: blur(4px);
  }
  .target .empty { height: 100%; border: 2px dashed var(--_accent); border-radius: 14px; }

  @media (width < 640px) {
    h1 { flex: 1; }
    .files, .openers { order: 1; }
    .files { order: 2; flex-basis: 100%; }
    .files:empty { display: none; }
    .openers { flex-basis: 100%; }
    .openers .button { flex: 1; }
  }
`;
