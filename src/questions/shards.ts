// A share of a question that needs no other: its answer modulo a number of its own, or some pieces of a long search.

import { LimitError } from "../errors.js";
import { reduce } from "../math/integers.js";
import { primesBelow } from "../math/primes.js";
import { formOf } from "../methods/forms/forms.js";
import type { Job, Plan } from "../methods/job.js";
import { methodOf } from "../methods/methods.js";
import type { Options } from "../options.js";
import type { Announced } from "../planner/planner.js";
import { runShard, type SystemTask } from "../planner/task.js";
import type { Distribution } from "../semirings/polynomials.js";
import { semiringOf } from "../semirings/semirings.js";
import type { System } from "../systems/system.js";
import { gaveUp, type Part, type Work, withPauses } from "../work.js";

/** Every number of the answer is below 2^bits in size. The shares' moduli are coprime, and their product is larger. */
export interface Residues {
  bits: number;
  modulus: bigint;
  from: number;
  residues: bigint[];
}

/** The moduli exceed the bound by this much, so a wrong residue shows when the shares are merged. */
const SPARE_BITS = 32;

/** The shares' numbers add up to those of the answer, times the plan's `repeats`. */
export interface Summand extends Distribution {
  plan: Plan;
}

/** The answer to a question, exactly or under a modulus. */
type Asking = (modulus?: bigint) => Work<Distribution>;

/** Share `share` of `shares`, from 0, of a question about `system` that has these options. */
export function* shareOf(
  system: System,
  options: Options,
  share: number,
  shares: number,
  ask: Asking,
): Work<Residues | Summand> {
  // `distinct` and `verify` combine several sums, so their shards are residues.
  const first: Announced[] = [];
  const noted = withPauses(ask(), (pause) => {
    if (pause.planned) first.push(pause.planned as Announced);
    return pause;
  });
  const summand = options.distinct || options.verify ? undefined : yield* summandOf(noted, share, shares);
  if (summand?.plan.divided) return summand;
  const bits = Math.ceil(formOf(system).mostBits(system) * (1 + 1e-9)) + 1;
  const primes = primesBelow(2 ** 20);
  for (let skipped = 0; skipped < share; skipped++) primes.next();
  // Each of the first 30,000 of these primes is above 2^19.
  const modulus = BigInt(primes.next().value as number) ** BigInt(Math.ceil((bits + SPARE_BITS) / shares / 19));
  const divided = first[0] && (yield* byPrimes(first[0], share, shares, { bits, modulus }));
  if (divided) return divided;
  const { from, counts } = summand ?? (yield* ask(modulus));
  return { bits, modulus, from, residues: counts.map((count) => reduce(count, modulus)) };
}

/** Where the answer is one job's count as it stands, and that job's method divides its own primes. */
function* byPrimes(
  { job, plan }: Announced,
  share: number,
  shares: number,
  usual: Pick<Residues, "bits" | "modulus">,
): Work<Residues | undefined> {
  const shard = plan && !plan.refusal && job.semiring === "integers" && methodOf(plan)?.shard;
  if (!shard) return undefined;
  const { plan: divided, bits } = yield* shard(job as Job, plan, share, shares);
  const named = { ...(job as Job), settings: { ...job.settings, modulus: usual.modulus } };
  const { residue, modulus } = yield* runShard(named, divided, { index: share, count: shares });
  return { ...(modulus ? { bits, modulus } : usual), from: 0, residues: [reduce(residue, modulus ?? usual.modulus)] };
}

/**
 * Runs a question with only this share's pieces of a finer division. That gives a summand only where the answer is a
 * multiple of one sum. So it is undefined, as soon as that shows, for a question with no pieces or with a second plan.
 * Where a trial has finished the job, it is the whole answer.
 */
function* summandOf(work: Work<Distribution>, share: number, shares: number): Work<Summand | undefined> {
  let plan: Plan | undefined;
  const ofShare = ({ piece, ...task }: SystemTask): SystemTask => ({
    ...task,
    piece: piece && { ...piece, index: share * piece.count + piece.index, count: shares * piece.count },
    seconds: task.seconds / shares,
  });
  try {
    for (let next = work.next(); ; ) {
      if (next.done) return plan && { ...next.value, plan };
      const { planned, tasks } = next.value as { planned?: Announced; tasks?: SystemTask[] };
      if (plan && planned) return undefined;
      plan ??= planned?.plan;
      if ((planned || tasks) && !plan?.divided && !plan?.part) return undefined;
      const parts = yield { ...next.value, tasks: tasks?.map(ofShare) };
      // The question divides the sum by `repeats`, which only the sum of all shares allows.
      const repeated = (part: Part, i: number): Part => {
        const { read, write, mapCounts } = semiringOf((tasks as SystemTask[])[i].semiring as "integers");
        return gaveUp(part) || plan?.part
          ? part
          : write(mapCounts(read(part), (count) => count * (plan?.repeats ?? 1n)));
      };
      next = work.next(parts?.map(repeated));
    }
  } catch (error) {
    // Shorter numbers may yet be within the limit.
    if (error instanceof LimitError && !plan) return undefined;
    throw error;
  } finally {
    work.return(undefined as never);
  }
}
