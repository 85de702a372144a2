import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readModel } from "../../src/formats/index.js";
import { count, distribution, LimitError, solutions } from "../../src/index.js";

const fixture = (name: string): string => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

function refuses(text: string, message: RegExp): void {
  expect(() => readModel(text)).toThrow(SyntaxError);
  expect(() => readModel(text)).toThrow(message);
}

describe("CNF", () => {
  test("counts as trying every assignment does", () => {
    const literal = fc.constantFrom(-4, -3, -2, -1, 1, 2, 3, 4);
    const property = fc.property(fc.array(fc.array(literal, { minLength: 1, maxLength: 5 })), (clauses) => {
      const holds = (bits: number): boolean =>
        clauses.every((clause) => clause.some((k) => ((bits >> (Math.abs(k) - 1)) & 1) === Number(k > 0)));
      const text = `p cnf 5 ${clauses.length}\n${clauses.map((clause) => `${clause.join("\n")} 0`).join(" ")}`;
      expect(count(readModel(text))).toBe(BigInt([...Array(32).keys()].filter(holds).length));
    });
    fc.assert(property);
  });

  test("names its variables by number", () => {
    expect([...solutions(readModel("p cnf 2 2\n1 0 -2 0"))]).toEqual([{ 1: true, 2: false }]);
  });

  test("takes a long clause", () => {
    const clause = Array.from({ length: 200 }, (_, index) => index + 1).join(" ");
    expect(count(readModel(`p cnf 200 1\n${clause} 0`))).toBe(2n ** 200n - 1n);
  });

  test.each([
    ["p cnf 2 1\n0", 0n],
    ["p cnf 0 0", 1n],
    ["c independent of the rest\nc t mc\np cnf 2 1\n1 2 0\n%\n0\n", 3n],
    ["\uFEFFA formula\r\nP CNF\t2\t1\r\n\r\n1,2,0\r\n", 3n],
  ])("%j", (text, expected) => expect(count(readModel(text))).toBe(expected));

  test("takes a last clause with no 0 only on a line that is whole", () => {
    expect(count(readModel("p cnf 2 1\n1 2\n"))).toBe(3n);
    for (const text of ["p cnf 2 1\n1 2", "p cnf 3 1\n1\n2\n"]) expect(() => readModel(text)).toThrow(/no closing 0/);
  });

  test.each<[string, RegExp]>([
    ["", /empty/],
    ["hello", /^line 1: a model is JSON/],
    ["c ind 1 0\np cnf 2 0", /^line 1: .*projected/],
    ["p cnf 2 0\nc p show 1 0", /^line 2: .*projected/],
    ["p cnf 2 0\nc p weight 1 0.3 0", /^line 2: the literal -1 has no weight/],
    ["p wcnf 2 0 9", /^line 1: .*weighted/],
    ["p cnf 2 1\nx1 2 0", /^line 2: .*XOR/],
    ["p cnf 2 2\n1 2 0", /^line 2: .*cut off/],
    ["p cnf 2 1\n1 3 0", /^line 2: 3 names no variable/],
    ["p cnf 2 1\n1 -", /^line 2: "-" is not an integer/],
    ["1 2 0", /^line 1: a line "p cnf/],
  ])("refuses %j", refuses);

  test("refuses billions of variables", () => {
    expect(() => readModel("p cnf 4000000000 1")).toThrow(LimitError);
  });
});

describe("JSON", () => {
  const flat = (more: object): string => JSON.stringify({ version: 1, variables: { x: [0, 1] }, ...more });
  const grid = (more: object): string => JSON.stringify({ version: 1, values: [0, 1], ...more });

  test("a stored flat model of version 1 opens", () => {
    // {x, y} is {1, 2} with z = 0, or {1, 3} with either z. With z = 1 the max rules out red.
    const [red, blue] = [10n ** 20n + 1n, 2n];
    expect(count(readModel(fixture("flat-v1.json")))).toBe(4n * (red + 2n * blue) + 2n * 2n * blue);
  });

  test("a stored grid model of version 1 opens", () => {
    // Without the diagonal rule there are 1, 8, 14 and 4. It bans two pairs, which are in two of the triples.
    expect(distribution(readModel(fixture("grid-v1.json")))).toMatchObject({ counts: [1n, 8n, 12n, 2n] });
  });

  test("takes a region by name, and any name for a variable", () => {
    expect(count(readModel(`\uFEFF${grid({ region: "torus:2x3" })}`))).toBe(64n);
    expect(count(readModel(flat({ variables: { constructor: [1, 2, 3] } })))).toBe(3n);
  });

  test.each<[string, RegExp]>([
    [flat({ version: 2, novelty: true }), /has version 2/],
    [flat({ version: undefined }), /needs "version": 1/],
    [flat({ constrains: [] }), /^constrains is unknown/],
    [flat({ variables: [[0, 1]] }), /variables must be an object/],
    [flat({ constraints: [{ allDifferent: true }] }), /^constraints\[0\]\.on is missing/],
    [flat({ constraints: [{ on: ["x"], sum: { max: 0.5 } }] }), /^constraints\[0\]\.sum\.max must be an integer/],
    [flat({ constraints: [{ on: ["y"], allDifferent: true }] }), /unknown variable "y"/],
    [flat({ constraints: [{ on: ["x"], allowed: [[2]] }] }), /outside the domain/],
    ['{"version":1,"variables":{"x":[1,\n1.00000000000000001]}}', /^line 2: 1.00000000000000001 would be rounded to 1/],
    ['{"version":1,"variables":{"x":[0.1,0.100000000000000001]}}', /would be rounded to 0.1/],
    ['{"version":1,"variables":{"x":[1],\n"x":[1,2]}}', /^line 2: the key "x" is given twice/],
    [
      flat({ constraints: [{ on: ["x"], weights: [[[0], "half"]] }] }),
      /each weight of constraint 1 must be a number such as/,
    ],
    [grid({}), /exactly one of "variables", "region", "picture" and "graph"/],
    [grid({ region: "blob:3" }), /is not one of/],
    [grid({ picture: "##\n#x" }), /^in "picture", line 2, column 2/],
    ['{\n"version": 1,\n}', /^line 3: invalid JSON/],
  ])("refuses %s", refuses);

  test("the published schema has every key of the stored models", () => {
    const folder = mkdtempSync(join(tmpdir(), "schema-"));
    execFileSync(process.execPath, ["scripts/schema.js", folder]);
    const { anyOf } = JSON.parse(readFileSync(join(folder, "model.schema.json"), "utf8"));
    rmSync(folder, { recursive: true });
    ["flat-v1.json", "grid-v1.json"].forEach((name, index) => {
      const keys = Object.keys(JSON.parse(fixture(name)));
      expect(Object.keys(anyOf[index].properties)).toEqual(expect.arrayContaining(keys));
    });
  });
});

test("a deep value is refused even where a later key of its name hides it from the schema", () => {
  const text = `{"version":1,"variables":{"x":${"[".repeat(9000)}${"]".repeat(9000)},"x":[1]}}`;
  expect(() => readModel(text)).toThrow(/nesting is deeper/);
});
