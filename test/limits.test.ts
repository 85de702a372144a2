// @module-tag slow
// A limit names its true cause, and only ways out that apply. The times and sizes are in bench/limits.js.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as twin from "../src/async.js";
import { delta, marker, product, sum, variable } from "../src/deltas/index.js";
import * as api from "../src/index.js";
import { range } from "./arbitraries.js";
import { CLI, latticount, ROOT, scratchFiles } from "./command.js";

const { box, colorings, count, distribution, grid, gridModel, LimitError, model, pieces, tilings } = api;
const file = scratchFiles();
const maxMemory = 2 ** 28;

function limitOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(LimitError);
    return error;
  }
  throw new Error("no limit was met");
}

test("a problem's own data counts as memory", () => {
  for (const problem of [
    gridModel(box(100, 100), { values: range(4000) }),
    gridModel(box(100, 100), { values: range(100) }),
  ]) {
    for (const ask of [count, api.plan, api.sample]) {
      expect(limitOf(() => ask(problem, { maxMemory }))).toMatchObject({
        limit: "data",
        allowed: maxMemory,
        unit: "bytes",
      });
    }
  }
  expect(limitOf(() => api.chromaticPolynomial(grid(4, 200_000), { maxMemory })).limit).toBe("data");
});

test("a shape that is far too wide is refused by a part of it, whose sides go unsaid", () => {
  const error = limitOf(() => count(tilings(box(102, 102), pieces("hexomino")), { maxMemory }));
  expect(error).toMatchObject({ limit: "memory", allowed: maxMemory, remedies: ["narrower"] });
  expect(error.message).not.toMatch(/sides|width/);
});

test("an answer that cannot be held is refused before it is begun", () => {
  const huge = 10n ** 999_999n;
  const heavy = tilings(box(2, 400), pieces("domino", { weight: huge }));
  const long = api.transfer({ start: 0, step: () => [[0, huge]], length: 400 });
  for (const problem of [colorings(grid(4, 100), huge), heavy, long]) {
    expect(limitOf(() => count(problem))).toMatchObject({ limit: "answer", unit: "digits", remedies: ["modulus"] });
  }
  expect(count(long, { modulus: 9 })).toBe(1n);
});

test("a statistic that is too wide to split is named with its range, and can still be cut off", () => {
  const scored = (max) =>
    model({
      variables: { x: [0, 1], y: [0, 1] },
      statistic: { terms: [{ on: ["x", "y"], sum: { coefficients: [1, 1e9] } }], max },
    });
  const error = limitOf(() => distribution(scored()));
  expect(error).toMatchObject({ limit: "statistic", needed: 1e9 + 2, remedies: [] });
  expect(error.message).toContain("from 0 to 1000000001");
  expect(limitOf(() => distribution(scored(), { method: "search" })).limit).toBe("statistic");
  expect([count(scored()), count(scored(1e9))]).toEqual([4n, 3n]);
  expect(distribution(scored(5)).counts).toEqual([1n, 1n]);
});

test("long numbers are not blamed on the width, and a modulus is advised only where it would help", () => {
  const heavy = (weight) =>
    gridModel(box(6, 30), {
      values: [0, 1],
      constraints: [0, 1].map((down) => ({
        on: [
          [0, 0],
          [down, 1 - down],
        ],
        weights: [[[1, 1], weight]],
      })),
      statistic: { terms: [{ on: "all", sum: {} }] },
    });
  const tight = { maxMemory: 2 ** 20 };
  const exact = limitOf(() => distribution(heavy(2n ** 40n), tight));
  expect(exact).toMatchObject({
    limit: "memory",
    reason: expect.stringContaining("numbers are too long"),
    remedies: ["memory", "modulus", "smaller"],
  });
  expect(limitOf(() => distribution(heavy(-(2n ** 40n)), tight)).remedies).not.toContain("modulus");
  expect(limitOf(() => count(colorings(grid(13, 13), 9), { ...tight, modulus: 7n ** 99n })).remedies).toEqual([
    "memory",
    "narrower",
  ]);
});

test("a limit keeps its fields on the way from a worker", async () => {
  const options = { maxMemory: 2 ** 22, threads: 2 };
  await expect(twin.count(colorings(grid(15, 15), 9), options)).rejects.toMatchObject({
    constructor: LimitError,
    limit: "memory",
    allowed: 2 ** 22,
  });
});

test("a deeply nested delta expression has its value, and a limit on its text", () => {
  const x = variable("x", [1, 2]);
  let nested = sum(delta(x, 1));
  for (const _ of range(20_000)) nested = sum(product(nested, 1), 1);
  expect(nested.sumOver(x).value()).toBe(40_001n);
  expect(String(nested.simplify())).toBe("20000 + delta(x, 1)");
  expect(() => String(nested)).toThrow(LimitError);
  let doubled = marker("t");
  expect(() => {
    for (const _ of range(100)) doubled = sum(doubled, doubled);
  }).toThrow(LimitError);
});

test("every method counts 0 colorings of a graph with a loop", () => {
  const looped = colorings(
    api.graph([
      [0, 0],
      [0, 1],
    ]),
    3,
  );
  for (const method of ["sweep", "deltas", "bigint"]) expect(count(looped, { method, verify: true })).toBe(0n);
});

describe.skipIf(process.platform !== "linux")("the command", () => {
  test.each(["color grid:16x16 --colors 3", "triangle 25", "tile 3x10^18 --pieces domino --mod 10^9"])(
    "works under ulimit -v: %s",
    (line) => {
      const words = ["-c", 'ulimit -v 4000000; exec "$@"', "sh", process.execPath, CLI, ...line.split(" ")];
      expect(spawnSync("sh", words, { encoding: "utf8" })).toMatchObject({
        status: 0,
        stderr: "",
        stdout: `${latticount(line).out}\n`,
      });
    },
  );

  const endless = file("endless.mjs", 'console.log("begun"); for (;;);');
  const phases = [
    ["a module that never ends", ["model", endless]],
    ["a module that awaits first", ["model", file("late.mjs", 'await 0; console.log("begun"); for (;;);')]],
    ["one long product", ["model", file("power.mjs", 'console.log("begun"); export default 7n ** 300000000n;')]],
    ["a reader that never reads", "tile 12x12 --pieces domino --list all".split(" ")],
  ];

  async function statusOf(words, interrupt) {
    const child = spawn(process.execPath, [CLI, ...words]);
    await once(child.stdout, "readable");
    if (interrupt) child.kill("SIGINT");
    const [status, signal] = await once(child, "exit");
    child.stdout.destroy();
    return signal === "SIGINT" ? 130 : status;
  }

  test.each(phases)("stops at its time limit, and at Ctrl-C, in %s", async (_name, words) => {
    expect(await Promise.all([statusOf([...words, "--timeout", "1"]), statusOf(words, true)])).toEqual([3, 130]);
  });

  test("reads standard input under a limit, and stops where that never ends", async () => {
    expect(latticount("independent - --timeout 60 --max-memory 1G", "a b").out).toBe("3");
    const child = spawn(process.execPath, [CLI, "independent", "-", "--timeout", "0.5"]);
    expect(await once(child, "exit")).toEqual([3, null]);
  });

  test("gives a model its standard streams under a limit", () => {
    const reading = `let text = ""; for await (const piece of process.stdin) text += piece;
      console.error("one"); console.error("two");
      const { model } = await import(${JSON.stringify(join(ROOT, "dist/index.js"))});
      export default model({ variables: { a: [...Array(Number(text)).keys()] } });`;
    const words = ["model", file("reading.mjs", reading), "--timeout", "60"];
    expect(latticount(words, "7")).toEqual({ status: 0, out: "7", err: "one\ntwo\n" });
  });

  test("fails where a model waits for ever", () => {
    expect(latticount(["model", file("waiting.mjs", "await new Promise(() => {});")]).status).toBe(1);
  });

  test("runs where it may read only its own files, and start no thread", () => {
    const flag = process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission";
    const words = [flag, `--allow-fs-read=${ROOT}*`, CLI, ..."color grid:20x20 --colors 3 --mod 1000".split(" ")];
    expect(spawnSync(process.execPath, words, { encoding: "utf8" })).toMatchObject({
      status: 0,
      stdout: `${count(colorings(grid(20, 20), 3), { modulus: 1000 })}\n`,
    });
  });

  test("takes a time limit that is no whole number of milliseconds", () => {
    expect(latticount("tile 4x4 --pieces domino --timeout 99.0005").out).toBe("36");
  });

  test("words a limit with its own flags", () => {
    expect(latticount("triangle 30 --max-memory 1M").err).toMatch(
      /: raise --max-memory, or choose a smaller problem\n$/,
    );
  });
});
