// Colorings, independent sets and models.
import { colorings, count, distribution, grid, quoridor } from "../dist/index.js";
import { callRow, commandRow, race } from "./measure.js";

const PRIME = 1_000_000_007n;
const range = (length) => [...Array(length).keys()];

/** A tree's edge list, and its independent sets by the rule for trees. */
function tree(size, parentOf) {
  const parents = range(size).map(parentOf);
  const [without, within] = [parents.map(() => 1n), parents.map(() => 1n)];
  for (let v = size - 1; v > 0; v--) {
    without[parents[v]] = (without[parents[v]] * (without[v] + within[v])) % PRIME;
    within[parents[v]] = (within[parents[v]] * without[v]) % PRIME;
  }
  const label = (v) => (v * 7919) % size;
  const input = range(size - 1)
    .map((v) => `${label(v + 1)} ${label(parents[v + 1])}`)
    .sort()
    .join("\n");
  return [String((without[0] + within[0]) % PRIME), input];
}

/** 10,000 graphs of 8 vertices in graph6, and the sum of their 3-colorings by brute force. */
function manyGraphs() {
  const pairs = range(8).flatMap((j) => range(j).map((i) => [i, j]));
  const agreeing = range(3 ** 8).map((code) => {
    const color = (v) => Math.floor(code / 3 ** v) % 3;
    return pairs.reduce((mask, [i, j]) => 2 * mask + Number(color(i) === color(j)), 0);
  });
  const masks = range(10_000).map((i) => Math.imul(Math.imul(i + 1, 0x9e3779b1) >>> 9, 0x85ebca6b) >>> 4);
  const lines = masks.map(
    (mask) => `G${String.fromCharCode(...range(5).map((i) => 63 + (((4 * mask) >>> (24 - 6 * i)) & 63)))}`,
  );
  return [
    masks.reduce((sum, mask) => sum + agreeing.filter((same) => (same & mask) === 0).length, 0),
    lines.join("\n"),
  ];
}

export default async function () {
  const rows = [
    await commandRow(
      "color grid:18x18 --colors 3",
      "11329235591622716348056477201739798771209429998496504687407143916",
    ),
    await commandRow("color grid:12x12 --colors 4", "46985133965323864269112311647114715753688607956394036892"),
    await commandRow("quoridor --board 13 --walls all", "35579706398886181782222486777367435646430356619459421313"),
    await commandRow("color triangle-cells:14 --colors 3", "34483912487032776738321210873168818275885252608"),
    await callRow("the Quoridor table, in process", () => distribution(quoridor()).counts[20], 966064728491347230956n),
  ];
  const shapes = { path: (v) => v - 1, "random tree": (v) => (Math.imul(v, 0x9e3779b1) >>> 3) % v };
  for (const [shape, parentOf] of Object.entries(shapes)) {
    const [expected, input] = tree(100_000, parentOf);
    rows.push(
      await commandRow("independent - --mod 10^9+7", expected, {
        name: `independent sets, shuffled ${shape} of 100,000`,
        input,
        rounds: 3,
      }),
    );
  }
  const [total, input] = manyGraphs();
  const pick = (output) => output.split("\n").reduce((sum, line) => sum + Number(line), 0);
  rows.push(
    await commandRow("color - --colors 3", total, {
      name: "3-colorings of 10,000 graphs in graph6",
      input,
      pick,
      rounds: 3,
    }),
  );

  const strip = (length) => {
    const expected = count(colorings(grid(10, length), 3)) % PRIME;
    return () => count(colorings(grid(10, length), 3), { modulus: PRIME, maxMemory: 2 ** 20 }) === expected;
  };
  const times = await race({ "10x100": strip(100), "10x1000": strip(1000) }, true);
  const lengths = Object.entries(times).map(([job, time]) => ({
    job,
    ...time,
    times: (time.ms / times["10x100"].ms).toFixed(1),
  }));
  return [
    { title: "The sweep", rows },
    { title: "3-colorings modulo a prime, by length, each within 1 MiB of tables", rows: lengths },
  ];
}
