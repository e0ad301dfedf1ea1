import { type BuildOptions, getMcpBudget, type McpBudget } from "@toolweft/core";
import { errorResult, messageOf, type PlainObject, type ToolResult } from "@toolweft/manifest";
import type { BaseUrls } from "@toolweft/runtime";
import { html, LitElement, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { define } from "../define.ts";
import type { GeneratedServer } from "../engine/server-export.ts";
import type { GivenCredential } from "../model/connection.ts";
import { Workspace } from "../model/workspace.ts";
import { shared, theme } from "../styles/index.ts";
import { API_CHANGE, API_FILES, type ApiState, type ApiTie, type DocumentInput } from "../tie.ts";
import "./api-frame.ts";
import { blankStyles, blankView } from "./blank-views.ts";

const unlessFalse = { fromAttribute: (text: string | null): boolean => text !== "false" };

/** An API as an agent sees it: its tools, what they cost, a way to try them, and its server to download. */
export class ToolweftApi extends LitElement implements ApiTie {
  static override styles = [theme, shared, blankStyles];

  @property({ attribute: "spec-url" }) accessor specUrl: string | undefined;
  @property({ attribute: "server-name" }) accessor serverName: string | undefined;
  @property({ attribute: "base-url" }) accessor baseUrl: BaseUrls | undefined;
  /** Lets a fetched document refer to other origins. */
  @property({ attribute: "allow-remote", type: Boolean }) accessor allowRemote = false;
  /** Whether downloads are offered. */
  @property({ converter: unlessFalse }) accessor mcp = true;
  @property({ attribute: false }) accessor options: ApiTie["options"] = {};

  readonly #workspace = new Workspace({
    options: () => ({ ...this.options, serverName: this.serverName || this.options.serverName }),
    baseUrls: () => this.baseUrl,
    redraw: () => this.requestUpdate(),
    announce: () => this.dispatchEvent(new Event(API_CHANGE, { bubbles: true, composed: true })),
  });
  #applied: Pick<ToolweftApi, "specUrl" | "allowRemote" | "serverName" | "options"> | undefined;

  get state(): ApiState {
    return this.#workspace.state;
  }

  open(documents: Iterable<DocumentInput>): Promise<ApiState> {
    this.#applySettings();
    this.#workspace.open([...documents], this.allowRemote);
    return this.settled();
  }

  settled(): Promise<ApiState> {
    this.#applySettings();
    return this.#workspace.settled();
  }

  addArazzo(document: DocumentInput): void {
    this.#workspace.changeArazzo((added) => [...added, document]);
  }

  removeArazzo(document: DocumentInput): void {
    this.#workspace.changeArazzo((added) => added.filter((_, index) => index !== added.indexOf(document)));
  }

  async setCredentials(credentials: Record<string, GivenCredential>): Promise<void> {
    this.#applySettings();
    // These are meant for the documents that are open now, and for no later ones.
    const { connection } = this.#workspace;
    await this.settled();
    connection.enterAll(credentials);
    this.requestUpdate();
  }

  async callTool(name: string, args?: PlainObject, options?: Parameters<ApiTie["callTool"]>[2]): Promise<ToolResult> {
    try {
      if ((await this.settled()).status !== "ready") return errorResult("No description is open.");
      return await (await this.#workspace.connection.runtime()).callTool(name, args, options);
    } catch (error) {
      return errorResult(messageOf(error));
    }
  }

  /** The server for what is selected, as `toolweft export` writes it. `options` add to the element's own. */
  async generateMcpServer(options?: BuildOptions): Promise<GeneratedServer> {
    this.#applySettings();
    const [{ generateServer }, { catalogue, problems }] = await Promise.all([
      import("../engine/server-export.ts"),
      this.#workspace.selection(options),
    ]);
    return { ...generateServer(catalogue, this.#workspace.connection.baseUrls), problems: await problems() };
  }

  /** Saves that server as `<server-name>-mcp.zip`. */
  async downloadMcpServer(options?: BuildOptions): Promise<void> {
    this.#applySettings();
    await this.#workspace.downloadServer(options);
  }

  async getMcpBudget(options?: BuildOptions): Promise<McpBudget> {
    this.#applySettings();
    return getMcpBudget((await this.#workspace.selection(options)).catalogue);
  }

  protected override willUpdate(): void {
    this.#applySettings();
  }

  protected override render(): TemplateResult {
    const workspace = this.#workspace;
    if (workspace.survey) {
      const view = { workspace, survey: workspace.survey };
      // React and Vue put an attribute's text in the property.
      const mcp = String(this.mcp) !== "false";
      return html`<toolweft-api-frame class="card" .view=${view} .mcp=${mcp}></toolweft-api-frame>`;
    }
    const { specUrl } = this;
    const retry = specUrl && workspace.documents[0] === specUrl ? () => this.open([specUrl]) : undefined;
    const open = (files: Iterable<File>): void => {
      const event = new CustomEvent(API_FILES, { detail: [...files], bubbles: true, cancelable: true });
      if (this.dispatchEvent(event)) void this.open(event.detail);
    };
    return blankView(workspace.state, { open, retry });
  }

  /** Lit reports changes later, and a method must see those that were made just before it. */
  #applySettings(): void {
    const { specUrl, allowRemote, serverName, options } = this;
    const before = this.#applied;
    const workspace = this.#workspace;
    this.#applied = { specUrl, allowRemote, serverName, options };
    if (specUrl !== before?.specUrl) workspace.open(specUrl ? [specUrl] : [], allowRemote);
    else if (!before) return;
    else if (allowRemote !== before.allowRemote) workspace.open(workspace.documents, allowRemote);
    else if (serverName !== before.serverName || options !== before.options) workspace.rebuild();
  }
}

define("toolweft-api", ToolweftApi);

declare global {
  interface HTMLElementTagNameMap {
    "toolweft-api": ToolweftApi;
  }
}
