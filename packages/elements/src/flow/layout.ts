import { layout as arrange, Graph } from "@dagrejs/dagre";
import type { Chart, ChartEdge, ChartNode } from "./chart.ts";
import { type Box, edgePath, loopPath, type Point } from "./paths.ts";

export interface Drawing {
  width: number;
  height: number;
  nodes: { node: ChartNode; box: Box; inner?: Drawing }[];
  edges: { edge: ChartEdge; path: string; label?: Box }[];
}

/** The time to lay a chart out grows with the square of its nodes and of the rows that its edges pass. */
const MAX_CELLS = 1500;

export const STEP_HEIGHT = 50;
export const FRAME_PADDING = 14;
const MARK = { width: 58, height: 24 };
const LABEL_HEIGHT = 20;
const MUCH_NARROWER = 0.85;

export function isDrawable(chart: Chart): boolean {
  const cellsOf = ({ nodes, edges }: Chart): number => {
    const rows = new Map(nodes.filter(({ step }) => step).map((node, index) => [node, index]));
    const spans = edges.map(({ from, to }) => Math.abs((rows.get(from) ?? 0) - (rows.get(to) ?? rows.get(from) ?? 0)));
    const inner = nodes.map((node) => (node.inner ? cellsOf(node.inner) : 0));
    return [...spans, ...inner].reduce((sum, cells) => sum + cells, nodes.length * 2);
  };
  return cellsOf(chart) <= MAX_CELLS;
}

/** Places a chart from top to bottom. A node with an inner chart becomes a frame around it. */
export function layOut(chart: Chart): Drawing {
  const inners = chart.nodes.map(({ inner }) => inner && layOut(inner));
  const centred = arranged(chart, inners);
  const isColumn = centred.nodes.some(({ box }) => box.width >= centred.width);
  if (isColumn) return centred;
  // Centred, steps that each have a way out form a staircase. Aligned to one side, they stand in a column.
  return [arranged(chart, inners, "UL"), arranged(chart, inners, "UR")].reduce(
    (best, aligned) => (aligned.width < best.width * MUCH_NARROWER ? aligned : best),
    centred,
  );
}

function arranged({ nodes, edges }: Chart, inners: (Drawing | undefined)[], align?: "UL" | "UR"): Drawing {
  const graph = new Graph({ multigraph: true }).setGraph({ nodesep: 24, edgesep: 16, ranksep: 30, align });
  const ids = new Map(nodes.map((node, index) => [node, `n${index}`]));
  const stepWidth = widthFor(nodes);

  // Dagre writes each centre into the object that it was given.
  const placed = nodes.map((node, index) => {
    const inner = inners[index];
    const size = node.detail === undefined ? MARK : { width: stepWidth, height: STEP_HEIGHT };
    const box = { x: 0, y: 0, ...size };
    if (inner) box.width = Math.max(box.width, inner.width + 2 * FRAME_PADDING);
    if (inner) box.height += inner.height + 2 * FRAME_PADDING;
    graph.setNode(ids.get(node) as string, box);
    return { node, box, inner };
  });
  const routed = edges.map((edge, index) => {
    const size = edge.label ? { width: Math.min(edge.label.length * 6.6 + 18, 150), height: LABEL_HEIGHT } : {};
    const route = { x: 0, y: 0, width: 0, height: 0, points: [] as Point[], labelpos: "c" as const, ...size };
    graph.setEdge(ids.get(edge.from) as string, ids.get(edge.to) as string, route, `e${index}`);
    return { edge, route };
  });
  arrange(graph);

  const boxes = new Map(placed.map(({ node, box }) => [node, box]));
  const rows = new Map<number, number>();
  for (const { y, height } of [...boxes.values(), ...routed.map(({ route }) => route)]) {
    rows.set(y, Math.max(height, rows.get(y) ?? 0));
  }
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    nodes: placed,
    edges: routed.map(({ edge, route }) => {
      const [from, to] = [boxes.get(edge.from), boxes.get(edge.to)] as [Box, Box];
      const path = from === to ? loopPath(from, route) : edgePath(from, route.points.slice(1, -1), to, rows);
      return { edge, path, label: edge.label ? route : undefined };
    }),
  };
}

/** One width for a chart's steps, from the usual widths of their letters. Longer text is cut short. */
function widthFor(nodes: ChartNode[]): number {
  const wanted = nodes.map(({ title, detail = "" }) => Math.max(title.length * 7.6 + 40, detail.length * 6.7) + 52);
  return Math.round(Math.min(Math.max(170, ...wanted), 270));
}
