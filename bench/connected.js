// Paths, cycles, forests and partitions.
import { commandRow } from "./measure.js";

const JOBS = [
  ["paths grid:16x16 --from first --to last", "2266745568862672746374567396713098934866324885408319028"],
  ["cycles grid:15x15", "120285789340533859558405124213592877516931371715"],
  ["cycles grid:16x16 --hamiltonian", "65882516522625836326159786165530572"],
  ["cycles grid:16x16 --hamiltonian --threads 2", "65882516522625836326159786165530572"],
  ["forests grid:9x9", "178135975585132088643635627145305047963624"],
  ["connected grid:11x11 --edges", "458508006189588425325361635000918336126387961057365005349963"],
  ["connected grid:14x14", "56100027926573374915979356524922973678181087967430357"],
  ["paths grid:13x13", "389951935424725220050793816994548156972"],
  ["paths grid:13x13 --from 3,3 --to 8,9", "31906658315181628252350979522569415"],
  ["reliability grid:12x12 --p 0.9", "90300273513742202868...00000000000000000000 (530)"],
  ["cycles grid:13x13 --split", "0 0\n1 0\n2 0\n3 0\n4 14...49820944023435573470 (2773)"],
  ["cycles king:9x9", "1912714607714074785106312737308553"],
  ["partitions grid:6x6 --parts 6 --size 6", "451206"],
];

export default async function () {
  const rows = [];
  for (const [line, expected] of JOBS) rows.push(await commandRow(line, expected, { rounds: 3 }));
  const pick = (output) => JSON.parse(output).signature.length;
  rows.push(await commandRow("cycles knight:3x2n --hamiltonian --recurrence --json", 21, { pick }));
  return [{ title: "Connected structures", rows }];
}
