// @module-tag slow
// Long searches: their pieces on threads, in checkpoints and in shards.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { edgeList, regular } from "../../bench/graphs.js";
import { queens } from "../../bench/puzzles.js";
import * as api from "../../src/index.js";
import { mergeShards } from "../../src/jobs/merge.js";
import { writeShard } from "../../src/jobs/stored/shard-file.js";
import { Trials } from "../../src/planner/trials.js";
import { lower } from "../../src/problems/kinds.js";
import { COUNT } from "../../src/questions/count.js";
import { finish } from "../../src/questions/finish.js";
import { shareOf } from "../../src/questions/shards.js";
import { distributionWork } from "../../src/questions/split.js";
import { range, small } from "../arbitraries.js";
import { twinGraphs } from "../methods/streams.js";
import { filesIn, output, refusal, reseal, scratch, unseal } from "./harness.js";

afterEach(() => vi.restoreAllMocks());

/** From now on, a trial that could be divided is, however short. */
function divideAll() {
  const { plans } = Trials.prototype;
  vi.spyOn(Trials.prototype, "plans").mockImplementation(function () {
    return plans.call(this).map((plan) => ({ ...plan, part: undefined, divided: true }));
  });
}

describe("random problems in pieces", () => {
  const cases = fc.tuple(twinGraphs(9), small(2, 9), small(0, 5)).map(([graph, most, kind]) => {
    const kinds = [
      ["grow", () => api.paths(graph, { maxLength: most })],
      ["grow", () => api.paths(graph, { from: 0, to: 1 })],
      ["grow", () => api.cycles(graph, { maxLength: most })],
      ["grow", () => api.connected(graph, { maxSize: most })],
      ["search", () => api.independentSets(graph)],
      ["search", () => api.dominatingSets(graph, { minimal: true })],
    ];
    return { method: kinds[kind][0], problem: kinds[kind][1]() };
  });

  test("give the sweep's count, residue, split, optimum and float", () => {
    divideAll();
    const property = fc.property(cases, ({ method, problem }) => {
      const answers = (options) => [
        api.count(problem, options),
        api.count(problem, { ...options, modulus: 6 }),
        api.distribution(problem, options),
        api.optimum(problem, "max", options),
        api.floatCount(problem, options),
      ];
      expect(answers({ method })).toEqual(answers({ method: "sweep" }));
    });
    fc.assert(property);
  });

  test("give shards that add up to the count and the split", () => {
    const property = fc.property(cases, small(1, 4), ({ method, problem }, shards) => {
      vi.restoreAllMocks();
      const [count, split] = [api.count(problem), api.distribution(problem)];
      fc.pre(count > 1n);
      divideAll();
      const merged = (answer, work) =>
        mergeShards(
          range(shards).map((i) => {
            const ask = (modulus) => work(problem, { method, modulus });
            const share = finish(shareOf(lower(problem).system, {}, i, shards, ask));
            expect(share).toHaveProperty("plan.divided", true);
            return { name: `${i}`, text: writeShard({ problem: "p", shard: i + 1, shards, answer }, share) };
          }),
        );
      expect(merged("count", COUNT.residues).values).toEqual([count]);
      expect(merged("split", distributionWork)).toMatchObject({ from: split.from, values: split.counts });
    });
    fc.assert(property);
  });
});

describe("the command", () => {
  test("counts 15 queens on threads, OEIS A000170, and goes on from the pieces that it saved", () => {
    const cwd = scratch();
    writeFileSync(join(cwd, "queens.dlx"), queens(15));
    const line = "cover queens.dlx --threads 2 --checkpoint run";
    expect(output(line, { cwd })).toBe("2279184\n");
    const pieces = filesIn(join(cwd, "run"), ".part");
    expect(pieces).toHaveLength(251);
    for (const path of pieces.slice(1, 11)) rmSync(path);
    // A run that starts over would not see this.
    reseal(pieces[0], ({ head }) => {
      head.part = ["0", String(BigInt(unseal(pieces[0]).head.part[1] ?? 0) + 1n)];
    });
    expect(output(line, { cwd })).toBe("2279185\n");
  });

  test("divides growth among shards, which do not mix with those of a sweep", () => {
    const cwd = scratch();
    writeFileSync(join(cwd, "cubic.txt"), edgeList(regular(300, 3)));
    const line = "paths cubic.txt --max-length 19 --split --threads 2";
    const [one, two] = [1, 2].map((shard) => output(`${line} --shard ${shard}/2`, { cwd }));
    expect(JSON.parse(one)).toMatchObject({ version: 2, division: "grow 1", repeats: 2 });
    expect(output("merge -", { input: two + one })).toBe(output(line, { cwd }));
    const head = { problem: JSON.parse(one).problem, shard: 2, shards: 2, answer: "split" };
    const residues = writeShard(head, { bits: 9, modulus: 7n, from: 0, residues: [1n] });
    expect(refusal(1, "merge -", { input: one + residues })).toContain("run it again with the same release, --method");
  });
});
