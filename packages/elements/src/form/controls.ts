import { own, stringifyJson } from "@toolweft/manifest";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { FieldOf } from "./fields.ts";

export type Leaf = FieldOf<"text" | "number" | "json" | "choice" | "file">;

const FORMAT_EXAMPLES: Record<string, string> = {
  date: "YYYY-MM-DD",
  "date-time": "YYYY-MM-DDThh:mm:ssZ",
  email: "name@example.com",
  uri: "https://",
};
const PROSE = /^(body|content|description|markdown|message|text)$/;

const shown = (value: unknown): string => (typeof value === "string" && value ? value : stringifyJson(value));

/** The input of a field with one value. `label` names it where no `<label>` does. */
export function controlView(field: Leaf, changed: () => void, label?: string): TemplateResult {
  const { id, schema, required, error } = field;
  const name = label ?? nothing;
  const notes = `${id}-about ${id}-error`;
  const isInvalid = error !== undefined;
  const fallback = "default" in schema ? `Default: ${shown(schema.default)}` : undefined;
  const onInput = ({ target }: Event): void => {
    const { value, files } = target as HTMLInputElement;
    if (field.kind === "choice") field.index = Number(value);
    else if (field.kind === "file") field.file = files?.[0];
    else field.text = value;
    field.error = undefined;
    changed();
  };

  if (field.kind === "choice") {
    return html`
      <select id=${id} aria-label=${name} aria-describedby=${notes} aria-invalid=${isInvalid} ?required=${required}
        class=${field.index < 0 ? "muted" : ""} @change=${onInput}>
        <option value="-1">${fallback ?? (required ? "Choose…" : "Not set")}</option>
        ${field.choices.map(
          (choice, index) => html`<option value=${index} ?selected=${index === field.index}>${shown(choice)}</option>`,
        )}
      </select>`;
  }
  if (field.kind === "file") {
    return html`<input type="file" id=${id} aria-label=${name} aria-describedby=${notes} aria-invalid=${isInvalid}
      ?required=${required} @change=${onInput}>`;
  }
  const isProse = field.kind === "text" && (schema.contentMediaType || PROSE.test(field.name));
  if (field.kind === "json" || isProse) {
    return html`<textarea id=${id} aria-label=${name} aria-describedby=${notes} aria-invalid=${isInvalid}
      ?required=${required} rows="2" spellcheck="false" placeholder=${fallback ?? (isProse ? nothing : "JSON")}
      .value=${live(field.text)} @input=${onInput}></textarea>`;
  }
  return html`<input id=${id} aria-label=${name} aria-describedby=${notes} aria-invalid=${isInvalid}
    ?required=${required} type=${schema.format === "password" ? "password" : "text"} autocomplete="off"
    autocapitalize="off" spellcheck="false" placeholder=${fallback ?? own(FORMAT_EXAMPLES, String(schema.format)) ?? nothing}
    .value=${live(field.text)} @input=${onInput}>`;
}
