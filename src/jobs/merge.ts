// From the shards' residues or summands to the answer.
import { CheckError } from "../errors.js";
import { bitLength, centered, fromResidues, product, reduce } from "../math/integers.js";
import { type Distribution, polynomials } from "../semirings/polynomials.js";
import { type AnswerKind, type ResidueShard, readShards, type Shard, type SummandShard } from "./stored/shard-file.js";

interface File {
  name: string;
  text: string;
}

type Found<Own = Shard> = Own & { where: string };

/** Every division exceeds its bound by more than this. With less, a wrong residue could pass. */
const LEAST_SPARE_BITS = 16;

/**
 * The answer, from files that hold every shard at least once. One error names all that is missing, damaged or from
 * another problem. Shards that are whole but contradict each other give a CheckError.
 */
export function mergeShards(files: File[]): { answer: AnswerKind; from: number; values: bigint[] } {
  const all = oneOfEach(files);
  const [{ answer, mod }] = all;
  const { from, counts } =
    "division" in all[0] ? added(all as SummandShard[]) : remaindered(all as Found<ResidueShard>[]);
  return { answer, from, values: counts.map((count) => reduce(count, mod === undefined ? undefined : BigInt(mod))) };
}

/** A split starts at 0 or at its least statistic below that, and ends at its greatest. */
function added(all: SummandShard[]): Distribution {
  const [{ repeats }] = all;
  const whole = all.map(({ from, counts }) => ({ from, counts: counts.map(BigInt) })).reduce(polynomials.add);
  if (whole.counts.some((count) => count % BigInt(repeats) !== 0n))
    throw new CheckError(
      `the shards disagree: they find each solution ${repeats} times, but their sum is no multiple of that`,
    );
  const { from, counts } = polynomials.mapCounts(whole, (count) => count / BigInt(repeats));
  return {
    from: Math.min(from, 0),
    counts: counts.length > 0 ? new Array(Math.max(from, 0)).fill(0n).concat(counts) : [0n],
  };
}

function remaindered(all: Found<ResidueShard>[]): Distribution {
  const [{ from, residues, where }] = all;
  // Each bound is proved, and a method may know a closer one than the others.
  const bits = Math.min(...all.map((shard) => shard.bits));
  const odd = all.find((shard) => shard.from !== from || shard.residues.length !== residues.length);
  if (odd) throw new CheckError(`${where} and ${odd.where} disagree on the terms that the answer has`);
  const moduli = all.map((shard) => BigInt(shard.modulus));
  const range = product(moduli);
  if (bitLength(range) <= bits + LEAST_SPARE_BITS)
    throw new CheckError(`the shards' moduli have ${bitLength(range)} bits, too few for an answer of up to ${bits}`);
  const counts = residues.map((_, i) => {
    const column = all.map((shard) => BigInt(shard.residues[i]));
    const value = centered(fromResidues(column, moduli), range);
    if (bitLength(value) > bits)
      throw new CheckError(`the shards disagree: together they pass the proved bound of 2^${bits}`);
    return value;
  });
  return { from, counts };
}

function oneOfEach(files: File[]): Found[] {
  const faults: string[] = [];
  const divisions = new Map<string, Found[]>();
  for (const { name, text } of files) {
    const found = readShards(text);
    if (found.length === 0) faults.push(`${name} ${text.trim() ? "holds no shard" : "is empty"}`);
    for (const { line, shard } of found) {
      const where = found.length > 1 ? `line ${line} of ${name}` : name;
      if (typeof shard === "string") faults.push(`${where} is ${shard}`);
      else {
        const key = `${shard.problem} ${shard.shards} ${"division" in shard ? shard.division : ""}`;
        if (!divisions.has(key)) divisions.set(key, []);
        divisions.get(key)?.push({ ...shard, where });
      }
    }
  }
  // The division with the most shards is taken to be the one that was meant.
  const [meant = [], ...others] = [...divisions.values()].sort((a, b) => b.length - a.length);
  for (const { where, problem, shards } of others.flat()) {
    const isSame = problem === meant[0].problem && shards === meant[0].shards;
    const advice = isSame ? ": run it again with the same release, --method and --max-memory" : "";
    faults.push(`${where} is from another problem or division than ${meant[0].where}${advice}`);
  }
  const shards = new Map<number, Found>();
  for (const shard of meant) {
    const twin = shards.get(shard.shard);
    if (!twin) shards.set(shard.shard, shard);
    else if (numbersOf(twin) !== numbersOf(shard))
      throw new CheckError(`${twin.where} and ${shard.where} are both shard ${shard.shard}, but disagree`);
  }
  const missing = Array.from({ length: meant[0]?.shards ?? 0 }, (_, i) => i + 1).filter((shard) => !shards.has(shard));
  if (missing.length > 0)
    faults.push(`missing: shard${missing.length > 1 ? "s" : ""} ${asRanges(missing)} of ${meant[0].shards}`);
  if (faults.length > 0) throw new Error(faults.join("; "));
  return [...shards.values()];
}

function numbersOf(shard: Shard): string {
  return "division" in shard ? `${shard.from} ${shard.counts}` : `${shard.modulus} ${shard.from} ${shard.residues}`;
}

/** As in "2,5-9", which a job array takes as it is. */
function asRanges(rising: number[]): string {
  const firsts = rising.filter((value, i) => rising[i - 1] !== value - 1);
  const lasts = rising.filter((value, i) => rising[i + 1] !== value + 1);
  return firsts.map((first, i) => (first === lasts[i] ? first : `${first}-${lasts[i]}`)).join(",");
}
