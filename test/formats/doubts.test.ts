// A file means what it says, and where it has two fair readings, the error names the flag that settles it.
import fc from "fast-check";
import Graphology from "graphology";
import { describe, expect, test } from "vitest";
import { readGraph, readModel } from "../../src/formats/index.js";
import * as api from "../../src/index.js";
import { small } from "../arbitraries.js";

const { count, matchings, withWeights } = api;
const edgesIn = (text, options?) =>
  api
    .edgesOf(readGraph(text, options))
    .map((edge) => edge.join("-"))
    .join(" ");

test.each([
  ["1 1 0 0\n1 0 1 0\n0 1 1 1", /--format edgelist/, { format: "edgelist" }, "1-1 1-0 0-1", true],
  ["0 3 inf\n3 0 3\ninf 3 0", /adjacency matrix, but "inf"/, { format: "edgelist" }, "0-3 3-0 inf-3", true],
  ["1 1 0\n1 0 0\n0 0 0", /--format matrix/, { format: "matrix", loops: true }, "0-0 0-1"],
  ["e1,a,b\ne2,b,c", /--ends/, { ends: [2, 3] }, "a-b b-c"],
  ["edge 1 2\nedge 2 3", /--ends/, { ends: [2, 3] }, "1-2 2-3"],
  [",weight,u,v\n0,7,a,b\n1,9,b,c", /--ends/, { ends: ["U", "v"] }, "a-b b-c"],
  [",0,1\n0,5,6\n1,6,7", /--ends/, { ends: [2, 3] }, "5-6 6-7"],
  ["id,x,y\n1,5,6\n2,6,7", /--header.*--ends/, { header: true, ends: [2, 3] }, "5-6 6-7"],
  ["u,v,p\na,b,0.5\nb,c,1", /--header/, { header: true }, "a-b b-c"],
  ["a,b,cost\na,b,3\nb,c,1", /--header/, { ends: ["a", "b"] }, "a-b b-c"],
  ["0,1\nAnn,Bob\nBob,Cy", /--header/, { header: true }, "Ann-Bob Bob-Cy"],
  ["Person\tFriend\nAnn\tBob\nBob\tCy", /--header/, { header: true }, "Ann-Bob Bob-Cy"],
  ["My graph\na b\nb c", /--no-header/, { header: false }, "My-graph a-b b-c"],
  ["My small graph\n1 2\n2 3", /--header/, { header: true }, "1-2 2-3"],
  ["source target\nsource a\na target", /--no-header/, { header: false }, "source-target source-a a-target"],
  ["3 2\n1 2\n1 3", /--format counted/, { header: false }, "3-2 1-2 1-3"],
  ["Ann,Shift #1\nAnn,Shift #2", /--format csv/, { format: "csv" }, "Ann-Shift #1 Ann-Shift #2"],
  ["Ann,Shift # 1\nBob,Shift # 2", /--format csv/, { format: "csv" }, "Ann-Shift # 1 Bob-Shift # 2"],
  ["# edges from to\n1 2 5\n3 2 6", /--header.*--no-header/, { header: false }, "1-2 3-2"],
  ["# id from to\n7 1 2\n8 2 3", /--header.*--no-header/, { header: true }, "1-2 2-3"],
  ["source target 5\nsource a 1\na target 2", /--no-header/, { header: false }, "source-target source-a a-target"],
  ["a b 0,5\nb c 0,7", /--format edgelist.*--format csv/, { format: "edgelist" }, "a-b b-c"],
  ["v0,0 v0,1\nv0,1 v1,1", /--format edgelist/, { format: "edgelist" }, "v0,0-v0,1 v0,1-v1,1"],
  ["A,1 B,1\nB,1 B,2", /--format edgelist/, { format: "edgelist" }, "A,1-B,1 B,1-B,2"],
  ["v0,0 v0,-1\nv0,-1 v1,1", /--format edgelist/, { format: "edgelist" }, "v0,0-v0,-1 v0,-1-v1,1"],
  ["a b 0,5 # x, y\nb c ,5", /--format edgelist/, { format: "edgelist" }, "a-b b-c"],
  ["Room 1,5\nRoom 2,5", /--format csv/, { format: "csv" }, "Room 1-5 Room 2-5"],
  ["#a,b\nb,c", /--format csv/, { format: "csv" }, "#a-b b-c"],
  ["1 Ann\n2 Bob\n#\n1 2", /TGF/, { format: "edgelist" }, "1-Ann 2-Bob 1-2"],
  ["1: 2 0\n2: 1 0", /"0" has no line/, { format: "adjlist" }, "1-2 1-0 2-0", true],
  ['{"n": 3, "edges": [[0, 1]]}', /"n" may give vertices.*--format json/, { format: "json" }, "0-1"],
  ['<gexf><graph><nodes><node id="a" start="1"/></nodes></graph></gexf>', /--format gexf/, { format: "gexf" }, ""],
])("%j is refused, until an option settles it", (text, cause, options, edges, multigraph?) => {
  expect(() => readGraph(text)).toThrow(SyntaxError);
  expect(() => readGraph(text)).toThrow(cause);
  expect(edgesIn(text, { multigraph, ...options })).toBe(edges);
});

test.each([
  ["from,to\nAnn,Shift #1\n#tag,Ann", "Ann-Shift #1 #tag-Ann"],
  ["#source,target\n#a,b", "#a-b"],
  ["1,2,2020-01-01 10:00\n2,3,2020-01-01 10:01", "1-2 2-3"],
  ["Bus 1, 2\nBus 2, 3", "Bus 1-2 Bus 2-3"],
  ["source,target\nRoom 1,5", "Room 1-5"],
  ["u1,Film A,5\nu2,Film A,4", "u1-Film A u2-Film A"],
  ["Room 1,Room 2\nRoom 2,3", "Room 1-Room 2 Room 2-3"],
  ['"Room 1",5\n"Room 2",5', "Room 1-5 Room 2-5"],
  ["# id source target\n# of 2026\n7 1 2\n8 2 3", "1-2 2-3"],
  ["1,2 #first\n#3,4\n2,3", "1-2 2-3"],
  ["a,b # first\n# b,z\nb,c", "a-b b-c"],
  ["a b\nc d\ne f", "a-b c-d e-f"],
  ["V1,V2,V3\na,b,1\nb,c,2", "a-b b-c"],
  ["(0, 0),(0, 1),{'a': 1, 'b': 2}", "(0, 0)-(0, 1)"],
  ["((0, 0), 1) [2, 3]", "((0, 0), 1)-[2, 3]"],
  ['{"n": 2, "edges": [[0, 1]]}', "0-1"],
])("%j needs no option", (text, edges) => expect(edgesIn(text)).toBe(edges));

describe("what matters to a problem", () => {
  const PROBLEMS = {
    colorings: [(graph) => count(api.colorings(graph, 3)), "loops"],
    chromatic: [(graph) => api.chromaticPolynomial(graph), "loops"],
    independentSets: [(graph) => count(api.independentSets(graph)), "loops"],
    partitions: [(graph) => count(api.partitions(graph)), ""],
    dominatingSets: [(graph) => count(api.dominatingSets(graph)), "direction"],
    totalDominatingSets: [(graph) => count(api.dominatingSets(graph, { total: true })), "direction loops"],
    connectedSets: [(graph) => count(api.connected(graph)), "direction"],
    matchings: [(graph) => count(matchings(graph)), "repeats"],
    edgeCovers: [(graph) => count(api.edgeCovers(graph)), "repeats loops"],
    potts: [(graph) => api.pottsPolynomial(graph), "repeats loops"],
    tutte: [(graph) => api.tuttePolynomial(graph), "repeats loops"],
    tutteValue: [(graph) => api.tuttePolynomial(graph, { at: [2, 3] }), "repeats loops"],
    paths: [(graph) => count(api.paths(graph)), "direction repeats"],
    trees: [(graph) => count(api.trees(graph)), "direction repeats"],
    forests: [(graph) => count(api.forests(graph)), "direction repeats"],
    reliability: [(graph) => api.reliability(graph, 0.9), "direction repeats"],
    cycles: [(graph) => count(api.cycles(graph)), "direction repeats loops"],
    connectedEdges: [(graph) => count(api.connected(graph, { edges: true })), "direction repeats loops"],
    graphModel: [(graph) => count(api.graphModel(graph, { edgeValues: [0, 1] })), "direction repeats loops"],
  };
  const DOUBTS = [
    ["direction", "0 1 1 0\n0 0 1 0\n0 0 0 1\n0 0 0 0", /triangular.*--undirected/, [{ directed: false }]],
    ["repeats", "0 1\n0 1\n1 2\n2 0\n2 3", /--multigraph/, [{ multigraph: false }, { multigraph: true }]],
    ["repeats", "0 2 1 0\n2 0 1 0\n1 1 0 1\n0 0 1 0", /--multigraph/, [{ multigraph: false }, { multigraph: true }]],
    ["loops", "0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 1", /--loops.*--no-loops/, [{ loops: false }, { loops: true }]],
  ];
  const paw = api.graph(["01", "12", "20", "23"].map((edge) => [...edge]));

  const UNDIRECTED_ONLY = ["connectedSets", "connectedEdges", "forests", "reliability"];

  test.each(Object.entries(PROBLEMS))("%s of a directed file", (name, [answer, features]) => {
    for (const [text, arcs] of [
      ["digraph { 0 -> 1 -> 2 -> 0 -> 2; 2 -> 3 }", "01 12 20 02 23"],
      ["0 1 0 0\n0 0 1 0\n1 0 0 1\n0 0 0 0", "01 12 20 23"],
    ]) {
      const directed = api.graph(
        arcs.split(" ").map((arc) => [...arc]),
        { directed: true },
      );
      expect(answer(readGraph(text, { directed: false }))).toEqual(answer(paw));
      if (UNDIRECTED_ONLY.includes(name)) expect(() => answer(readGraph(text))).toThrow(/--undirected/);
      else expect(answer(readGraph(text))).toEqual(answer(features.includes("direction") ? directed : paw));
    }
  });

  test.each(Object.entries(PROBLEMS))("%s", (_name, [answer, features]) => {
    for (const [feature, text, flag, [plain, other]] of DOUBTS) {
      const matters = features.includes(feature);
      expect(answer(readGraph(text, plain))).toEqual(answer(paw));
      if (matters) expect(() => answer(readGraph(text))).toThrow(flag);
      else expect(answer(readGraph(text))).toEqual(answer(paw));
      if (other && matters) expect(answer(readGraph(text, other))).not.toEqual(answer(paw));
      else if (other) expect(answer(readGraph(text, other))).toEqual(answer(paw));
    }
  });
});

test.each([
  '<graphml><graph edgedefault="directed"><node id="a"/><edge source="a" target="a"/></graph></graphml>',
  '<graphml><graph edgedefault="undirected"><node id="a"/><edge source="a" target="a" directed="true"/></graph></graphml>',
  '<gexf><graph><nodes><node id="a"/></nodes><edges><edge source="a" target="a" type="directed"/></edges></graph></gexf>',
  "graph [ directed 1 multigraph 1 node [ id 0 ] edge [ source 0 target 0 ] ]",
  '{"options": {"type": "mixed"}, "edges": [{"source": 0, "target": 1}]}',
  "{1 -> 2, 2 <-> 3}",
  "p sp 2 1\na 1 2 7",
  "% asym unweighted\n1 2",
  "# Directed graph: web.txt\n1\t2",
  "Source,Target,Type\n1,2,Directed",
])("%j says that it is directed", (text) => {
  expect(() => api.forests(readGraph(text))).toThrow(/--undirected/);
  expect(count(api.trees(readGraph(text, { directed: false })))).toBe(1n);
});

test("a graph keeps the directions of graphology and of the option", () => {
  const source = new Graphology();
  source.mergeEdge("a", "b");
  source.mergeEdge("b", "a");
  for (const directed of [api.graph(source), api.graph([["a", "b"]], { directed: true })]) {
    expect(count(api.paths(directed, { from: "a" }))).toBe(1n);
    expect(() => api.forests(directed)).toThrow(/--undirected/);
    expect(count(matchings(directed))).toBe(2n);
  }
  expect(count(api.paths(api.graph(source)))).toBe(2n);
  expect(count(api.paths(api.graph(source, { directed: false })))).toBe(1n);
});

test("without directions, a pair of vertices has as many edges as it has arcs in the commoner direction", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(small(0, 3), small(0, 3)), { minLength: 1 }), (arcs) => {
      const text = `digraph { ${arcs.map((arc) => arc.join(" -> ")).join("; ")} }`;
      const times = (list, u, v) => list.filter((arc) => String(arc) === `${u},${v}`).length;
      const edges = api.edgesOf(readGraph(text, { directed: false })).map((edge) => edge.toSorted());
      for (const [u, v] of arcs.map((arc) => arc.toSorted()))
        expect(times(edges, u, v)).toBe(Math.max(times(arcs, u, v), times(arcs, v, u)));
    }),
  );
});

test.each([
  ["p edge 2 1\ne 1 2\ne 2 1", 1, 1],
  ["p edge 2 2\ne 1 2\ne 2 1", 1, 2],
  ["a b\nb a", 1, 2],
  ["graph { a -- b; b -- a }", 2, 2],
  [":Ab", 2, 2],
  ['{"multigraph": false, "edges": [[0, 1], [0, 1]]}', 1, 2],
])("%j has %i edges, and as a multigraph %i", (text, plain, multi) => {
  const sizes = [undefined, true, false].map((multigraph) => api.edgesOf(readGraph(text, { multigraph })).length);
  expect(sizes).toEqual([plain, multi, 1]);
});

test("a vertex is found by its label or name, if that fits just one", () => {
  const towns = readGraph(
    'graph { 1 [label=Ash]; 2 [name="Elm Park"]; 3 [label=Oak]; 4 [label=Oak]; 5 [label=1]; 1 -- 2 -- 3 }',
  );
  expect([...api.solutions(api.paths(towns, { from: "Ash", to: "Elm Park" }))]).toEqual([[["1", "2"]]]);
  expect(count(api.paths(towns, { from: 1, to: 3 }))).toBe(1n);
  expect(count(api.given(matchings(towns), { "Elm Park--Ash": 1 }))).toBe(1n);
  expect(() => api.paths(towns, { from: "Oak" })).toThrow(/fits the vertices \["3","4"\]/);
  const gml = readGraph('graph [ node [ id 0 label "K&ouml;ln" ] node [ id 1 label "x" ] node [ id 2 label "x" ] ]');
  expect(count(api.connected(gml, { terminals: ["Köln"] }))).toBe(1n);
});

test("the options of paths win over the lines l and t", () => {
  const square = readGraph("p edge 4 4\ne 1 2\ne 2 3\ne 3 4\ne 4 1\nl 1\nt 1 2");
  expect([{}, { maxLength: 3 }, { to: 3 }].map((options) => count(api.paths(square, options)))).toEqual([1n, 2n, 0n]);
});

test("a formula or a model that may mean something else is refused", () => {
  expect(() => readModel("p cnf 1 0\nc weight 1 0.3")).toThrow(/^line 2: .*may give a weight/);
  expect(() => readModel("p cnf 2 0\nc p show 1 0")).toThrow(/projected/);
  expect(count(readModel("c ind 1 0\nc ind 2 0\np cnf 2 0"))).toBe(4n);
  const spaced = JSON.stringify({
    version: 1,
    picture: ["# #"],
    values: [0, 1],
    constraints: [
      {
        on: [
          [0, 0],
          [0, 1],
        ],
        allDifferent: true,
      },
    ],
  });
  expect(() => readModel(spaced)).toThrow(/a space apart.*--format json/);
  expect(count(readModel(spaced, { format: "json" }))).toBe(4n);
  expect(() => api.picture("# #\n# #")).toThrow(/a space apart/);
});

const weighed = { attributes: ["weight"] };
test.each([
  [",x,y,z\na,0,1,1\nb,1,0,1\nc,1,1,0", { format: "matrix" }, /different labels/],
  ["4 4 3\n2 1 1\n3 2 1", { name: "a.mtx" }, /cut off/],
  ["0--1,1--2,", {}, /cut off/],
  ["0--1\n0--1,1--2", {}, /only some edges have commas/],
  ["a|b|0,5\nb|c|0,25", {}, /commas inside numbers/],
  ["a b 0,5\nb c 0,25", { ends: [1, 2] }, /commas inside numbers/],
  ["a b 0,5\nb c 0,25\nc a 0,75", { header: true }, /commas inside numbers/],
  ["from to p\na b 0,5\nb c 0,5", { header: true, ends: [1, 2] }, /^line 2: .*commas inside numbers/],
  ["source,target,weight\na,b,0,5", weighed, /decimal comma/],
  ["%%MatrixMarket matrix coordinate real general\n2 2 2\n2 1 3\n2 1 3", weighed, /^line 4: .*twice/],
])("%j is refused", (text, options, cause) => {
  expect(() => readGraph(text, options)).toThrow(cause);
});

test.each([
  ["graph { edge [weight=2]; subgraph s {} edge [weight=5]; subgraph s { a -- b } }", {}, 1n + 5n],
  ["graph { subgraph s { edge [weight=2] } edge [weight=5]; subgraph s { a -- b } }", {}, 1n + 2n],
  ["%%MatrixMarket matrix coordinate real general\n2 2 2\n2 1 3\n2 1 4", { multigraph: true }, 1n + 3n + 4n],
  ["digraph { a -> b [weight=2]; a -> b [weight=3]; b -> a [weight=2.0] }", {}, 1n + 2n + 3n],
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

test.each([
  ["# Format: source target\n1 2 5\n3 2 6", "1-2 3-2"],
  ["# from -> to\n1 2 5\n3 2 6", "1-2 3-2"],
  ["source\ttarget\n1\t2\n2\t3 # note\n#3\t4", "1-2 2-3"],
  ["a,b # one\nb,c # two", "a-b b-c"],
  ["source target\n------ ------\na b", "a-b"],
  ["0,1,2\n0,1,1\n1,0,0\n1,0,0", "0-1 0-2"],
  ["#write_adjlist\n# GMT Thu\n0,1,2,3\n1\n2\n3", "0-1 0-2 0-3"],
  ["Ann,1,2\nBob,1,3\nAnn,2,5", "Ann-1 Bob-1 Ann-2"],
  ["Ann,Math,2020-01-01\nBob,Math,2020-01-02", "Ann-Math Bob-Math"],
])("%j needs no option", (text, edges) => {
  expect(edgesIn(text)).toBe(edges);
});

test.each([
  "graph { b -- a [dir=forward] }",
  '{"edges": [{"source": "b", "target": "a", "directed": true}]}',
  '{"directed": 1, "edges": [["b", "a"]]}',
  '{"graph": {"directed": true}, "edges": [["b", "a"]]}',
  "source,target,directed\nb,a,true",
  "# A network\n# Directed graph\n1 2",
])("%j has a direction", (text) => {
  expect(() => api.forests(readGraph(text))).toThrow(/--undirected/);
  expect(count(api.paths(readGraph(text, { directed: false })))).toBe(1n);
});

test("one name in two spellings, and cells that stand two spaces apart, are refused", () => {
  expect(() => readGraph("(1,2) a\n(1, 2) b", { header: false })).toThrow(/spell them alike/);
  expect(() => api.picture("#  #  #\n#  #  #")).toThrow(/--format spaced/);
});
