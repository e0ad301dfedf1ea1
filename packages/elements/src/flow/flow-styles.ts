import { type CSSResult, css } from "lit";

export const flowStyles: CSSResult = css`
  .card { --_inset: clamp(16px, 3vw, 24px); overflow: clip; }
  .spinner { color: var(--_tone); font-size: 1.3em; }
  .faults { padding: 12px var(--_inset); border-top: 1px solid var(--_border); }
  .faults .problems { padding-block: 6px 8px; }
  .broken { --_gap: 16px; padding: var(--_inset); }
`;
