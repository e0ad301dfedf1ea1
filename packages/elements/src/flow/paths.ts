export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

const ARROW_GAP = 2;
const CORNER = 22;

/** It goes straight through each row and bends only between rows, so it crosses no node. `rows` are heights by centre. */
export function edgePath(from: Box, through: Point[], to: Box, rows: ReadonlyMap<number, number>): string {
  const down = to.y > from.y ? 1 : -1;
  const edgeOfRow = (y: number, side: number): number => y + (side * down * (rows.get(y) ?? 0)) / 2;
  const start = { x: within(from, through[0] ?? to), y: from.y };
  const end = { x: within(to, through.at(-1) ?? from), y: to.y };

  let path = `M${start.x} ${from.y + (down * from.height) / 2}`;
  let last: Point = start;
  for (const next of [...through, end]) {
    const [leaves, arrives] = [edgeOfRow(last.y, 1), edgeOfRow(next.y, -1) - (next === end ? down * 7 : 0)];
    const middle = (leaves + arrives) / 2;
    path += `V${leaves}C${last.x} ${middle} ${next.x} ${middle} ${next.x} ${arrives}`;
    last = next;
  }
  return `${path}V${to.y - down * (to.height / 2 + ARROW_GAP)}`;
}

/** From a node's side round its label, and back. */
export function loopPath({ x, y, width }: Box, label: Point): string {
  const side = x + width / 2;
  return `M${side} ${y + 17}H${label.x - 12}q12 0 12 -12v-10q0 -12 -12 -12H${side + ARROW_GAP}`;
}

/** The place on a node's top or bottom that is nearest to a point. */
function within({ x, width }: Box, towards: Point): number {
  const reach = Math.max(0, width / 2 - CORNER);
  return Math.min(Math.max(towards.x, x - reach), x + reach);
}
