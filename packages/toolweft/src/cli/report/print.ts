import { HOSTS } from "@toolweft/manifest";
import { describeProblem } from "../problem-log.ts";
import type { Report, ToolRow } from "./report.ts";

const WIDEST_COLUMN = 48;
const COSTLIEST = 5;

function table(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((width, row) => Math.max(width, Math.min(row[column]?.length ?? 0, WIDEST_COLUMN)), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];

const counted = (title: string, rows: string[][]): string[] => section(`${title} (${rows.length})`, table(rows));

const figure = (count: number): string => count.toLocaleString("en-US");

const toolCells = ({ name, route, description, annotations, tokens }: ToolRow): string[] => [
  name,
  annotations.readOnlyHint ? "read" : "write",
  figure(tokens).padStart(6),
  route ?? description,
];

/** In full for the chosen host, and otherwise a line for each host that objects. */
function hostSection({ host }: Report["server"], hosts: Report["hosts"]): string[] {
  if (host) {
    const rows = (hosts[host] ?? []).map(({ tool = "(the list)", reason }) => [tool, reason]);
    return rows.length > 0
      ? counted(`${HOSTS[host].title} would reject or cut`, rows)
      : ["", `Every tool fits ${HOSTS[host].title}.`];
  }
  const rows = Object.entries(hosts).flatMap(([name, objections]) => {
    const ofTools = objections.filter(({ tool }) => tool);
    const [first] = ofTools;
    const reasons = objections.filter(({ tool }) => !tool).map(({ reason }) => reason);
    if (first)
      reasons.unshift(
        `${first.tool}${ofTools.length > 1 ? ` and ${figure(ofTools.length - 1)} more` : ""}: ${first.reason}`,
      );
    return reasons.map((reason, index) => [index === 0 ? name : "", reason]);
  });
  return section("What a host would reject or cut, without its --host", table(rows));
}

export function printReport({
  server,
  sources,
  budget,
  workflows,
  tools,
  resources,
  leftOut,
  problems,
  hosts,
}: Report): string {
  const costliest =
    tools.length > COSTLIEST * 2 ? tools.toSorted((a, b) => b.tokens - a.tokens).slice(0, COSTLIEST) : [];
  return [
    `${server.name} ${server.version}`,
    ...sources.flatMap(({ name, baseUrl, credentials }) =>
      section(`Source ${name}: ${baseUrl ?? "no server (give --base-url)"}`, table(Object.entries(credentials))),
    ),
    ...counted("Workflows, with their tokens", workflows.map(toolCells)),
    ...counted("Tools, with their tokens", tools.map(toolCells)),
    ...counted(
      "Resources",
      resources.map(({ uri, route }) => [uri, route]),
    ),
    ...counted(
      "Left out",
      leftOut.map(({ name, reason }) => [name, reason]),
    ),
    ...counted(
      "Problems",
      problems.filter(({ severity }) => severity !== "info").map((problem) => [describeProblem(problem)]),
    ),
    ...hostSection(server, hosts),
    ...section("Costliest tools", table(costliest.map(toolCells))),
    ...section("Budget", [
      `About ${figure(budget.estimatedTokens)} tokens. Tools: ${figure(budget.totalTools)}, of which ${figure(budget.consequentialCount)} can change things.`,
      ...budget.warnings,
    ]),
  ].join("\n");
}
