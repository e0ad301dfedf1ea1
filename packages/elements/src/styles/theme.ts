import { type CSSResult, css } from "lit";

/**
 * For the elements that a page places. Each private `--_name` takes its public `--toolweft-name`, so that a page can
 * set those on any ancestor. Inner elements inherit them.
 */
export const theme: CSSResult = css`
  :host {
    color-scheme: light dark;
    --_background: var(--toolweft-background, light-dark(#ffffff, #14161b));
    --_surface: var(--toolweft-surface, light-dark(#f6f7f9, #1b1e25));
    --_border: var(--toolweft-border, light-dark(#e0e3e9, #2d323c));
    --_text: var(--toolweft-text, light-dark(#1a1e26, #e6e8ed));
    --_muted: var(--toolweft-muted, light-dark(#586070, #a0a8b7));
    --_accent: var(--toolweft-accent, light-dark(#3b4fd0, #9aa9ff));
    --_on-accent: var(--toolweft-on-accent, light-dark(#ffffff, #12152b));
    --_success: var(--toolweft-success, light-dark(#146c43, #62d09a));
    --_warning: var(--toolweft-warning, light-dark(#8a5200, #ecb75c));
    --_danger: var(--toolweft-danger, light-dark(#b4232c, #ff9292));
    --_radius: var(--toolweft-radius, 6px);
    --_font: var(--toolweft-font, system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif);
    --_mono: var(--toolweft-mono, ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace);
    --_control-border: color-mix(in srgb, var(--_muted) 50%, var(--_background));

    display: block;
    /* Its layout follows its width, so as a flex item it would have none. */
    width: 100%;
    width: stretch;
    color: var(--_text);
    font: 400 var(--toolweft-font-size, 14px) / 1.5 var(--_font);
    letter-spacing: normal;
    text-align: start;
    text-transform: none;
    white-space: normal;
  }
  :host([theme="light"]) { color-scheme: light; }
  :host([theme="dark"]) { color-scheme: dark; }
  :host([hidden]) { display: none; }
`;
