// @module-tag slow
// The flags of the questions beyond the count.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { latticount, scratchFiles } from "../command.js";

const file = scratchFiles();
const ROADS = "a b 0.5\r\nb c 1/3\r\na c 2\r\n";
const NODES =
  '{"nodes":[{"id":"a","cost":5},{"id":"b","cost":2},{"id":"c","cost":4}],"links":[{"source":"a","target":"b"},{"source":"b","target":"c"}]}';
const model = (more) => JSON.stringify({ version: 1, variables: { x: [0, 1], y: [0, 1] }, ...more });
const TWO = model({
  statistics: {
    a: { terms: [{ on: ["x", "y"], sum: {} }] },
    b: { terms: [{ on: ["x"], sum: { coefficients: [-1e18] } }] },
  },
});
const HALVES = JSON.stringify({
  version: 1,
  region: "1xn",
  values: [0, 1],
  constraints: [{ on: [[0, 0]], weights: [[[1], 0.5]] }],
});

test.each([
  ["independent grid:2x2 --max --json", '{"value":"2","count":"2"}'],
  ["tile 2x2 --pieces L3,1x4 --min --json", '{"value":null,"count":"0"}'],
  ["cycles grid:nxn --min --terms 1..3", "1 none\n2 4 1\n3 4 4"],
  ["cycles grid:nxn --max --terms 2..2 --json", '{"from":2,"optima":[{"value":"4","count":"1"}]}'],
  ["independent grid:1x3 --max --list all", "# . #"],
  ["paths - --from a --to c --score weight --min", "5/6 1", ROADS],
  ["paths - --from a --to c --score weight --split --by statistic", "5/6 1\n2 1", ROADS],
  ["trees - --weight weight", "11/6", ROADS],
  ["trees - --weight weight --float --json", '{"count":"1.83333333333"}', ROADS],
  ["matchings - --weight weight --split", "0 1\n1 17/6", ROADS],
  ["trees - --weight weight --marginals", "a--b\t1\t7/6\nb--c\t1\t5/6\na--c\t1\t5/3", ROADS],
  ["independent - --score cost --max", "9 1", NODES],
  ["independent - --max", "1 2\n2 1", "A_\nA?\n"],
  ["model - --split --by a,b", "0 0 1\n1 -1000000000000000000 1\n1 0 1\n2 -1000000000000000000 1", TWO],
  ["model - --split --by b --json", '{"by":["b"],"counts":[["-1000000000000000000","2"],[0,"2"]]}', TWO],
  ["model - --max --by a --given x=0", "1 1", TWO],
  [
    "model - --marginals --json --given 1=true",
    '{"count":"1","marginals":[{"variable":"1","value":false,"count":"0"},{"variable":"1","value":true,"count":"1"}]}',
    '{"version":1,"variables":{"1":[false,true]}}',
  ],
  ["model - --marginals", '"a\\tb"\t0\t1', '{"version":1,"variables":{"a\\tb":[0]}}'],
  ["model - --terms 2", "0 1\n1 3/2\n2 9/4", HALVES],
  ["model - --terms 38..39 --verify", `38 ${3n ** 38n}/${2n ** 38n}\n39 ${3n ** 39n}/${2n ** 39n}`, HALVES],
  ["independent grid:1xn --terms 59..60 --float", "59 2.50473078196e+12\n60 4.05273953788e+12"],
  ["independent grid:1x2 --split --by size", "0 1\n1 2"],
  ["color grid:2xn --colors 10^9 --growth", "9.99999997e+17"],
  ["reliability cycle:3 --p 1/3 --float", "0.259259259259"],
  ["model - --given 1=1", "2", "p cnf 2 1\n1 2 0"],
  ["model - --growth --json", '{"growth":1.5}', HALVES],
  ["color grid:2xn --colors 3 --given first=0 --given last=0 --terms 1..3", "1 0\n2 4\n3 2"],
  ["independent grid:nxk --table 2 --at-most 2", "1 2\n2 2\n3 2"],
  ["independent grid:1x10^4 --float", "8.808313799e+2089"],
  ["triangle 8 --float", "1.08348936282e+16"],
  ["triangle 2 --given 0,0=0 --at-most 100", "8"],
])("%s", (line, out, input?) => {
  expect(latticount(line, input)).toMatchObject({ status: 0, out });
});

test("marginals are drawn", () => {
  expect(latticount(["tile", "4x4", "--pieces", "domino", "--marginals", "--svg", file("heat.svg")]).status).toBe(0);
  expect(readFileSync(file("heat.svg"), "utf8").match(/>50</g)).toHaveLength(16);
});

test("a checkpoint tells the questions apart, and gives its own again", () => {
  const words = (...flags) => ["dominating", "grid:4x4", "--checkpoint", file("saved"), ...flags];
  expect([latticount(words("--min")).out, latticount(words("--min")).out]).toEqual(["4 2", "4 2"]);
  for (const other of [["--max"], [], ["--min", "--given", "first=1"]])
    expect(latticount(words(...other)).status).toBe(1);
});

test.each([
  ["color grid:2x2 --colors 3 --min", /no statistic/],
  ["triangle 3 --max", /no statistic/],
  ["independent grid:2x2 --given 5,5=1", /unknown variable "5,5"/],
  ["independent grid:2x2 --given 0,0=2", /no value "2"/],
  ["independent grid:2x2 --given 0,0", /VARIABLE=VALUE/],
  ["independent grid:2x2 --min --max", /cannot be used with/],
  ["independent grid:2x2 --marginals --split", /cannot be used with/],
  ["independent grid:2x2 --float --sample 1", /cannot be used with/],
  ["independent grid:2x2 --float --mod 7", /do not go together/],
  ["independent grid:2x2 --by a", /goes with --split/],
  ["independent grid:2x2 --split --by a", /unknown statistic "a"/],
  ["independent grid:2x2 --min --shard 1/2", /not this question/],
  ["independent grid:2x2 --growth", /must be n/],
  ["independent grid:2x2 --growth --plan", /must be n/],
  ["independent grid:2x2 --marginals --distinct board --plan", /does not take the option distinct/],
  ["model - --split --plan", /choose with by/, TWO],
  ["model - --min", /choose with by/, TWO],
  ["trees - --weight weight", /edge a--b must be a number/, "source,target,weight\na,b,NaN\n"],
  ["trees - --weight weight", /zero denominator/, "a b 1/0\n"],
  ["trees - --weight weight", /b--c has no weight/, "source,target,weight\na,b,1\nb,c,\n"],
  ["trees - --weight weight --mod 7", /fractions/, ROADS],
  ["independent - --weight weight", /no vertex has the attribute/, ROADS],
])("%s is refused", (line, message, input?) => {
  expect(latticount(line, input)).toEqual({ status: 1, out: "", err: expect.stringMatching(message) });
});
