import { html, nothing, type TemplateResult } from "lit";
import { figure } from "../views/words.ts";

export interface Tab<Id> {
  id: Id;
  label: string;
  count?: number;
  tone?: string;
}

/** Tabs for the element `#panel`. Arrow keys, Home and End choose among them. */
export function tabsView<Id>(tabs: Tab<Id>[], current: Id, choose: (id: Id) => void): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    const index = tabs.findIndex(({ id }) => id === current);
    const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = next === undefined ? undefined : tabs.at(next);
    if (!tab) return;
    event.preventDefault();
    choose(tab.id);
  };
  const tabView = ({ id, label, count, tone }: Tab<Id>): TemplateResult => html`
    <button id="tab-${id}" role="tab" aria-selected=${id === current} aria-controls="panel"
      tabindex=${id === current ? 0 : -1} @click=${() => choose(id)}>
      ${label} ${count ? html`<span class="badge ${tone ?? ""}">${figure(count)}</span>` : nothing}
    </button>`;
  return html`<div role="tablist" aria-label="Parts of the API" @keydown=${onKey}>${tabs.map(tabView)}</div>`;
}
