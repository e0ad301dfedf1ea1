import type { ContentBlock, ToolResult } from "@toolweft/manifest";
import { html, nothing, type TemplateResult } from "lit";
import { download } from "../download.ts";
import { codeView } from "./code.ts";
import { foldedHeadersView, statusView } from "./messages.ts";
import { counted, figure, inPageWords } from "./words.ts";

const LONGEST_NOTICE = 2000;

/** What a tool or a workflow answered. */
export function resultView({ content, isError, _meta = {} }: ToolResult, durationMs?: number): TemplateResult {
  const { status, headers = {} } = _meta as { status?: unknown; headers?: Record<string, string> };
  return html`
    <div class="stack message">
      <p class="row">
        <span class="badge ${isError ? "danger" : "success"}">${isError ? "Failed" : "Succeeded"}</span>
        ${typeof status === "number" ? statusView(status) : nothing}
        ${durationMs === undefined ? nothing : html`<span class="muted small">${figure(Math.round(durationMs))} ms</span>`}
      </p>
      ${content.map((block) => (isError && block.type === "text" ? failureView(block.text) : blockView(block)))}
      ${foldedHeadersView(headers)}
    </div>`;
}

/** A failure is some sentences, and then perhaps what the API sent. */
function failureView(text: string): TemplateResult {
  const bodyAt = text.search(/^[{[<]/m);
  const end = bodyAt >= 0 ? bodyAt : text.length > LONGEST_NOTICE ? text.indexOf("\n") + 1 : text.length;
  const [words, body] = [text.slice(0, end).trim(), text.slice(end)];
  return html`
    ${words ? html`<p class="notice danger lines">${inPageWords(words)}</p>` : nothing}
    ${body ? codeView(body, "Result") : nothing}`;
}

function blockView(block: ContentBlock): TemplateResult {
  if (block.type === "text") return codeView(block.text, "Result");
  const { mimeType, data } = block.type === "resource" ? { ...block.resource, data: block.resource.blob } : block;
  const source = `data:${mimeType};base64,${data}`;
  const size = Math.floor((data.replace(/=+$/, "").length * 3) / 4);
  const save = (): void =>
    download(`result.${/\/(?:x-)?([a-z\d]{2,4})(?:$|[+;])/.exec(mimeType)?.[1] ?? "bin"}`, Uint8Array.fromBase64(data));
  return html`
    ${block.type === "image" ? html`<img class="picture" alt="The image that the API sent" src=${source}>` : nothing}
    ${block.type === "audio" ? html`<audio controls src=${source}></audio>` : nothing}
    <p class="row muted small">
      ${mimeType}, ${counted(size, "byte")} <button class="button quiet" @click=${save}>Save</button>
    </p>`;
}
