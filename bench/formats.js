// Reading a million edges, in process, with the format told from the content.
import { readGraph } from "latticount/formats";
import { race } from "./measure.js";

const [ORDER, SIZE] = [250_000, 1_000_000];
const vertices = [...Array(ORDER).keys()];
// Each vertex has four edges, to vertices all over the graph.
const edges = Array.from({ length: SIZE }, (_, i) => [
  (i * 7919) % ORDER,
  (i * 7919 + 1 + 31_111 * Math.floor(i / ORDER)) % ORDER,
]);
const lines = (list, write) => list.map(write).join("\n");

const TEXTS = {
  "edge list": () => lines(edges, ([u, v]) => `${u} ${v}`),
  "edge list with weights": () => lines(edges, ([u, v], i) => `${u} ${v} ${i % 97}`),
  "CSV with a header": () => `source,target\n${lines(edges, ([u, v]) => `v${u},v${v}`)}`,
  GraphML: () =>
    `<graphml><graph edgedefault="undirected">\n${lines(vertices, (v) => `  <node id="${v}"/>`)}
${lines(edges, ([u, v]) => `  <edge source="${u}" target="${v}"/>`)}\n</graph></graphml>`,
  GML: () =>
    `graph [\n${lines(vertices, (v) => `  node [ id ${v} ]`)}\n${lines(edges, ([u, v]) => `  edge [ source ${u} target ${v} ]`)}\n]`,
  DOT: () => `graph {\n${lines(edges, ([u, v]) => `  ${u} -- ${v};`)}\n}`,
  "Matrix Market": () =>
    `%%MatrixMarket matrix coordinate pattern general\n${ORDER} ${ORDER} ${SIZE}\n${lines(edges, ([u, v]) => `${u + 1} ${v + 1}`)}`,
};

export default async function () {
  const rows = [];
  for (const [format, write] of Object.entries(TEXTS)) {
    const text = write();
    const { read } = await race({ read: () => readGraph(text).listed.ends.length / 2 }, SIZE, { rounds: 3, warmUp: 0 });
    rows.push({ format, MB: Math.round(text.length / 1e6), ...read });
  }
  return [{ title: "A million edges", rows }];
}
