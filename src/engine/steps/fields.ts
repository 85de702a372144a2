// Steps over bit fields, for systems of choices. A step decides its site: each choice is made at its first site,
// and marks its later sites as covered.
import type { ChoiceSystem } from "../../problems/system.js";
import { positions } from "../order/orders.js";
import { type Field, Layout, newField, orBits, reserve, wordOf } from "./layout.js";
import { Move } from "./move.js";
import { registers, type Scan } from "./registers.js";
import { checkMoves, type Stage, StepPool } from "./step.js";
import { traps } from "./traps.js";

/** `order` lists every site but the tables' results. Without `scored`, the steps keep no statistic. */
export function* fieldStages(system: ChoiceSystem, order: readonly number[], scored: boolean): Generator<Stage, void> {
  const [sites, progress] = withResults(system, order);
  const position = positions(sites);
  const moves = sites.map((): number[] => []);
  const stepOf = new Int32Array(system.choices.length);
  const opens = position.slice();
  system.choices.forEach((choice, index) => {
    let step = sites.length;
    for (const site of choice.sites) step = Math.min(step, position[site]);
    for (const site of choice.sites) opens[site] = Math.min(opens[site], step);
    stepOf[index] = step;
    moves[step].push(index);
  });
  const born = sites.map((): Field[] => []);
  const covered: (Field | undefined)[] = new Array(system.sites);
  sites.forEach((site, step) => {
    if (opens[site] === step) return;
    covered[site] = newField(2, step);
    born[opens[site]].push(covered[site]);
    moves[step].unshift(-1);
  });

  const scan: Scan = { system, position, moves, stepOf };
  const updates = registers(scan);
  if (!updates) {
    yield* fieldStages({ kind: "choices", sites: 1, choices: [], rules: [] }, [0], false);
    return;
  }
  const [layout, pool] = [new Layout(), new StepPool()];
  for (let step = 0; step < sites.length; step++) {
    checkMoves(moves[step].length);
    for (const { from, to } of updates[step]) if (to && to !== from) born[step].push(to);
    const code = layout.advance(step, born[step]);
    const own = covered[sites[step]];
    const [picks, written]: [number[], Move[]] = [[], []];
    for (const choice of moves[step]) {
      if (system.choices[choice]?.weight === 0n) continue;
      const move = new Move(layout);
      if (own) move.require(own, choice < 0 ? 1 : 0);
      for (const site of system.choices[choice]?.sites ?? []) {
        const field = covered[site];
        if (field && field !== own) {
          if (field.before >= 0) move.require(field, 0);
          move.put(field, 1);
        }
      }
      if (!updates[step].every((update) => move.apply(update, update.change(choice)))) continue;
      picks.push(choice);
      written.push(move);
    }
    writeBody(code, written, picks[0] === -1 ? own : undefined, traps(scan, step, covered));
    const weights = picks.map((choice) => system.choices[choice]?.weight ?? 1n);
    const scores = picks.map((choice) => (scored && choice >= 0 ? Number(system.choices[choice].score) : 0));
    const shared = pool.share({ kernel: "expandFields", code, fanout: picks.length, weights, scores });
    yield { step: shared, position: progress[step], picks };
  }
}

/** The order with each table's result right after its last variable, and for each step its position in `order`. */
function withResults(system: ChoiceSystem, order: readonly number[]): [number[], number[]] {
  const position = positions(order, system.sites);
  const following = new Map<number, number[]>();
  for (const rule of system.rules) {
    if (rule.kind !== "table" || rule.result === undefined) continue;
    const last = rule.sites.reduce((latest, site) => Math.max(latest, position[site]), -1);
    if (!following.get(last)?.push(rule.result)) following.set(last, [rule.result]);
  }
  const [sites, progress]: number[][] = [[], []];
  for (let at = -1; at < order.length; at++) {
    if (at >= 0) sites.push(order[at]);
    for (const result of following.get(at) ?? []) sites.push(result);
    while (progress.length < sites.length) progress.push(Math.max(at, 0));
  }
  return [sites, progress];
}

function writeBody(code: number[], moves: readonly Move[], guard: Field | undefined, trapped: number[][]): void {
  const body = reserve(code, 6);
  // With few moves, testing them all is cheaper than a branch.
  if (guard && moves.length > 4) {
    orBits(code, body, guard.before, 1);
    code[body + 2] = wordOf(guard.before);
  }
  code[body + 3] = moves.length;
  for (const move of moves) code.push(...move.test);
  const offsets = reserve(code, moves.length);
  moves.forEach((move, i) => {
    code[offsets + i] = 4 * code.length;
    move.writeEffect(code);
  });
  code[body + 4] = 4 * code.length;
  for (let i = 0; i < trapped.length; i += 2) {
    const [a, b = a] = trapped.slice(i, i + 2);
    code.push(a[0], a[1], b[0], b[1], a[2], a[3], b[2], b[3], a[4], b[4]);
  }
  code[body + 5] = 4 * code.length;
}
