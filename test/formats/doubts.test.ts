import { expect, test } from "vitest";
import { readGraph, readModel } from "../../src/formats/index.js";
import { count, matchings, withWeights } from "../../src/index.js";

function warnings(text, options = {}, read = readGraph) {
  const heard = [];
  read(text, { ...options, onWarning: (warning) => heard.push(warning) });
  return heard;
}

test.each([
  ["1 1 0 0\n1 0 1 0\n0 1 1 1", /may be a matrix/],
  ["0 3 inf\n3 0 3\ninf 3 0", /may be a matrix/],
  ["1 1 0\n1 0 1\n0 1 1", /diagonal is read as loops/],
  ["e1,a,b\ne2,b,c\ne3,c,a", /second and third columns/],
  ["edge 1 2\nedge 2 3\nedge 3 1", /second and third columns/],
  [",weight,u,v\n0,7,a,b\n1,9,b,c\n2,9,c,a", /second and third columns/],
  ["(0, 1)\t1\n(1, 2)\t1", /may be an edge, before its weight/],
  ['a,"b,c"\nb,"a,c"', /may be several vertices/],
  ["1-2, 1-3, 2-3", /put one on each line/],
  ["5 7\n1 2\n1 3\n2 3\n3 4\n4 5", /may count the vertices and edges/],
  ["0,1\nAnn,Bob\nBob,Cy", /may be a header/],
  ["Person\tFriend\nAnn\tBob\nBob\tCy", /may be a header/],
  ["1 Ann\n2 Bob\n#\n1 2", /may name the vertices/],
  ["1: 2 0\n2: 1 0", /"0" is read as a vertex/],
  ["1: 2 -1\n2: 1 -1", /"-1" is read as a vertex/],
])("%j has a warning, which the format that it names ends", (text, cause) => {
  const [warning, ...more] = warnings(text);
  expect([warning, ...more]).toEqual([expect.stringMatching(cause)]);
  expect(warnings(text, { format: /the format (\w+) \(/.exec(warning)[1] })).toEqual([]);
});

test("other things that may be meant otherwise have a warning", () => {
  expect(warnings("# a\nb 1\nc 2", { name: "x.lgl" })[0]).toMatch(/\.lgl is not read/);
  expect(warnings("digraph { a -> b; a -> b; b -> a }")[0]).toMatch(/multigraph.*drops 1/);
  expect(warnings(":Ab")[0]).toMatch(/multigraph.*drops 1/);
  expect(warnings("digraph { a -> b; b -> a }")).toEqual([]);
  expect(warnings('{"vertices": [[0, 0], [1, 0]], "edges": [[0, 1]]}')[0]).toMatch(/"vertices" is ignored/);
  expect(warnings("p cnf 1 0\nc weight 1 0.3", {}, readModel)[0]).toMatch(/^line 2: .*read as a comment/);
});

const weighed = { attributes: ["weight"] };
test.each([
  [",x,y,z\na,0,1,1\nb,1,0,1\nc,1,1,0", { format: "matrix" }, /different labels/],
  ["4 4 3\n2 1 1\n3 2 1", { name: "a.mtx" }, /cut off/],
  ["0--1,1--2,", {}, /cut off/],
  ["0--1\n0--1,1--2", {}, /only some edges have commas/],
  ["source,target,weight\na,b,0,5", weighed, /decimal comma/],
  ["%%MatrixMarket matrix coordinate real general\n2 2 2\n2 1 3\n2 1 3", weighed, /^line 4: .*twice/],
])("%j is refused", (text, options, cause) => {
  expect(() => readGraph(text, options)).toThrow(cause);
});

test.each([
  ["graph { edge [weight=2]; subgraph s {} edge [weight=5]; subgraph s { a -- b } }", {}, 1n + 5n],
  ["graph { subgraph s { edge [weight=2] } edge [weight=5]; subgraph s { a -- b } }", {}, 1n + 2n],
  ["%%MatrixMarket matrix coordinate real general\n2 2 2\n2 1 3\n1 2 4", { multigraph: true }, 1n + 3n + 4n],
  [
    `<gexf><graph><attributes class="edge"><attribute id="weight" title="Weight"/></attributes>
    <nodes><node id="a"/><node id="b"/></nodes>
    <edges><edge source="a" target="b"><attvalues><attvalue for="weight" value="3"/></attvalues></edge></edges></graph></gexf>`,
    {},
    1n + 3n,
  ],
])("the matchings of %j have its weights", (text, options, total) => {
  expect(count(withWeights(matchings(readGraph(text, { ...weighed, ...options })), "weight"))).toBe(total);
});
