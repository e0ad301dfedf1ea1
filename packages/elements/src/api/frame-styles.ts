import { type CSSResult, css } from "lit";

export const frameStyles: CSSResult = css`
  :host { display: block; overflow: clip; container: api / inline-size; --_height: var(--toolweft-height, 44em); --_inset: 24px; }
  .heading { display: flex; flex-wrap: wrap; align-items: start; gap: 12px 24px; padding: 20px var(--_inset) 10px; }
  .about { display: grid; flex: 1 1 20em; gap: 4px; min-width: 0; }
  .about p { max-width: 52em; }
  .version { max-width: 100%; overflow: hidden; text-overflow: ellipsis; }
  .notice.banner { padding: 8px var(--_inset); border-width: 0 0 1px; border-radius: 0; }
  .banner > span { flex: 1 1 16em; }

  [role="tablist"] { display: flex; padding-inline: calc(var(--_inset) - 10px); overflow-x: auto; box-shadow: inset 0 -1px var(--_border); scrollbar-width: none; }
  [role="tab"] {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 10px 10px 9px;
    border: 0;
    border-bottom: 2px solid transparent;
    background: none;
    color: var(--_muted);
    font-weight: 500;
    white-space: nowrap;
    cursor: pointer;
  }
  [role="tab"]:hover { color: var(--_text); }
  [role="tab"]:focus-visible { outline-offset: -4px; border-radius: var(--_radius); }
  [role="tab"][aria-selected="true"] { border-color: var(--_accent); color: var(--_text); }
  [role="tab"] .badge { padding-block: 0; border-radius: 1em; }

  .page { min-height: var(--_height); padding: var(--_inset); }
  .section { display: grid; grid-template-columns: minmax(0, 18em) minmax(0, 40em); gap: 12px 40px; padding-block: 22px; }
  .section:first-child { padding-top: 0; }
  .section + .section { border-top: 1px solid var(--_border); }
  .section > :first-child { --_gap: 4px; }
  .source { padding-block: 8px 14px; }
  .entry { display: grid; gap: 4px; }
  .entry > span { font-weight: 500; }
  .pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(12em, 1fr)); gap: 12px; }
  .host select { width: auto; }
  .left-out li { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); gap: 2px 24px; padding-block: 9px; }
  .left-out li { border-top: 1px solid var(--_border); }

  @container api (max-width: 720px) {
    .heading, .banner, [role="tablist"], .page { --_inset: 16px; }
    .page { min-height: 16em; }
    .section, .left-out li { grid-template-columns: minmax(0, 1fr); }
  }
  @container api (max-width: 540px) {
    [role="tablist"] { justify-content: space-between; padding-inline: 10px; }
    [role="tab"] { flex-direction: column; gap: 1px; padding-inline: 4px; font-size: 0.9em; }
  }
`;
