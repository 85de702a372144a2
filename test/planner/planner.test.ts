import { describe, expect, test } from "vitest";
import {
  box,
  colorings,
  count,
  graph,
  grid,
  independentSets,
  LimitError,
  matchings,
  pieces,
  plan,
  tilings,
} from "../../src/index.js";
import { gridEdges, range, shuffled } from "../arbitraries.js";
import { hashedOnly } from "../jobs/tasks.js";
import { slow } from "../slow.js";

function disguised(edges, size) {
  const names = shuffled(range(size), 1);
  return graph(
    shuffled(edges, 2).map((edge) => edge.map((v) => names[v])),
    { vertices: size },
  );
}
const states = (problem) => plan(problem).statesBound ?? plan(problem).statesEstimate;

describe("the numbering does not matter", () => {
  test("a shuffled ladder", () => {
    const ladder = disguised(gridEdges(2, 400), 800);
    for (const problem of [colorings(ladder, 3), independentSets(ladder), matchings(ladder)])
      expect(plan(problem).width).toBeLessThanOrEqual(3);
    expect(count(colorings(ladder, 3))).toBe(6n * 3n ** 399n);
  });

  test("a shuffled grid", () => {
    const problem = colorings(disguised(gridEdges(13, 13), 169), 3);
    expect(states(problem)).toBeLessThan(2 ** 13);
    expect(count(problem)).toBe(count(colorings(grid(13, 13), 3)));
  });

  test("components, each in its own best order", () => {
    const tree = range(500).map((v) => [v + 101, 100 + (v >> 1)]);
    const both = disguised([...gridEdges(10, 10), ...tree], 601);
    expect(plan(independentSets(both)).width).toBeLessThanOrEqual(10);
    expect(count(independentSets(both))).toBe(
      count(independentSets(grid(10, 10))) * count(independentSets(graph(tree))),
    );
  });

  test("a star of 5,000 leaves", () => {
    const star = graph(range(5000).map((leaf) => [leaf, "hub"]));
    expect(count(independentSets(star))).toBe(2n ** 5000n + 1n);
    expect(count(matchings(star))).toBe(5001n);
  });
});

test("a board is scanned along its long side, and tatami along diagonals", () => {
  for (const shape of [box(2, 78), box(78, 2)]) expect(plan(tilings(shape, pieces("domino"))).width).toBe(2);
  expect(plan(tilings(box(33, 40), pieces("domino"), { tatami: true })).order).toBe("diagonals");
});

describe("too wide", () => {
  slow("a plan shows it, and the count is refused before it starts", () => {
    const problem = colorings(grid(50, 50), 3);
    expect(plan(problem)).toMatchObject({ width: 50, statesEstimate: expect.any(Number) });
    expect(() => count(problem)).toThrow(/width 50.*states in .*TiB/);
  });

  test("a run stops at the limit, and the library goes on working", () => {
    expect(() => hashedOnly(() => count(colorings(grid(18, 18), 3), { maxMemory: 2 ** 22 }))).toThrow(LimitError);
    expect(count(colorings(grid(3, 3), 3))).toBe(246n);
  });
});

slow("less memory changes how transitions are kept, and never the count", () => {
  for (const problem of [colorings(grid(16, 16), 3), tilings(box(16, 18), pieces("domino"))]) {
    const expected = count(problem);
    for (const megabytes of [4, 5, 6, 7, 10, 14, 20])
      for (const among of [hashedOnly, (call) => call()])
        expect(among(() => count(problem, { maxMemory: megabytes * 2 ** 20 }))).toBe(expected);
  }
});
