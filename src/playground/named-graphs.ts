// The graphs that the page offers by name.

interface NamedGraph {
  /** In the list of graphs. */
  label: string;
  /** The settings that hold its numbers. */
  sides: ("rows" | "columns" | "order" | "second" | "steps")[];
  /** In a title. */
  phrase(...sides: string[]): string;
}

function board(label: string, noun = label.toLowerCase()): NamedGraph {
  return { label, sides: ["rows", "columns"], phrase: (rows, columns) => `the ${rows} × ${columns} ${noun}` };
}

function family(label: string, phrase: NamedGraph["phrase"], ...more: NamedGraph["sides"]): NamedGraph {
  return { label, sides: ["order", ...more], phrase };
}

export const NAMED_GRAPHS: Record<string, NamedGraph> = {
  grid: board("Grid"),
  king: board("King's moves", "king's graph"),
  knight: board("Knight's moves", "knight's graph"),
  queen: board("Queen's moves", "queen's graph"),
  rook: board("Rook's moves", "rook's graph"),
  bishop: board("Bishop's moves", "bishop's graph"),
  cylinder: board("Cylinder"),
  torus: board("Torus"),
  honeycomb: board("Honeycomb"),
  kagome: board("Kagome", "kagome lattice"),
  "triangle-points": { label: "Triangular", sides: ["rows"], phrase: (n) => `the triangular lattice of side ${n}` },
  path: family("Path", (n) => `the path of ${n} vertices`),
  cycle: family("Cycle", (n) => `the cycle of ${n} vertices`),
  wheel: family("Wheel", (n) => `the wheel of ${n} vertices`),
  star: family("Star", (n) => `the star of ${n} vertices`),
  ladder: family("Ladder", (n) => `the ladder of ${n} rungs`),
  moebius: family("Möbius ladder", (n) => `the Möbius ladder of ${n} rungs`),
  prism: family("Prism", (n) => `the prism on two rings of ${n}`),
  antiprism: family("Antiprism", (n) => `the antiprism on two rings of ${n}`),
  petersen: family("Generalized Petersen", (n, k) => `the Petersen graph GP(${n}, ${k})`, "second"),
  circulant: family("Circulant", (n, steps) => `the circulant of ${n} vertices with the steps ${steps}`, "steps"),
  complete: family("Complete", (n) => `the complete graph of ${n} vertices`),
  bipartite: family("Complete bipartite", (n, k) => `the complete bipartite graph K(${n}, ${k})`, "second"),
  hypercube: family("Hypercube", (n) => `the hypercube of ${n} dimensions`),
  sierpinski: family("Sierpiński gasket", (n) => `the Sierpiński gasket of order ${n}`),
};
