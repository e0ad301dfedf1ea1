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

export function printReport({
  server,
  sources,
  budget,
  workflows,
  tools,
  resources,
  leftOut,
  problems,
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
    ...section("Costliest tools", table(costliest.map(toolCells))),
    ...section("Budget", [
      `About ${figure(budget.estimatedTokens)} tokens. Tools: ${figure(budget.totalTools)}, of which ${figure(budget.consequentialCount)} can change things.`,
      ...budget.warnings,
    ]),
  ].join("\n");
}
