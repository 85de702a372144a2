// Terms, recurrences and huge lengths.
import { gridModel, growth, region } from "../dist/index.js";
import { commandRow, race } from "./measure.js";

/** The order, and the generating function's coefficient of x^12, which is the count of the square. */
function orderAndSquare(output) {
  const { signature, numerator, denominator } = JSON.parse(output);
  const series = [];
  for (let n = 0; n <= 12; n++) {
    series.push(series.reduce((term, earlier, i) => term - BigInt(denominator[n - i]) * earlier, BigInt(numerator[n])));
  }
  return `${signature.length} ${series[12]}`;
}

/** Against Kaufman's product for the greatest eigenvalue. */
async function criticalIsing(width) {
  const weight = (a, b) => (1 + Math.SQRT2) ** ((a * b) / 2);
  const constraints = [
    [0, 1],
    [1, 0],
  ].map((next) => ({ on: [[0, 0], next], weight }));
  const cylinder = gridModel(region(`cylinder:${width}xn`), { values: [-1, 1], constraints });
  let expected = 2 ** (width / 2);
  for (let k = 0; k < width; k++) expected *= Math.exp(Math.acosh(2 - Math.cos((Math.PI * (2 * k + 1)) / width)) / 2);
  const agrees = () => Math.abs(growth(cylinder) / expected - 1) < 1e-11;
  const { agrees: time } = await race({ agrees }, true, { rounds: 3, warmUp: 0 });
  return { job: `growth of the critical Ising cylinder of width ${width}, in process`, ...time };
}

export default async function () {
  const lines = (output) => `${output.split("\n").length} ${output.split("\n")[10]}`;
  const rows = [
    await commandRow("tile 3x3x10^10000 --pieces domino --mod 100000007", "96972774"),
    await commandRow("tile 12xn --pieces domino --recurrence --json", "64 53060477521960000", {
      pick: orderAndSquare,
      rounds: 3,
    }),
    await commandRow("color grid:12xn --colors 3 --recurrence --json", "141 198475392061658571459051861720", {
      pick: orderAndSquare,
      rounds: 3,
    }),
    await commandRow("tile 10xn --pieces domino --terms 1000", "1001 10 258584046368", { pick: lines }),
    await criticalIsing(14),
  ];
  return [{ title: "Strips", rows }];
}
