import { type ApiCatalogue, leftOutOf } from "@toolweft/core";
import { messageOf } from "@toolweft/manifest";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../define.ts";
import { shared } from "../styles/index.ts";
import { isError, placeOf } from "../views/problems.ts";
import { counted } from "../views/words.ts";
import { credentialsView } from "./credentials-view.ts";
import "./explorer.ts";
import { type Download, exportView } from "./export-view.ts";
import { leftOutView, problemListView } from "./findings-views.ts";
import { frameStyles } from "./frame-styles.ts";
import { type Tab, tabsView } from "./tabs.ts";
import type { View } from "./view.ts";

type TabId = "tools" | "credentials" | "left-out" | "problems" | "export";

const PAGE = 100;

/** The heading of an open API, its tabs and their panels. */
class ApiFrame extends LitElement {
  static override styles = [shared, frameStyles];

  @property({ attribute: false }) accessor view!: View;
  @property({ attribute: false }) accessor mcp = true;
  @state() private accessor chosenTab: TabId = "tools";
  /** How much of a long list is drawn. */
  @state() private accessor limit = PAGE;
  @state() private accessor downloading: Download | undefined;
  @state() private accessor failure: string | undefined;
  @state() private accessor hostIndex = 0;

  private get tab(): TabId {
    return this.chosenTab === "export" && !this.mcp ? "tools" : this.chosenTab;
  }

  protected override updated(): void {
    if (this.tab === "problems") void this.view.workspace.locateProblems(({ severity }) => severity !== "info");
  }

  protected override render(): TemplateResult {
    const { view, tab, mcp } = this;
    const { workspace, survey } = view;
    const { problems } = workspace.state;
    const errors = problems.filter(isError);
    const faults = [...errors, ...problems.filter(({ severity }) => severity === "warning")];
    const leftOut = leftOutOf(problems);
    const tabs: Tab<TabId>[] = [
      { id: "tools", label: "Tools", count: survey.rows.length },
      { id: "credentials", label: "Credentials", count: workspace.connection.count || undefined, tone: "success" },
      { id: "left-out", label: "Left out", count: leftOut.length },
      { id: "problems", label: "Problems", count: faults.length, tone: errors[0] ? "danger" : faults[0] && "warning" },
      ...(mcp ? [{ id: "export", label: "Export" } as const] : []),
    ];
    const paging = { limit: this.limit, showMore: () => (this.limit += PAGE * 4) };
    const panels = {
      tools: () => nothing,
      credentials: () => credentialsView(view),
      "left-out": () => leftOutView(leftOut, paging),
      problems: () => problemListView(faults, survey.isDone, paging),
      export: () =>
        exportView(view, this.downloads(), { index: this.hostIndex, choose: (index) => (this.hostIndex = index) }),
    };
    const [error] = errors;
    return html`
      ${this.headingView()} ${tabsView(tabs, tab, this.goTo)}
      ${this.failure ? html`<p class="notice danger banner" role="alert">${this.failure}</p>` : nothing}
      ${
        error && tab === "tools"
          ? html`<p class="notice danger banner row">
              <span><strong>${counted(errors.length, "error")}.</strong> <code>${placeOf(error)}</code> ${error.message}</span>
              <button class="button quiet" @click=${() => this.goTo("problems")}>Show problems</button>
            </p>`
          : nothing
      }
      <div id="panel" role="tabpanel" aria-labelledby="tab-${tab}">
        <toolweft-explorer ?hidden=${tab !== "tools"} .view=${view} @show-credentials=${() => this.goTo("credentials")}></toolweft-explorer>
        <div class="page" ?hidden=${tab === "tools"}>${panels[tab]()}</div>
      </div>`;
  }

  private headingView(): TemplateResult {
    const { catalogue } = this.view.survey;
    const { name, version, description } = catalogue.server;
    const titles = Object.values((catalogue as ApiCatalogue).apis ?? {}).map(({ title }) => title);
    const title = titles.join(", ") || name;
    return html`
      <div class="heading">
        <div class="about">
          <div class="row"><h2>${title}</h2><span class="badge version">${version}</span></div>
          ${description && description !== title ? html`<p class="muted">${description}</p>` : nothing}
        </div>
        ${this.mcp ? this.downloads()("server", "Download MCP server", "primary") : nothing}
      </div>`;
  }

  /** Gives the button for a download, which shows that it is under way. */
  private downloads() {
    const { workspace } = this.view;
    const start = async (what: Download): Promise<void> => {
      if (this.downloading) return;
      this.downloading = what;
      const saving = what === "server" ? workspace.downloadServer() : workspace.downloadSkill();
      this.failure =
        (await saving.then(undefined, (error) => `Nothing was downloaded. ${messageOf(error)}`)) ?? undefined;
      this.downloading = undefined;
    };
    return (what: Download, label: string, tone = ""): TemplateResult => html`
      <button class="button ${tone}" aria-disabled=${this.downloading !== undefined} @click=${() => start(what)}>
        ${this.downloading === what ? html`<span class="spinner"></span>` : nothing}${label}
      </button>`;
  }

  private readonly goTo = async (tab: TabId): Promise<void> => {
    this.chosenTab = tab;
    this.limit = PAGE;
    this.failure = undefined;
    await this.updateComplete;
    this.shadowRoot?.getElementById(`tab-${tab}`)?.focus();
  };
}

define("toolweft-api-frame", ApiFrame);
