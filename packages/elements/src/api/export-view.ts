import { type Catalogue, messageOf } from "@toolweft/manifest";
import type { BaseUrls } from "@toolweft/runtime";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { download } from "../download.ts";
import { codeView } from "../views/code.ts";
import { counted } from "../views/words.ts";
import type { View } from "./view.ts";

export type Download = "server" | "skill";

interface HostChoice {
  index: number;
  choose(index: number): void;
}

export function exportView(
  { workspace, survey }: View,
  buttonFor: (what: Download, label: string) => TemplateResult,
  host: HostChoice,
): TemplateResult {
  const { catalogue } = survey;
  const selected = workspace.selectedAmong(survey.rows);
  const contents = (["tool", "workflow", "resource"] as const)
    .map((kind) => [selected.filter((row) => row.kind === kind).length, kind] as const)
    .filter(([count, kind]) => count > 0 || kind === "tool")
    .map(([count, kind]) => counted(count, kind));
  const { baseUrls } = workspace.connection;
  const addresses = Object.values(baseUrls).filter(Boolean);
  const hosts = () => until(hostsView(catalogue, baseUrls, host), html`<span class="spinner muted"></span>`);
  return html`
    <div class="section">
      <div class="stack"><h3>MCP server</h3><p class="muted">A small Node project that runs without Toolweft.</p></div>
      <div class="stack">
        <p>
          It holds what is selected: ${new Intl.ListFormat("en").format(contents)}.
          ${addresses.length > 0 ? "It calls the base URL under Credentials." : nothing}
          Unpack it, run <code>npm install</code> there, and give your host the config below.
        </p>
        <p>${buttonFor("server", "Download server")}</p>
      </div>
    </div>
    <div class="section">
      <div class="stack"><h3>Host config</h3><p class="muted">Connects a host to that server. Put in the path of its folder.</p></div>
      <div class="stack host">${guard([catalogue, addresses.join(), host.index], hosts)}</div>
    </div>
    <div class="section">
      <div class="stack"><h3>Agent Skill</h3><p class="muted">Teaches an agent the same operations, with no server.</p></div>
      <div class="stack">
        ${
          "listed" in catalogue
            ? html`<p>Unpack it into your agent's folder of skills, such as <code>.claude/skills</code>.</p>
                <p>${buttonFor("skill", "Download skill")}</p>`
            : html`<p class="notice">A manifest lacks the texts that a skill needs. Open the description that it was built from.</p>`
        }
      </div>
    </div>`;
}

async function hostsView(
  catalogue: Catalogue,
  baseUrls: BaseUrls,
  { index, choose }: HostChoice,
): Promise<TemplateResult> {
  try {
    const files = (await import("../engine/host-configs.ts")).hostFiles(catalogue, baseUrls);
    const { path = "", text = "", advice } = files[index] ?? {};
    return html`
      <div class="row">
        <select aria-label="Host" @change=${({ target }: Event) => choose((target as HTMLSelectElement).selectedIndex)}>
          ${files.map(({ title }, at) => html`<option ?selected=${at === index}>${title}</option>`)}
        </select>
        <button class="button" @click=${() => download(path.replace(/.*\//, ""), text)}>Download config</button>
      </div>
      ${codeView(text, "Host config")}
      <p class="muted">It belongs in <code>${path}</code>. ${advice}</p>`;
  } catch (error) {
    return html`<p class="notice danger">${messageOf(error)}</p>`;
  }
}
