// Dense blocks, against hand-written C++ for three of the jobs. That is built where `c++` exists.
import { commandRow } from "./measure.js";
import { withRival } from "./rival.js";

const COLORS = "19598896454282624845...68510992453158484612 (113)";
const DOMINOES = "18818218480813456762...06777884028153700352 (83)";
const SETS = "80217502820732251559...40587483067121789402 (172)";

const cells = (text) => text.split(" ").map((cell) => cell.split(",").map(Number));
const [ACROSS, DOWN] = [cells("0,0 0,1"), cells("0,0 1,0")];
const model = (region, constraints) => JSON.stringify({ version: 1, region, values: [0, 1], constraints });

/** Each with its answer, the arguments of the C++, and for a model its name and text. */
const RIVALED = [
  ["color grid:24x24 --colors 3", COLORS, "color3 24"],
  ["tile 26x26 --pieces domino --method sweep", DOMINOES, "domino 26"],
  ["independent grid:31x31", SETS, "indep 31"],
  [
    "model -",
    SETS,
    "indep 31",
    {
      name: "the same as a JSON model",
      input: model(
        "31x31",
        [ACROSS, DOWN].map((on) => ({ on, forbidden: [[1, 1]] })),
      ),
    },
  ],
  ["tile 15x15 --pieces tromino", "572702109141215242539252993752547604"],
];

const OTHERS = [
  ["independent king:30x30", "50129016626540780591...29974314718686057545 (119)"],
  ["independent cylinder:30x30", "14100613383502093229...13836663178528155237 (161)"],
  ["independent torus:15x15", "6589876632329358971395398453738256596574"],
  ["independent triangle-points:31", "12248888913116356643...47294050165791213246 (75)"],
  ["matchings grid:22x22", "15434424549269445834...61450330275705091599 (137)"],
  ["tile 4x6x10 --pieces domino", "2283361442094131354088806440169361257457"],
  ["tile hexagon:12,12,12 --pieces lozenge --method sweep", "9085552167600874784841331542959517939562500000000"],
  [
    "model -",
    "57047304639498200053...11864909072243224442 (104)",
    {
      name: "no 2x2 of one value, 20x20",
      input: model("20x20", [
        {
          on: cells("0,0 0,1 1,0 1,1"),
          forbidden: [
            [0, 0, 0, 0],
            [1, 1, 1, 1],
          ],
        },
      ]),
    },
  ],
  [
    "model -",
    "51600717436496795672...74893785431079925474 (257)",
    {
      name: "Ising, a weight of 2 for agreeing, 20x20",
      input: model(
        "20x20",
        [ACROSS, DOWN].map((on) => ({
          on,
          weights: [
            [[0, 0], 2],
            [[1, 1], 2],
          ],
        })),
      ),
    },
  ],
  ["color grid:15x15 --colors 4", "14691627579024357464...43714963005778628892 (87)"],
  ["independent grid:20x20 --split", "0 1\n1 400\n2 79040\n3 ... 40694\n199 404\n200 2 (10824)"],
  ["independent grid:24xn --terms 60", "0 1\n1 121393\n2 18550...20000833958861952851 (8134)"],
];

export default async function ({ slow }) {
  const against = await withRival(async (rival) => {
    const rows = [];
    for (const [line, expected, words, options] of RIVALED) {
      const rivals = rival && words ? { "C++": () => rival(words) } : {};
      rows.push(await commandRow(line, expected, { ...options, rivals }));
    }
    return { title: rival ? "Against C++" : "With no C++ compiler to compare", rows };
  });
  const others = [];
  for (const [line, expected, options] of OTHERS)
    others.push(await commandRow(line, expected, { ...options, rounds: slow ? 3 : 1 }));
  return [against, { title: "Other lattices and rules", rows: others }];
}
