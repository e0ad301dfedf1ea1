import { isObject, type JsonSchema, messageOf, type PlainObject, parseJson, stringifyJson } from "@toolweft/manifest";
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { define } from "../define.ts";
import { shared } from "../styles/index.ts";
import { entryView } from "./field-view.ts";
import { type Field, fieldFor } from "./fields.ts";
import { formStyles } from "./form-styles.ts";
import { readField } from "./read-field.ts";

/**
 * `<toolweft-form .schema action="Run" ?busy @run @cancel>`: the arguments of a tool or workflow, as fields or as JSON.
 * The `detail` of `run` holds them. While it is `busy` it offers Cancel. Its children stand beside the buttons.
 */
export class SchemaForm extends LitElement {
  static override styles = [shared, formStyles];

  /** What was entered stays until the schema's content changes. */
  @property({ attribute: false }) accessor schema: JsonSchema = { type: "object" };
  @property() accessor action = "Send";
  @property({ type: Boolean }) accessor busy = false;
  /** Set while the arguments are edited as JSON. */
  @state() private accessor json: { text: string; error?: string } | undefined;
  private fields = this.fieldsFor();

  /** The arguments, or undefined when the form shows what is wrong with them. */
  async read(insists = true): Promise<PlainObject | undefined> {
    if (this.json) return this.readJson(this.json.text);
    const faults: Field[] = [];
    const value = await readField(this.fields, faults, insists);
    await this.changed();
    if (faults.length === 0) return isObject(value) ? value : {};
    this.focusOn(this.renderRoot.querySelector("[aria-invalid=true]")?.id ?? faults[0]?.id);
    return undefined;
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    // Cancel and the switch take turns, and the one that goes must not take the focus with it.
    if (changes.has("busy") && this.shadowRoot?.activeElement?.matches(".actions > *")) this.focusOn("run");
    if (!changes.has("schema") || stringifyJson(changes.get("schema")) === stringifyJson(this.schema)) return;
    this.fields = this.fieldsFor();
    this.json = undefined;
  }

  protected override render(): TemplateResult {
    const { fields, json, busy } = this;
    const isEmpty = !json && fields.kind === "group" && fields.fields?.length === 0;
    const entry = json ? this.jsonView(json) : keyed(fields, entryView(fields, this.changed, "Arguments"));
    return html`
      <form class="stack" novalidate @submit=${this.submit}>
        ${isEmpty ? html`<p class="muted">It takes no arguments.</p>` : entry}
        <div class="row actions">
          <button id="run" class="button primary" aria-disabled=${busy}>
            ${busy ? html`<span class="spinner"></span>` : nothing}${this.action}
          </button>
          <button type="button" class="button" ?hidden=${!busy} @click=${this.cancel}>Cancel</button>
          <slot></slot>
          <button type="button" class="button quiet switch" ?hidden=${isEmpty || busy} @click=${this.switchMode}>
            Edit as ${json ? "a form" : "JSON"}
          </button>
        </div>
      </form>`;
  }

  private jsonView({ text, error }: { text: string; error?: string }): TemplateResult {
    const onInput = ({ target }: Event): void => {
      this.json = { text: (target as HTMLTextAreaElement).value };
    };
    return html`
      <div class="field">
        <textarea id="whole" aria-label="Arguments as JSON" aria-describedby="fault" aria-invalid=${error !== undefined}
          spellcheck="false" .value=${live(text)} @input=${onInput}></textarea>
        <p id="fault" class="fault small" ?hidden=${!error}>${error}</p>
      </div>`;
  }

  private fieldsFor(value?: PlainObject): Field {
    const root = this.schema;
    return fieldFor({ type: "object", ...root }, { name: "arguments", required: true, depth: 0, root }, value);
  }

  private readJson(text: string): PlainObject | undefined {
    try {
      const value = parseJson(text.trim() || "{}");
      if (isObject(value)) return value;
      this.json = { text, error: 'The arguments must be an object, such as { "id": 1 }.' };
    } catch (error) {
      this.json = { text, error: `This is not valid JSON: ${messageOf(error)}` };
    }
    this.focusOn("whole");
    return undefined;
  }

  private readonly changed = async (focusId?: string): Promise<void> => {
    this.requestUpdate();
    await this.updateComplete;
    this.focusOn(focusId);
  };

  private focusOn(id: string | undefined): void {
    const element = id ? this.shadowRoot?.getElementById(id) : undefined;
    (element?.querySelector<HTMLElement>("input, select, textarea, button:not([hidden])") ?? element)?.focus();
  }

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    const detail = await this.read();
    if (detail && !this.busy) this.dispatchEvent(new CustomEvent("run", { detail }));
  }

  private cancel(): void {
    this.dispatchEvent(new Event("cancel"));
  }

  private async switchMode(): Promise<void> {
    const value = await this.read(false);
    if (!value) return;
    if (this.json) this.fields = this.fieldsFor(value);
    this.json = this.json ? undefined : { text: stringifyJson(value, 2) };
  }
}

define("toolweft-form", SchemaForm);
