import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import * as api from "../../src/index.js";
import { trim } from "../../src/math/polynomials.js";
import * as rows from "../../src/methods/sweep/values/shared-rows.js";
import { finish } from "../../src/questions/finish.js";
import { chromaticWork } from "../../src/questions/polynomials.js";
import { edgeLists, gridEdges, range, residue, small, toGraph } from "../arbitraries.js";
import { firstTask, hashedOnly, performed } from "../jobs/tasks.js";
import { slow } from "../slow.js";

const { SharedRows } = rows;
const { box, chromaticPolynomial, distribution, graph, grid, gridModel } = api;
/** Under a modulus no rows are shared, and this one is above every number here. */
const modulus = 2n ** 600n;
const reduced = (counts) => counts.map((count) => residue(count, modulus));
const few = { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 12) };

afterEach(() => vi.restoreAllMocks());

slow("chromatic polynomials of grids with edges missing", () => {
  const crossed = vi.spyOn(SharedRows.prototype, "cross");
  const edges = gridEdges(10, 11);
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(edges.length - 1), { maxLength: 6 }), (missing) => {
      const holed = graph(edges.filter((_, edge) => !missing.includes(edge)));
      expect(reduced(chromaticPolynomial(holed))).toEqual(chromaticPolynomial(holed, { modulus }));
    }),
    few,
  );
  expect(crossed).toHaveBeenCalled();
});

test("splits with weights and scores of either sign, and states that die", () => {
  const crossed = vi.spyOn(SharedRows.prototype, "cross");
  const table = fc.array(fc.constantFrom(1, 1, 1, -1, 0), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(table, table, small(-3, 3), small(1, 2), (across, down, first, second) => {
      const rule = (weights, on) => ({ on: [[0, 0], on], weight: (a, b) => [1, ...weights][2 * a + b] });
      const problem = gridModel(box(10, 14), {
        values: [0, 1],
        constraints: [rule(across, [0, 1]), rule(down, [1, 0])],
        statistic: { terms: [{ on: [[0, 0]], score: (value) => (value ? first + second : first) }] },
      });
      const shared = hashedOnly(() => distribution(problem));
      const plain = hashedOnly(() => vi.spyOn(rows, "paysToShare").mockReturnValue(false) && distribution(problem));
      rows.paysToShare.mockRestore();
      expect(shared).toEqual(plain);
    }),
    { numRuns: 2 * few.numRuns },
  );
  expect(crossed).toHaveBeenCalled();
});

test("a polynomial is the same around the mean of its roots as around 0, on any graph", () => {
  fc.assert(
    fc.property(edgeLists(11), (given) => {
      const options = { method: "deltas" };
      expect(reduced(chromaticPolynomial(toGraph(given), options))).toEqual(
        chromaticPolynomial(toGraph(given), { ...options, modulus }),
      );
    }),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  );
});

test("less memory ends the sharing, and never changes the polynomial", () => {
  const expected = chromaticPolynomial(grid(10, 12));
  for (const megabytes of range(5).map((i) => 20 + 10 * i))
    expect(chromaticPolynomial(grid(10, 12), { maxMemory: megabytes * 2 ** 20 })).toEqual(expected);
});

test("a snapshot of shared rows is one of plain counts", () => {
  const copied = vi.spyOn(SharedRows.prototype, "toCounts");
  const task = firstTask(chromaticWork(grid(10, 10), {}));
  const [work, snapshots] = [performed(task), []];
  let [next, step] = [work.next(), 0];
  for (; !next.done; next = work.next()) {
    const { position, tables } = (next.value.save && ++step % 20 === 0 && next.value.save()) || {};
    if (tables) snapshots.push({ position: structuredClone(position), tables: tables.map((table) => table.slice()) });
  }
  expect(copied.mock.calls.length).toBeGreaterThan(2);
  for (const snapshot of snapshots) expect(trim(finish(performed(task, snapshot)))).toEqual(trim(next.value));
});
