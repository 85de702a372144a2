// A plain BigInt sweep that shares no code with the planner, the steps or the kernels. It is there to disagree.
import { LimitError } from "../errors.js";
import { showAmount } from "../math/figures.js";
import { type ChoiceSystem, FORBIDDEN, type GraphSystem, type System, type WalkSystem } from "../problems/system.js";
import type { Work } from "../work.js";

/** What is remembered, by name. The entry "score" is the statistic so far. */
type State = Record<string, bigint>;
type Stride = (state: State) => Iterable<[State, bigint]>;

/** The total weight of the solutions by statistic, taking its sites in `order`. Throws a LimitError after `budget` successors. */
export function* referenceCount(
  system: System,
  order: readonly number[],
  scored: boolean,
  budget: number,
): Work<Map<bigint, bigint>> {
  const strides =
    system.kind === "choices"
      ? choiceStrides(system, order, scored)
      : system.kind === "graph"
        ? graphStrides(system, order)
        : walkStrides(system);
  let layer = new Map<string, [State, bigint]>([["", [{ score: 0n }, 1n]]]);
  let spent = 0;
  for (const stride of strides) {
    const next = new Map<string, [State, bigint]>();
    for (const [state, count] of layer.values()) {
      for (const [after, weight] of stride(state)) {
        const key = Object.entries(after)
          .sort(([a], [b]) => (a < b ? -1 : 1))
          .join(" ");
        next.set(key, [after, (next.get(key)?.[1] ?? 0n) + count * weight]);
        if (++spent > budget || next.size > budget / 20) {
          throw new LimitError({
            limit: "size",
            reason: `the BigInt sweep stops at ${showAmount(budget / 20)} states or ${showAmount(budget)} steps`,
            remedies: ["method"],
          });
        }
        if (spent % 4096 === 0) yield {};
      }
    }
    layer = next;
  }
  const cutOff = system.kind === "choices" ? (system.cutOff ?? Infinity) : Infinity;
  const ends = [...layer.values()].filter(([state]) => state.score <= cutOff);
  const totals = new Map<bigint, bigint>();
  for (const [{ score }, count] of ends) totals.set(score, (totals.get(score) ?? 0n) + count);
  return totals;
}

/** "c7": site 7 is covered. "v7": its value. "r3": what rule 3 has added up, or agreed on. */
function* choiceStrides(system: ChoiceSystem, order: readonly number[], scored: boolean): Generator<Stride> {
  const { choices, rules } = system;
  const sites = [...new Set([...order, ...Array(system.sites).keys()])];
  const at = new Map(sites.map((site, step) => [site, step]));
  const stepsOf = (list: number[]): number[] => list.map((site) => at.get(site) as number);
  const stepOf = choices.map((choice) => stepsOf(choice.sites).reduce((a, b) => Math.min(a, b)));
  const made = sites.map((): number[] => []);
  for (const choice of choices.keys()) made[stepOf[choice]].push(choice);
  const closing = [...sites, 0].map((): number[] => []);
  const needed = sites.map(() => -1);
  const terms = choices.map((): [rule: number, term: number][] => []);
  rules.forEach((rule, index) => {
    const scope = rule.kind === "table" ? [...rule.sites, ...(rule.result === undefined ? [] : [rule.result])] : [];
    const steps = rule.kind === "table" ? stepsOf(scope) : rule.choices.map((choice) => stepOf[choice]);
    const last = steps.reduce((a, b) => Math.max(a, b), 0);
    closing[last].push(index);
    for (const site of scope) needed[site] = Math.max(needed[site], last);
    if (rule.kind !== "table") for (const [term, choice] of rule.choices.entries()) terms[choice].push([index, term]);
  });

  const holds = (index: number, state: State): boolean => {
    const rule = rules[index];
    if (rule.kind === "agreement") return true;
    const total = state[`r${index}`] ?? 0n;
    if (rule.kind === "tally") return total >= (rule.min ?? total) && total <= (rule.max ?? total);
    const row = rule.table.rows.findIndex((values) =>
      values.every((value, i) => value === Number(state[`v${rule.sites[i]}`])),
    );
    const outcome = rule.table.outcomes[row] ?? rule.table.otherwise;
    return rule.result === undefined ? outcome !== FORBIDDEN : outcome === Number(state[`v${rule.result}`]);
  };
  const choose = (state: State, choice: number): State | undefined => {
    const next = { ...state };
    if (scored || system.cutOff !== undefined) next.score += choices[choice].score;
    for (const site of choices[choice].sites) {
      if (next[`c${site}`]) return undefined;
      next[`c${site}`] = 1n;
      if (needed[site] >= 0) next[`v${site}`] = BigInt(made[stepOf[choice]].indexOf(choice));
    }
    for (const [index, term] of terms[choice]) {
      const [rule, old] = [rules[index], next[`r${index}`]];
      if (rule.kind === "tally") next[`r${index}`] = (old ?? 0n) + rule.amounts[term];
      if (rule.kind !== "agreement") continue;
      if (old !== undefined && (old === 0n || Number(old) !== rule.colors[term])) return undefined;
      next[`r${index}`] = BigInt(rule.colors[term]);
    }
    return next;
  };

  for (let step = 0; step < Math.max(sites.length, 1); step++) {
    const site = sites[step];
    yield function* (state) {
      for (const choice of site === undefined || state[`c${site}`] ? [-1] : made[step]) {
        const next = choice < 0 ? state : choose(state, choice);
        if (!next || !closing[step].every((index) => holds(index, next))) continue;
        const done = (name: string): boolean =>
          name === `c${site}` ||
          (name[0] === "v" && needed[Number(name.slice(1))] <= step) ||
          (name[0] === "r" && closing[step].includes(Number(name.slice(1))));
        yield [Object.fromEntries(Object.entries(next).filter(([name]) => !done(name))), choices[choice]?.weight ?? 1n];
      }
    };
  }
}

/** Each waiting site has the number of its block of agreeing sites. A new block has q - blocks colors to choose from. */
function* graphStrides(
  { sites, ends, colors, potts, rooted }: GraphSystem,
  order: readonly number[],
): Generator<Stride> {
  const waiting = new Int32Array(sites);
  const neighbors = order.map((): number[] => []);
  ends.forEach((end, i) => {
    waiting[end] = neighbors[end].push(ends[i ^ 1]);
  });
  for (const site of order) {
    for (const other of neighbors[site]) waiting[other]--;
    yield function* ({ score, ...held }) {
      const blocks = new Set(Object.values(held)).size;
      for (let block = 0; block <= blocks; block++) {
        const agreeing = neighbors[site].filter((other) => Number(held[other]) === block).length;
        if (agreeing > 0 && !potts) continue;
        const kept = Object.entries({ ...held, [site]: BigInt(block) }).filter(([other]) => waiting[Number(other)] > 0);
        const names = [...new Set(kept.map(([, name]) => name))];
        const next = Object.fromEntries(kept.map(([other, name]) => [other, BigInt(names.indexOf(name))]));
        let ways: [score: number, weight: bigint][] = [[0, 1n]];
        if (block === blocks && !(rooted && blocks === 0)) {
          ways =
            colors === undefined
              ? [
                  [(potts ?? 0) + 1, 1n],
                  [0, -BigInt(blocks)],
                ]
              : [[0, colors - BigInt(blocks)]];
        }
        for (let edge = 0; edge < agreeing; edge++)
          ways = ways.flatMap(([s, w]) => [
            [s, w],
            [s + (potts ?? 0), w],
          ]);
        for (const [more, weight] of ways) if (weight !== 0n) yield [{ ...next, score: score + BigInt(more) }, weight];
      }
    };
  }
}

function* walkStrides({ arcs, accept, length, loop }: WalkSystem): Generator<Stride> {
  if (loop && length === 0) return;
  yield () =>
    (loop ? [...accept.keys()] : [0]).map((start) => [{ score: 0n, start: BigInt(start), at: BigInt(start) }, 1n]);
  for (let step = 0; step < length; step++) {
    yield function* (state) {
      for (let arc = arcs.starts[Number(state.at)]; arc < arcs.starts[Number(state.at) + 1]; arc++) {
        yield [{ ...state, at: BigInt(arcs.targets[arc]) }, arcs.weights[arc]];
      }
    };
  }
  yield ({ start, at }) => (loop && start !== at ? [] : [[{ score: 0n }, accept[Number(at)]]]);
}
