import fc from "fast-check";
import { expect, test } from "vitest";
import { CheckError } from "../../src/index.js";
import { mergeShards } from "../../src/jobs/merge.js";
import { writeShard } from "../../src/jobs/stored/shard-file.js";
import { range, residue, shuffled, small } from "../arbitraries.js";

const VALUES = [-987_654_321n, 0n, 2n ** 30n - 1n];
const MODULI = [1_048_573n, 1_048_571n, 1_048_559n, 1_048_549n];

function shard(index: number, head = {}, share = {}): string {
  const modulus = MODULI[index];
  return writeShard(
    { problem: "p", shard: index + 1, shards: 4, answer: "split", ...head },
    { bits: 30, modulus, from: -1, residues: VALUES.map((value) => residue(value, modulus)), ...share },
  );
}

const LINES = range(4).map((index) => shard(index));
const ANSWER = { answer: "split", from: -1, values: VALUES };
const merge = (...texts: string[]) => mergeShards(texts.map((text, i) => ({ name: `f${i + 1}`, text })));

test("any order, with repeats, in any number of files", () => {
  fc.assert(
    fc.property(fc.array(small(0, 3)), fc.integer(), small(1, 3), (repeats, seed, cut) => {
      const lines = shuffled([...LINES, ...repeats.map((index) => LINES[index])], seed);
      expect(merge(...lines.slice(0, cut), lines.slice(cut).join("\n"))).toEqual(ANSWER);
    }),
  );
});

test.each([
  ["a byte order mark and CRLF", `\ufeff${LINES.join("\r\n")}\r\n`],
  ["a scheduler's log", `job 7 starts\n{"event":"start"}\n${LINES.join("\n\n")}\n{ done }\n`],
  ["labels, as from parallel --tag and srun --label", LINES.map((line, i) => `${i}:\t${line}`).join("\n")],
])("reads past %s", (_name, text) => {
  expect(merge(text)).toEqual(ANSWER);
});

test.each([
  ["missing: shard 2 of 4", LINES.toSpliced(1, 1)],
  ["missing: shards 1,3-4 of 4", [LINES[1]]],
  ["missing: shards 2-10000 of 10000", [shard(0, { shards: 10_000 })]],
  ["f1 holds no shard", ["246\n"]],
  ["f5 is empty", [...LINES, ""]],
  ["line 3 of f1 is damaged or cut short", [LINES.with(2, LINES[2].slice(0, -1)).join("\n")]],
  ["f1 is damaged, as its checksum shows", LINES.with(0, LINES[0].replace('"from":-1', '"from":-2'))],
  ["f1 is damaged or reformatted", LINES.with(0, JSON.stringify(JSON.parse(LINES[0]), null, 2))],
  ["f1 is of a newer format, version 3", LINES.with(0, LINES[0].replace('"version":1', '"version":3'))],
  ["f1 is from another problem or division than f2", LINES.with(0, shard(0, { problem: "q" }))],
  ["f5 is from another problem or division", [...LINES, shard(0, { shards: 5 })]],
  ["together they pass the proved bound of 2^3", LINES.with(1, shard(1, {}, { bits: 3 }))],
])("says: %s", (message, texts) => {
  expect(() => merge(...texts)).toThrow(message);
});

test("a change to any character is noticed", () => {
  for (const at of range(LINES[0].length)) {
    const changed = [...LINES[0]].with(at, String.fromCharCode(LINES[0].charCodeAt(at) ^ 1)).join("");
    expect(() => merge(...LINES.with(0, changed))).toThrow(/^f1 .*missing: shard 1 of 4$/);
  }
});

test.each([
  ["pass the proved bound", LINES.with(0, shard(0, {}, { residues: [1n, 2n, 3n] }))],
  ["are both shard 1, but disagree", [...LINES, shard(0, {}, { residues: [1n, 2n, 3n] })]],
  ["disagree on the terms", LINES.with(3, shard(3, {}, { from: 0 }))],
  ["disagree on the terms", LINES.with(0, shard(0, {}, { residues: [] }))],
  ["too few", [shard(0, { shards: 1 })]],
])("whole shards that %s fail the check", (message, texts) => {
  expect(() => merge(...texts)).toThrow(CheckError);
  expect(() => merge(...texts)).toThrow(message);
});

test("summands add up, and their sum must be a multiple of the repeats", () => {
  const plan = { engine: "grow", order: {}, repeats: 2n };
  const summand = (index, from, counts) =>
    writeShard({ problem: "p", shard: index, shards: 2, answer: "split" }, { plan, from, counts });
  expect(merge(summand(1, 1, [3n]), summand(2, 0, [0n, 5n, 2n])).values).toEqual([0n, 4n, 1n]);
  expect(() => merge(summand(1, 0, [3n]), summand(2, 0, [4n]))).toThrow(CheckError);
});
