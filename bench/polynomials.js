// Chromatic polynomials, checked by the coefficient of q.
import { spawnSync } from "node:child_process";
import { commandRow, race } from "./measure.js";

const range = (length) => [...Array(length).keys()];
const pick = (output) => JSON.parse(output).coefficients[1];

/** C60: a vertex for each end of each edge of the icosahedron. */
function buckyball() {
  const edges = range(5).flatMap((i) => {
    const next = (i + 1) % 5;
    return [
      [10, i],
      [11, 5 + i],
      [i, next],
      [5 + i, 5 + next],
      [i, 5 + i],
      [next, 5 + i],
    ];
  });
  const arcs = edges.flatMap(([u, v]) => [
    [u, v],
    [v, u],
  ]);
  const joined = (u, v) => arcs.some((arc) => arc[0] === u && arc[1] === v);
  const pentagons = arcs.flatMap(([u, v]) =>
    arcs.filter(([s, w]) => s === u && v < w && joined(v, w)).map(([, w]) => `${u}_${v} ${u}_${w}`),
  );
  return [...edges.map(([u, v]) => `${u}_${v} ${v}_${u}`), ...pentagons].join("\n");
}

export default async function () {
  const clique = range(30)
    .flatMap((v) => range(v).map((u) => `v${u} v${v}`))
    .join("\n");
  const factorial = range(29).reduce((product, i) => product * BigInt(i + 1), 1n);
  const example = new URL("../examples/quoridor-deltas.js", import.meta.url).pathname;
  const deltas = () =>
    spawnSync(process.execPath, [example], { encoding: "utf8" }).stdout.includes("966064728491347230956");
  const rows = [
    await commandRow("chromatic grid:10x10 --json", "-35080317322412559931041187525714382193", { pick }),
    await commandRow("chromatic - --json", "-13932794681567505492", {
      name: "chromatic C60",
      input: buckyball(),
      pick,
    }),
    await commandRow("chromatic - --json", String(-factorial), { name: "chromatic K30", input: clique, pick }),
    await commandRow(
      "chromatic grid:13x13 --json",
      "3311701125295352833506629737101704443026611285159633384550008660359",
      {
        pick,
        rounds: 3,
      },
    ),
    { job: "examples/quoridor-deltas.js", ...(await race({ deltas }, true, { rounds: 5, warmUp: 0 })).deltas },
  ];
  return [{ title: "Polynomials", rows }];
}
