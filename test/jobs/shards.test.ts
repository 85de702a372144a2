// @module-tag slow
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chromaticPolynomial, count, distribution } from "../../src/index.js";
import { mergeShards } from "../../src/jobs/merge.js";
import { writeShard } from "../../src/jobs/stored/shard-file.js";
import { bitLength } from "../../src/math/integers.js";
import { primesBelow } from "../../src/math/primes.js";
import { settle } from "../../src/options.js";
import { lower } from "../../src/problems/kinds.js";
import { countWork } from "../../src/questions/count.js";
import { finish } from "../../src/questions/finish.js";
import { chromaticWork, loopless } from "../../src/questions/polynomials.js";
import { shareOf } from "../../src/questions/shards.js";
import { distributionWork } from "../../src/questions/split.js";
import type { System } from "../../src/systems/system.js";
import { range, small } from "../arbitraries.js";
import { CLI, fromRoot, output, refusal, scratch, triangleLine } from "./harness.js";
import { graphs, problems, scoredProblems } from "./problems.js";

const shardsOf = (line: string, shards: number, setting = {}): string[] =>
  range(shards).map((i) => output(`${line} --shard ${i + 1}/${shards}`, setting));

describe("the command", () => {
  test.each([
    ["triangle 17", 2],
    ["triangle 13 --mod 1000", 2],
    ["color grid:5x5 --colors 4 --verify", 2],
    ["color grid:5x5 --colors 3 --distinct both --mod 12", 2],
    ["color king:3x3 --colors 3", 2],
    ["tile 3x3 --pieces domino --split", 2],
    ["tile 3x800 --pieces domino", 2],
    ["quoridor --board 5 --walls 6 --split", 1],
    ["independent grid:5x5 --split --mod 2", 2],
    ["chromatic grid:5x5", 2],
    ["trees grid:30x30 --given 0,0--0,1=1", 3],
    ["tile 40x40 --pieces domino --mod 1000", 5],
    ["tile 2x2 --pieces domino --method determinant", 2],
    ["chromatic grid:5x5 --at -3", 2],
  ])("%s in %i shards", (line, shards) => {
    expect(output("merge -", { input: shardsOf(line, shards).join("") })).toBe(output(line));
  });

  test("the shards of a determinant divide its primes", () => {
    const digitsOf = (shards) => shardsOf("trees grid:40x40", shards).map((line) => JSON.parse(line).modulus);
    const [[whole], quarters] = [digitsOf(1), digitsOf(4)];
    for (const modulus of quarters) {
      expect(modulus.length).toBeLessThan(0.35 * whole.length);
      // No prime is below 2^20, where other methods take theirs.
      expect([...primesBelow(2 ** 20)].slice(0, 8).filter((prime) => BigInt(modulus) % BigInt(prime) === 0n)).toEqual(
        [],
      );
    }
  });

  test("a determinant's shard in a checkpoint is not taken for another's", () => {
    const cwd = scratch();
    for (const share of ["1/2", "1/2 --verify", "1/50", "1/51"]) {
      const line = `trees grid:20x20 --shard ${share}`;
      expect(output(`${line} --checkpoint run`, { cwd })).toBe(output(line));
    }
  });

  test("negative counts and statistics, in JSON", () => {
    const cwd = scratch();
    const spec = {
      version: 1,
      variables: { x: [-2, 0, 1] },
      constraints: [{ on: ["x"], weights: [[[-2], "-100000000000000000000"]], otherwise: 1 }],
      statistic: { terms: [{ on: ["x"], sum: {} }] },
    };
    writeFileSync(join(cwd, "model.json"), JSON.stringify(spec));
    const input = shardsOf("model model.json --split", 2, { cwd }).join("");
    expect(JSON.parse(output("merge - --json", { input }))).toEqual({
      from: -2,
      counts: ["-100000000000000000000", "0", "1", "1"],
    });
  });

  test("the triangle in more shards than it has primes", () => {
    const lines = shardsOf("triangle 6", 7);
    expect(JSON.parse(lines.at(-1)).modulus).toBe("1");
    expect(output("merge -", { input: lines.join("") })).toBe(triangleLine(6));
  });

  test.each(["potts grid:2x2", "triangle 5 --upto", "tile 2xn --pieces domino --terms 4"])(
    "%s has no shards",
    (line) => {
      expect(refusal(1, `${line} --shard 1/2`)).toContain("not this question");
    },
  );

  test("merge names the files that are bad, and what is missing", () => {
    const cwd = scratch();
    const [one, two, three] = [1, 2, 3].map((shard) => output(`triangle 12 --shard ${shard}/4`));
    const files = { one, two, cut: three.slice(0, 99), empty: "", other: output("triangle 12 --mod 5 --shard 4/4") };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    expect(refusal(1, "merge other one cut two empty", { cwd })).toBe(
      "latticount: cut is damaged or cut short; empty is empty; other is from another problem or division than one; " +
        "missing: shards 3-4 of 4\n",
    );
    expect(refusal(1, "merge one none", { cwd })).toContain("none: no such file");
  });

  const hasParallel = spawnSync("parallel", ["--version"], { encoding: "utf8" }).stdout?.includes("GNU parallel");
  test.runIf(hasParallel || process.env.CI)("the recipe for GNU parallel, as the docs have it", () => {
    const [, recipe] = /### GNU parallel[^`]*```sh\n([^`]*)```/.exec(
      readFileSync(fromRoot("docs/long-runs.md"), "utf8"),
    );
    const cwd = scratch();
    writeFileSync(join(cwd, "latticount"), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 });
    const env = { ...process.env, HOME: cwd, PATH: `${cwd}${delimiter}${process.env.PATH}` };
    const { status, stdout, stderr } = spawnSync("bash", ["-e", "-c", recipe], { cwd, env, encoding: "utf8" });
    expect({ status, stdout }, stderr).toEqual({ status: 0, stdout: triangleLine(24) });
  });
});

describe("random problems", () => {
  const runs = { numRuns: 2 * fc.readConfigureGlobal().numRuns };

  function expectMerges(system: System, shards: number, ask, expected: { from: number; counts: bigint[] }): void {
    const files = range(shards).map((share) => {
      const residues = finish(shareOf(system, {}, share, shards, ask));
      for (const value of expected.counts) expect(bitLength(value)).toBeLessThanOrEqual(residues.bits);
      return {
        name: `${share}`,
        text: writeShard({ problem: "p", shard: share + 1, shards, answer: "split" }, residues),
      };
    });
    expect(mergeShards(files)).toMatchObject({ from: expected.from, values: expected.counts });
  }

  const listed = (work) =>
    function* (modulus: bigint) {
      return { from: 0, counts: [yield* work(modulus)].flat() };
    };

  test("a count is within the bound, and its shards merge to it", () => {
    const property = fc.property(problems, small(1, 5), (problem, shards) => {
      const ask = listed((modulus) => countWork(problem, { modulus }));
      expectMerges(lower(problem).system, shards, ask, { from: 0, counts: [count(problem)] });
    });
    fc.assert(property, runs);
  });

  test("so is a split", () => {
    const property = fc.property(scoredProblems, small(1, 5), (problem, shards) => {
      const ask = (modulus) => distributionWork(problem, { modulus });
      expectMerges(lower(problem).system, shards, ask, distribution(problem));
    });
    fc.assert(property, runs);
  });

  test("so are a chromatic polynomial and its values", () => {
    const points = fc.oneof(fc.constant(undefined), fc.bigInt(-4n, 4n), fc.bigInt(-(2n ** 60n), 2n ** 60n));
    const property = fc.property(graphs, points, small(1, 4), (graph, at, shards) => {
      const ask = listed((modulus) => chromaticWork(graph, { modulus, at }));
      const counts = [chromaticPolynomial(graph, { at })].flat();
      expectMerges({ ...loopless(graph, settle({})).system, colors: at }, shards, ask, { from: 0, counts });
    });
    fc.assert(property);
  });
});
