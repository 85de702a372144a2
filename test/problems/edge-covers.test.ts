import fc from "fast-check";
import { expect, test } from "vitest";
import { drawText } from "../../src/draw/index.js";
import { count, distribution, edgeCovers, grid, lattice, recurrence, solutions, terms } from "../../src/index.js";
import { edgeLists, histogram, subsets, toGraph } from "../arbitraries.js";

test("random multigraphs, against brute force", () => {
  fc.assert(
    fc.property(edgeLists(5, true), (drawn) => {
      const covers = subsets(drawn.edges).filter((set) => new Set(set.flat()).size === drawn.n);
      const problem = edgeCovers(toGraph(drawn, true));
      expect(distribution(problem, { verify: true })).toEqual(histogram(covers.map((set) => [set.length, 1n])));
      expect([...solutions(problem)].map(String).sort()).toEqual(covers.map(String).sort());
    }),
  );
});

test("strips, as OEIS A286911, A288031 and A297349 have them", () => {
  expect(recurrence(edgeCovers(grid(2, "n"))).signature).toEqual([6n, 3n, -2n]);
  expect(terms(edgeCovers(grid(3, "n")), 18).at(-1)).toBe(549213840574693856578267n);
  expect(count(edgeCovers(lattice("king:2x17")), { method: "power" })).toBe(621671836326816125138401n);
});

test("a cover is drawn with all its edges", () => {
  const drawn = (name) =>
    [...solutions(edgeCovers(lattice(name)))].map((set) => drawText(edgeCovers(lattice(name)), set));
  expect(drawn("grid:1x3")).toEqual(["o-o-o"]);
  expect(drawn("king:1x3")).toEqual(["0,0--0,1 0,1--0,2"]);
});
