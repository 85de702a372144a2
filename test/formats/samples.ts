// One graph in every format: a triangle with a tail and a vertex alone. Where a format can say so, its first edge weighs 1/4.
const XML = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** Each with its text, its five labels, and how it must be told if its content leaves a doubt. */
export const SAMPLES = {
  graphml: [
    `${XML}<!-- by hand -->
<graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="urn:y">
<key id="d0" for="edge" attr.name="weight"><default>1</default></key>
<graph edgedefault="undirected">
<edge source="a" target="b&amp;"><data key="d0"> 0.25 </data></edge>
<node id="a"><data key="g"><y:node id="shape"/></data></node><node id="b&amp;"/>
<node id="c"><graph><node id="d"/><edge source="c" target="d"/></graph></node>
<node id="e"/>
<edge source="b&#38;" target="c"/><edge source="c" target="a"/>
</graph></graphml>`,
    "a b& c d e",
  ],
  gexf: [
    `${XML}<gexf version="1.3"><graph defaultedgetype="undirected">
<nodes><node id="a" label="A"/><node id="b"/><node id="c"/><node id="d"/><node id="e"/></nodes>
<edges><edge source="a" target="b" weight="0.25"/><edge source="b" target="c"/>
<edge source="c" target="a"/><edge source="c" target="d"/></edges></graph></gexf>`,
    "a b c d e",
  ],
  gml: [
    `Creator "a # program"
graph [ comment "two
lines" # and a remark
  node [ id 1 label "&#233;" graphics [ x -1.5e3 ] ] node [ id 2 label "b" ] node [ id 3 label "c" ]
  node [ id 4 label "d" ] node [ id 5 label "e" ]
  edge [ source 1 target 2 weight 0.25 ] edge [ source 2 target 3 weight 1 ]
  edge [ source 3 target 1 weight 1 ] edge [ source 3 target 4 weight 1 ]
]`,
    "é b c d e",
  ],
  dot: [
    `/* by hand */ strict Graph "the graph" {
  edge [weight=1]; rankdir = LR
  "a" + "1":port:n -- b [weight=.25, label=<<b>x</b>>][color="say \\"red\\""]
  c -- subgraph s { a1, b } // two edges
  subgraph { node [shape=box]; -1.5 }
  c -- { "d d" }; b -- c
}`,
    ["a1", "b", "c", "d d", "-1.5"],
  ],
  mtx: ["%%MatrixMarket matrix coordinate real symmetric\n% remark\n5 5 4\n2 1 0.25\n3 1 1\n3 2 1\n4 3 1", "1 2 3 4 5"],
  "mtx, an array": [
    `%%MatrixMarket matrix array real symmetric\n5 5\n${"0 .25 1 0 0 0 1 0 0 0 1 0 0 0 0".replaceAll(" ", "\n")}`,
    "1 2 3 4 5",
  ],
  matrix: ["0 0.25 1 0 0\n0.25 0 1 0 0\n1 1 0 1 0\n0 0 1 0 0\n0 0 0 0 0", "0 1 2 3 4"],
  "matrix, labeled": [",a,b,c,d,e\na,0,0.25,1,0,0\nb,0.25,0,1,0,0\nc,1,1,0,1,0\nd,0,0,1,0,0\ne,0,0,0,0,0", "a b c d e"],
  "json, by adjacency": [
    `{"nodes":[{"id":"a"},{"id":"b"},{"id":"c"},{"id":"d"},{"id":"e","x":NaN}],"adjacency":[
[{"id":"b","weight":0.25},{"id":"c","weight":1}],[{"id":"a","weight":0.25},{"id":"c","weight":1}],
[{"id":"a","weight":1},{"id":"b","weight":1},{"id":"d","weight":1}],[{"id":"c","weight":1}],[]]}`,
    "a b c d e",
  ],
  "multiline-adjlist": [
    "a 2\nb {'label': 'no. #1, {x}', 'weight': np.float64(0.25)}\nc {'weight': 1}\nb 1\nc {'weight': 1}\nc 1\nd {'weight': 1}\nd 0\ne 0",
    "a b c d e",
  ],
  dimacs: ["p edge 5 4\ne 1 2 0.25\ne 2 3 1\ne 3 1 1\ne 3 4 1", "1 2 3 4 5"],
  counted: ["5 4\n1 2 0.25\n2 3 1\n3 1 1\n3 4 1", "1 2 3 4 5", { format: "counted" }],
};

/** The same, with no weights. */
export const PLAIN = {
  "matrix, in digits": ["Graph 1, order 5.\n01100\n10100\n11010\n00100\n00000", "0 1 2 3 4"],
  adjlist: ["a b c\nb c\nc d\nd\ne", "a b c d e", { name: "net.adjlist" }],
  "adjlist, of nauty": ["Graph 1, order 5.\n  0 : 1 2;\n  1 : 0 2;\n  2 : 0 1\n    3;\n  3 : 2;\n  4 : ;", "0 1 2 3 4"],
  "adjlist, with commas": ["a: b, c\nb: c\nc: d\ne:", "a b c d e"],
  sif: ["a pp b c\nb pd c\nc pp d\ne", "a b c d e", { name: "net.SIF" }],
  mathematica: [
    'Graph[{1, "b", {0, 1}, d, 5}, {1 <-> "b", UndirectedEdge["b", {0, 1}],\n {0, 1} -> 1, {0,1} \\[UndirectedEdge] d}]',
    "1 b 0,1 d 5",
  ],
  pace: ["c an instance\np ds 5 4\n1 2\n2 3\n3 1\n3 4", "1 2 3 4 5"],
  "json, with vertices": ['{"vertices":[0,1,2,3,4],"edges":[[0,1],[1,2],[2,0],[2,3]]}', "0 1 2 3 4"],
};
