// A graph as dots and lines.
import type { Board, Point } from "../lattices/board.js";
import { adjacency, labelsOf, type Network, pairs } from "../lattices/network.js";
import { geometry, plus, RISE } from "./geometry.js";
import { layOut } from "./layout.js";
import { CHOSEN, GRAY, inkOn } from "./palette.js";
import { element, type Figure, label, lines, moved, round, type Spot, sizeToFit, textWidth, through } from "./svg.js";

/** A vertex with no fill is a small gray dot. */
export interface DiagramMarks {
  fills: readonly (string | undefined)[];
  texts?: readonly string[];
  /** The numbers of the edges to stress. */
  chosen?: readonly number[];
  /** By edge, a color of its own. */
  strokes?: readonly (string | undefined)[];
  radius?: number;
}

interface Drawing {
  spots: Spot[];
  /** Path data for each edge. */
  edges: string[];
  /** Edges between the layers of a solid show only when chosen. */
  hidden?: boolean[];
  frame(body: string): Figure;
}

const LATTICE_EDGE = 36;
const LISTED_EDGE = 72;
const RADIUS = 10;
const LABEL_SIZE = 12;
const BARB = 10;

export function diagram(net: Network): (marks: DiagramMarks) => Figure {
  const { spots, edges, hidden, frame } = net.board ? onLattice(net, net.board) : laidOut(net);
  const plain = lines(
    edges.filter((_, edge) => !hidden?.[edge]),
    GRAY,
    1.2,
    { opacity: 0.7 },
  );
  return ({ fills, texts, chosen = [], strokes = [], radius = RADIUS }) => {
    const dots = spots.map(([cx, cy], vertex) => {
      const [fill, text] = [fills[vertex], texts?.[vertex]];
      if (!fill) return element("circle", { cx, cy, r: 3.5, fill: GRAY });
      const dot = element("circle", { cx, cy, r: radius, fill });
      return text ? dot + label(text, [cx, cy], sizeToFit(text, 1.7 * radius, 12), inkOn(fill)) : dot;
    });
    const stressed = chosen.map((edge) => edges[edge]);
    const colored = strokes.map((stroke, edge) => (stroke ? lines([edges[edge]], stroke, 5) : ""));
    // The thin lines lie on top, so that an edge with a pale shade still shows.
    return frame(colored.join("") + plain + lines(stressed, CHOSEN, 5) + dots.join(""));
  };
}

/** The step along an edge of a lattice. Edges run forward, so one that ends behind its start went around. */
export function stepOf(board: Board, from: number, to: number): Point {
  const step = board.points[to].map((x, axis) => x - board.points[from][axis]);
  return step.map((x, axis) => (x < 0 && axis < board.wrapped ? 1 : x));
}

function onLattice(net: Network, board: Board): Drawing {
  const { ends, look: { mesh } = {} } = net;
  if (mesh) {
    const spots = board.points.map(([row, column]): Spot => {
      if (mesh === "triangles") return [column - row / 2, row * RISE];
      const low = board.upParity === undefined ? (row + column) % 2 === 0 : board.pointsUp([row, column]);
      return [0.8 * column * RISE, 0.8 * (1.5 * row + (low ? 0.5 : 0))];
    });
    return fitted(spots, LATTICE_EDGE, net, []);
  }
  const { center, frame } = geometry(board, LATTICE_EDGE);
  const stub = (point: Point, step: Point, length: number): string => {
    const part = step.map((x) => x * length);
    return through([center(point), center(plus(point, part))]);
  };
  const steps = pairs(ends).map(([from, to]) => stepOf(board, from, to));
  const edges = pairs(ends).map(([from, to], edge) => {
    const [start, end] = [board.points[from], board.points[to]];
    // Layers are seen as if stacked toward the lower right.
    if (steps[edge][2]) return stub(start, [1, 1], 0.36) + stub(end, [1, 1], -0.36);
    const step = from === to ? (board.sides[0] === 1 ? [1, 0] : [0, 1]) : steps[edge];
    if (String(plus(start, step)) === String(end)) return through([center(start), center(end)]);
    return stub(start, step, 0.75) + stub(end, step, -0.75);
  });
  return { spots: board.points.map(center), edges, hidden: steps.map((step) => Boolean(step[2])), frame };
}

function laidOut(net: Network): Drawing {
  const [{ size, ends }, names] = [net, labelsOf(net)];
  const widest = names.reduce((most, name) => Math.max(most, textWidth(name, LABEL_SIZE)), 0);
  return fitted(layOut(adjacency(size, ends)), Math.min(Math.max(LISTED_EDGE, 1.3 * widest), 160), net, names);
}

/** Scales the places, joins them, and frames them together with their names. */
function fitted(places: Spot[], scale: number, { ends, oneWay }: Network, names: string[]): Drawing {
  const spots = places.map(([x, y]): Spot => [x * scale, y * scale]);
  const copies = new Map<number, number>();
  const edges = pairs(ends).map(([from, to], edge) => {
    const [u, v] = [Math.min(from, to), Math.max(from, to)];
    const copy = copies.get(u * spots.length + v) ?? 0;
    copies.set(u * spots.length + v, copy + 1);
    if (u === v) return `${through([spots[u]])}c-30 -36 30 -36 0 0`;
    const bend = bendOf(spots[u], spots[v], copy);
    return bowed(spots[u], spots[v], bend) + (oneWay?.[edge] ? arrowhead(spots[from], spots[to], bend) : "");
  });
  const tags = nameSpots(spots, ends, names);
  const reach = names.length > 0 ? 3 * RADIUS : RADIUS;
  const boxes = [
    ...spots.map((spot) => ({ spot, half: [reach, reach] })),
    ...tags.map((spot, vertex) => ({ spot, half: [textWidth(names[vertex], LABEL_SIZE) / 2, LABEL_SIZE] })),
  ];
  const bound = (axis: number, sign: number): number =>
    boxes.reduce((most, { spot, half }) => Math.max(most, sign * spot[axis] + half[axis]), boxes[0] ? -Infinity : 0);
  const [left, top, right, bottom] = [bound(0, -1), bound(1, -1), bound(0, 1), bound(1, 1)];
  const labels = tags.map((spot, vertex) => label(names[vertex], spot, LABEL_SIZE, GRAY)).join("");
  const frame = (body: string): Figure => ({
    width: left + right,
    height: top + bottom,
    body: moved(body + labels, [left, top]),
  });
  return { spots, edges, frame };
}

/** The first copy of an edge is straight, and the others bow to either side, ever less far apart. This is the offset of the curve's control point. */
function bendOf(from: Spot, to: Spot, copy: number): Spot {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const bow = ((copy % 2 ? 50 : -50) * (1 - 0.6 ** Math.ceil(copy / 2))) / (Math.hypot(dx, dy) || 1);
  return [-bow * dy, bow * dx];
}

function bowed(from: Spot, to: Spot, [x, y]: Spot): string {
  if (x === 0 && y === 0) return through([from, to]);
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  return `${through([from])}q${[dx / 2 + x, dy / 2 + y, dx, dy].map(round).join(" ")}`;
}

/** Two strokes that meet on an arc's curve, two thirds of the way along, so that opposite arcs keep theirs apart. */
function arrowhead(from: Spot, to: Spot, bend: Spot): string {
  const [x, y] = [0, 1].map((axis) => (from[axis] + 2 * to[axis]) / 3 + (4 * bend[axis]) / 9);
  const angle = Math.atan2(to[1] - from[1] - (2 * bend[1]) / 3, to[0] - from[0] - (2 * bend[0]) / 3);
  const barb = (turn: number): Spot => [x - BARB * Math.cos(angle + turn), y - BARB * Math.sin(angle + turn)];
  return through([barb(0.5), [x, y], barb(-0.5)]);
}

/** Each name goes in the widest gap between its vertex's edges. */
function nameSpots(spots: Spot[], ends: number[], names: string[]): Spot[] {
  const angles = names.map((): number[] => []);
  ends.forEach((vertex, i) => {
    const [[x, y], other] = [spots[vertex], spots[ends[i ^ 1]]];
    angles[vertex]?.push(vertex === ends[i ^ 1] ? -Math.PI / 2 : Math.atan2(other[1] - y, other[0] - x));
  });
  return names.map((name, vertex) => {
    const taken = angles[vertex].sort((a, b) => a - b);
    let [widest, angle] = [0, Math.PI / 2];
    taken.forEach((start, i) => {
      const gap = (taken[i + 1] ?? taken[0] + 2 * Math.PI) - start;
      if (gap > widest + 1e-6) [widest, angle] = [gap, start + gap / 2];
    });
    const across = RADIUS + 3 + textWidth(name, LABEL_SIZE) / 2;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    const reach = 1 / Math.max(Math.abs(x), Math.abs(y));
    return [spots[vertex][0] + across * reach * x, spots[vertex][1] + (RADIUS + 8) * reach * y];
  });
}
