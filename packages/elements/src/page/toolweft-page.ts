import { messageOf } from "@toolweft/manifest";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../define.ts";
import { shared, theme } from "../styles/index.ts";
import { API_CHANGE, API_FILES, type ApiTie } from "../tie.ts";
import { problemsView } from "../views/problems.ts";
import { Desk } from "./desk.ts";
import { droppedFiles, type OwnFile, pickedFiles } from "./dropped-files.ts";
import { pageStyles } from "./page-styles.ts";
import { remembered, type Theme, themeSwitch } from "./theme-switch.ts";

const MOST_NAMED = 3;

/** The frame of the demo and of `toolweft inspect --open`, round one `<toolweft-api>` and its flow. */
class ToolweftPage extends LitElement {
  static override styles = [theme, shared, pageStyles];

  @property({ reflect: true }) accessor theme: Theme = remembered();
  @state() private accessor isDropping = false;
  @state() private accessor failure: string | undefined;
  private readonly api = this.querySelector("toolweft-api") as ApiTie;
  private readonly desk = new Desk(this.api, () => this.requestUpdate());

  protected override firstUpdated(): void {
    this.addEventListener(API_CHANGE, () => this.requestUpdate());
    this.addEventListener(API_FILES, (event) => {
      event.preventDefault();
      this.take(() => pickedFiles((event as CustomEvent<File[]>).detail));
    });
    for (const type of ["dragover", "drop"] as const) addEventListener(type, this.onDrag, { capture: true });
    addEventListener("dragleave", ({ relatedTarget }) => {
      if (!relatedTarget) this.isDropping = false;
    });
    this.attempt(() => this.desk.openSetup());
  }

  protected override updated(): void {
    document.documentElement.style.colorScheme = this.theme === "system" ? "" : this.theme;
    for (const element of this.children) element.setAttribute("theme", this.theme);
  }

  protected override render(): TemplateResult {
    const { names, setup, showsSetup } = this.desk;
    const { status, workflows, arazzo } = this.api.state;
    const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
    const problem = showsSetup ? setup?.problem : undefined;
    const choose = (theme: Theme): void => {
      this.theme = remembered(theme);
    };
    return html`
      <header>
        <div class="bar">
          <h1><img src="logo.svg" width="24" height="24" alt="">Toolweft</h1>
          <p class="files mono muted">${names.slice(0, MOST_NAMED).join(", ") + more || nothing}</p>
          <div class="row openers">${this.picker("Open files", false)} ${this.picker("Open a folder", true)}</div>
          ${themeSwitch(this.theme, choose)}
        </div>
      </header>
      <main>
        ${this.intro()}
        ${this.failure ? html`<p class="notice danger" role="alert">${this.failure}</p>` : nothing}
        ${problem ? html`<div class="card padded">${problemsView([problem])}</div>` : nothing}
        <slot name="flow" ?hidden=${status === "failed" || workflows.length + arazzo.length === 0}></slot>
        <slot ?hidden=${Boolean(problem)}></slot>
      </main>
      <div class="target" ?hidden=${!this.isDropping}>
        <div class="empty">
          <h2>Drop to open</h2>
          <p>OpenAPI and Arazzo documents, in JSON or YAML, or their folder. They are read in this page and sent nowhere.</p>
        </div>
      </div>`;
  }

  private intro(): TemplateResult | typeof nothing {
    const { setup, showsSetup } = this.desk;
    if (!setup) return nothing;
    if (!showsSetup) {
      return html`<p class="intro">Your files stay in this page. Drop in others, or
        <button class="button quiet" @click=${() => this.attempt(() => this.desk.openSetup())}>go back to ${setup.sample ? "the sample" : "the command's files"}</button></p>`;
    }
    if (!setup.sample)
      return html`<p class="intro">Reload this page after you edit the files. Calls go from your browser straight to the API.</p>`;
    return html`<p class="intro"><strong>This sample shop runs on your machine, and its credentials are filled in.</strong>
      Run the workflow, try a tool below, or drop in your own OpenAPI and Arazzo files.</p>`;
  }

  private picker(label: string, takesFolder: boolean): TemplateResult {
    const pick = ({ target }: Event): void => ((target as Element).nextElementSibling as HTMLInputElement).click();
    const picked = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      this.take(() => pickedFiles(input.files as FileList));
      // So that an edited file can be picked again.
      input.value = "";
    };
    return html`
      <button type="button" class="button" @click=${pick}>${label}</button>
      <input type="file" hidden multiple ?webkitdirectory=${takesFolder} @change=${picked}>`;
  }

  private readonly onDrag = (event: DragEvent): void => {
    const { type, dataTransfer } = event;
    // A form's own file field takes its own drops.
    const isForField = event.composedPath().some((one) => one instanceof HTMLInputElement && one.type === "file");
    const isOurs = dataTransfer?.types.includes("Files") && !isForField;
    this.isDropping = Boolean(isOurs) && type === "dragover";
    if (!isOurs || !dataTransfer) return;
    event.preventDefault();
    event.stopPropagation();
    if (type === "drop") this.take(() => droppedFiles(dataTransfer));
  };

  private take(read: () => OwnFile[] | Promise<OwnFile[]>): void {
    this.attempt(async () => this.desk.openOwn(await read()));
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    this.failure = await work().then(() => undefined, messageOf);
  }
}

define("toolweft-page", ToolweftPage);
