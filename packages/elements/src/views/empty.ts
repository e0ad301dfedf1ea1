import { html, type TemplateResult } from "lit";

/** In place of content that there is none of. */
export const emptyView = (title: string, words: string): TemplateResult =>
  html`<div class="empty"><h3>${title}</h3><p>${words}</p></div>`;
