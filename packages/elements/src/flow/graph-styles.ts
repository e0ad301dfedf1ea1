import { type CSSResult, css } from "lit";
import { FRAME_PADDING, STEP_HEIGHT } from "./layout.ts";

/** Sizes are in pixels, since the layout is. */
export const graphStyles: CSSResult = css`
  .arrows { position: absolute; width: 0; height: 0; }
  .chart { position: relative; margin-inline: auto; font-size: 13px; direction: ltr; }
  .edges { position: absolute; width: 100%; height: 100%; overflow: visible; }
  .edge { fill: none; stroke: var(--_tone); stroke-width: 1.6; transition: stroke 0.2s; }
  .edge.dashed { stroke-dasharray: 4 3; }
  marker { fill: var(--_tone); }
  .edge.neutral, marker.neutral { --_tone: var(--_control-border); }

  .node, .mark, .label {
    --_line: var(--_tone);
    position: absolute;
    border: 1px solid var(--_line);
    background: var(--_background);
    transition: border-color 0.2s, box-shadow 0.2s;
  }
  .node.neutral, .mark.neutral { --_line: var(--_control-border); }
  .label.neutral { --_line: var(--_border); }
  .mark, .label { overflow: hidden; border-radius: 12px; color: var(--_tone); text-align: center; white-space: nowrap; }
  .mark { font-size: 12px; font-weight: 500; line-height: 22px; }
  .label { padding-inline: 4px; font-size: 11.5px; line-height: 18px; text-overflow: ellipsis; }

  .node { border-radius: calc(var(--_radius) * 1.3); }
  .node:is(.accent, .warning):not(.frame) { box-shadow: 0 0 0 4px color-mix(in srgb, var(--_tone) 16%, transparent); }
  .frame { background: color-mix(in srgb, var(--_background) 55%, var(--_surface)); }
  .frame > .chart { margin-top: ${FRAME_PADDING}px; }
  .frame > .face { border-bottom: 1px solid var(--_border); border-end-start-radius: 0; border-end-end-radius: 0; }
  .face {
    display: grid;
    grid-template: auto auto / auto minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    width: 100%;
    height: ${STEP_HEIGHT - 2}px;
    padding: 0 11px;
    border: 0;
    border-radius: calc(var(--_radius) * 1.3 - 1px);
    background: var(--_background);
    line-height: 18px;
    text-align: start;
  }
  .node:not(.frame) > .face { height: 100%; }
  button.face { cursor: pointer; }
  button.face:hover { background: var(--_surface); }
  button.face[aria-current="true"] { background: color-mix(in srgb, var(--_accent) 9%, var(--_background)); box-shadow: 0 0 0 2px var(--_accent); }
  button.face:focus-visible { outline-offset: 3px; }
  .face .icon { grid-row: 1 / 3; margin-inline-end: 9px; }
  .title, .detail { grid-column: 2; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .title { font-weight: 600; }
  .tally { padding-inline-start: 6px; color: var(--_tone); font: 11px var(--_mono); }
  .detail { grid-column: 2 / 4; color: var(--_muted); font-family: var(--_mono); font-size: 11px; }
`;
