// A system of variables in the making, to which conditions add their rules.

import type { Integer } from "../../arguments.js";
import { memo } from "../../memo.js";
import { linear } from "../../systems/rules/linear.js";
import type { Choice, Rule } from "../../systems/system.js";
import type { Value } from "./values.js";

export interface Effect {
  weight: bigint;
  score: Integer;
  /** Of the weight, unless 1, and only while a condition is read. */
  denominator?: bigint;
}

export const [ALLOWS, FORBIDS]: Effect[] = [1n, 0n].map((weight) => ({ weight, score: 0 }));

export class Assembly {
  readonly choices: Choice[] = [];
  readonly rules: Rule[] = [];
  /** The variables, and then the results. */
  sites: number;
  private readonly firstChoice: number[];
  private readonly made = memo<unknown>();

  constructor(readonly domains: readonly Value[][]) {
    this.sites = domains.length;
    this.firstChoice = domains.map((domain, site) => {
      for (const _ of domain) this.choices.push({ sites: [site], weight: 1n, score: 0n });
      return this.choices.length - domain.length;
    });
  }

  choice(site: number, number: number): number {
    return this.firstChoice[site] + number;
  }

  /** Each variable's value in a solution. */
  values(picks: readonly number[]): Value[] {
    return this.domains.map((domain, site) => domain[picks[site] - this.firstChoice[site]]);
  }

  /** Places of a condition that are alike share one object, by which the engine sees that steps repeat. */
  shared<Thing>(owner: object, key: string, make: () => Thing): Thing {
    return this.made(owner, key, make) as Thing;
  }

  /** Gives each value of a variable, by its number, a further weight and score. One with none is forbidden. */
  affect(site: number, effectOf: (number: number) => Effect | undefined): void {
    this.domains[site].forEach((_, number) => {
      const [choice, { weight, score }] = [this.choices[this.choice(site, number)], effectOf(number) ?? FORBIDS];
      choice.weight *= weight;
      choice.score += BigInt(score);
    });
  }

  /** Bounds the total of some choices' amounts, or with no range adds it to the statistic. */
  addSum(amounts: Map<number, bigint>, range?: readonly Integer[]): void {
    if (range) this.rules.push(linear([...amounts.keys()], range[0], range[1], [...amounts.values()]));
    else for (const [choice, score] of amounts) this.choices[choice].score += score;
  }

  /** The scores so far, by choice, which start from 0 again. */
  takeScores(): bigint[] {
    const scores = this.choices.map(({ score }) => score);
    for (const choice of this.choices) choice.score = 0n;
    return scores;
  }

  /** A rule whose outcomes have these effects. Where they matter, a further site carries them. */
  addOutcomes(
    { on, anchor }: { on: number[]; anchor?: number },
    effects: readonly Effect[],
    outcomeOf: (row: number[]) => number,
    rule: (result?: number) => Rule,
  ): void {
    if (on.length === 0 && anchor !== undefined) this.affect(anchor, () => effects[outcomeOf([])]);
    else if (!effects.some(matters)) this.rules.push(rule());
    else if (on.length === 1) this.affect(on[0], (number) => effects[outcomeOf([number])]);
    else {
      for (const { weight, score } of effects) this.choices.push({ sites: [this.sites], weight, score: BigInt(score) });
      this.rules.push(rule(this.sites++));
    }
  }
}

function matters({ weight, score }: Effect): boolean {
  return weight !== 1n || score !== 0;
}
