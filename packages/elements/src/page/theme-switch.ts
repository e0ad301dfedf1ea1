import { html, svg, type TemplateResult } from "lit";

export type Theme = keyof typeof THEMES;

const KEY = "toolweft-theme";

const THEMES = {
  system: {
    label: "System theme",
    icon: svg`<rect x="2" y="3" width="12" height="8" rx="1.5" /><path d="M5.5 13.5h5" />`,
  },
  light: {
    label: "Light theme",
    icon: svg`<circle cx="8" cy="8" r="2.7" /><path d="M8 1.5v1m0 11v1M1.5 8h1m11 0h1M3.4 3.4l.7.7m7.8 7.8.7.7m0-9.2-.7.7m-7.8 7.8-.7.7" />`,
  },
  dark: { label: "Dark theme", icon: svg`<path d="M13.5 9.6A5.8 5.8 0 0 1 6.4 2.5a5.8 5.8 0 1 0 7.1 7.1z" />` },
};

export function themeSwitch(current: Theme, choose: (theme: Theme) => void): TemplateResult {
  return html`
    <div class="themes" role="group" aria-label="Theme">
      ${Object.entries(THEMES).map(
        ([theme, { label, icon }]) => html`
          <button type="button" aria-label=${label} title=${label} aria-pressed=${theme === current} @click=${() => choose(theme as Theme)}>
            <svg viewBox="0 0 16 16" aria-hidden="true">${icon}</svg>
          </button>`,
      )}
    </div>`;
}

/** Stores a choice if there is one, and gives the theme to use. */
export function remembered(choice?: Theme): Theme {
  try {
    if (choice) localStorage.setItem(KEY, choice);
    const stored = localStorage.getItem(KEY);
    return stored === "light" || stored === "dark" ? stored : "system";
  } catch {
    // The browser may forbid storage.
    return choice ?? "system";
  }
}
