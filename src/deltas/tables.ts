// Expressions multiplied out, with like terms collected.

import { checkSize } from "../errors.js";
import { showAmount, showBytes } from "../math/figures.js";
import { bitLength } from "../math/integers.js";
import { fromPacked } from "../math/polynomials.js";
import { EMPTY, Numbering } from "./numbering.js";
import { type Block, fold, type Term, type Tree } from "./tree.js";
import { sizeOf } from "./values.js";

const MAX_TERMS = 250_000;
const MAX_BYTES = 2 ** 29;
const MAX_PAIRS = 1e8;
const ONE: Term = { coefficient: 1n, powers: [], blocks: [] };
const advice = "sum over all the variables in one call, or state the problem as a model and use count";

/**
 * A partition of a table's variables, by their places, and a set of values for each block. A block with a single
 * value is split up, so that delta(x, y, 1) and delta(x, 1) delta(y, 1) are one pattern.
 */
interface Pattern {
  /** By place, the first place of its block. */
  leaders: number[];
  /** By place, the set of its block. */
  sets: number[];
}

export interface Row extends Pattern {
  /** Exponents of every symbol but the main one. */
  powers: number[];
  /** A polynomial in the main symbol, as its value at 2^slot. */
  coefficient: bigint;
}

export interface Table {
  variables: number[];
  rows: Map<string, Row>;
}

/** Two variables or places, perhaps the same one, are equal and have a value in the set. */
export interface Tie {
  first: number;
  second: number;
  set: number;
}

/** Given variables, the lists of ties among them that a factor still to come multiplies by zero. */
export type Doomed = (variables: number[]) => Tie[][];

export class Tables {
  readonly numbering = new Numbering();
  /** One for each product of two rows, and one for each row that a variable is summed out of. */
  processed = 0;
  private readonly main: string;
  private readonly others: string[];

  /**
   * The first symbol is the main one, and should have the highest powers. Results are exact if all their integer
   * coefficients are below 2^(slot-1) in size.
   */
  constructor(
    symbols: string[],
    private readonly slot: number,
  ) {
    [this.main, ...this.others] = symbols;
  }

  expand(tree: Tree): Table {
    return fold(
      tree,
      (terms) => this.load(terms),
      (kind, parts) =>
        kind === "sum"
          ? this.add(parts)
          : parts.reduce((all, part) => this.multiply(all, part), parts.pop() ?? this.load([ONE])),
    );
  }

  private load(terms: Term[]): Table {
    const { numbering } = this;
    const mentioned = terms.flatMap((term) => term.blocks.flatMap((block) => block.variables));
    const table = emptyTable(mentioned.map((variable) => numbering.variable(variable)));
    const places = placesOf(table.variables);
    for (const { coefficient, powers, blocks } of terms) {
      const ties = blocks.flatMap(({ variables, values }) => {
        const members = variables.map((variable) => numbering.variable(variable));
        return members.map((member): Tie => ({ first: member, second: members[0], set: numbering.set(values) }));
      });
      const exponents = new Map(powers);
      const pattern = this.tie(this.blank(table.variables), rename(ties, places));
      const others = this.others.map((symbol) => exponents.get(symbol) ?? 0);
      const monomial = coefficient << BigInt(this.slot * (exponents.get(this.main) ?? 0));
      if (pattern && coefficient !== 0n) collect(table, pattern, others, monomial);
    }
    return table;
  }

  terms(table: Table): Term[] {
    const { variables, sets } = this.numbering;
    return [...table.rows.values()].flatMap((row) => {
      const byLeader = new Map<number, Block>();
      for (const { first: member, second: leader, set } of this.ties(table, row)) {
        const block = byLeader.get(leader) ?? { variables: [variables[leader]], values: sets[set] };
        if (member !== leader) block.variables.push(variables[member]);
        byLeader.set(leader, block);
      }
      const blocks = [...byLeader.values()];
      const others = this.others.map((symbol, i): [string, number] => [symbol, row.powers[i]]);
      return fromPacked(row.coefficient, this.slot).flatMap((coefficient, exponent) => {
        const powers: Term["powers"] = [[this.main, exponent], ...others];
        return coefficient === 0n ? [] : { coefficient, powers: powers.filter(([, power]) => power > 0), blocks };
      });
    });
  }

  /** What a row says of the variables, beyond their ranges. */
  ties({ variables }: Table, { leaders, sets }: Pattern): Tie[] {
    const ties: Tie[] = [];
    for (const [place, variable] of variables.entries()) {
      if (leaders[place] === place && sets[place] === this.numbering.ranges[variable]) continue;
      ties.push({ first: variable, second: variables[leaders[place]], set: sets[place] });
    }
    return ties;
  }

  private add(parts: Table[]): Table {
    const table = emptyTable(parts.flatMap((part) => part.variables));
    const [places, blank] = [placesOf(table.variables), this.blank(table.variables)];
    for (const part of parts) {
      for (const row of part.rows.values()) {
        const pattern = this.tie(blank, rename(this.ties(part, row), places));
        if (pattern) collect(table, pattern, row.powers, row.coefficient);
      }
    }
    return table;
  }

  /** The product. If a variable is `summed`, that is done to each term as it arises, so the product is never stored. */
  multiply(a: Table, b: Table, doomed?: Doomed, summed?: number): Table {
    if (a.rows.size < b.rows.size) return this.multiply(b, a, doomed, summed);
    const pairs = a.rows.size * b.rows.size;
    if (pairs > MAX_PAIRS) {
      const factors = `${showAmount(a.rows.size)} terms by ${showAmount(b.rows.size)}`;
      const reason = `multiplying ${factors} is over the limit of ${showAmount(MAX_PAIRS)} products`;
      checkSize(pairs, "products", MAX_PAIRS, { reason, advice });
    }
    this.processed += pairs;
    const { variables } = emptyTable([...a.variables, ...b.variables]);
    const table = emptyTable(variables.filter((variable) => variable !== summed));
    const [places, blank] = [placesOf(variables), this.blank(variables)];
    const place = summed === undefined ? -1 : variables.indexOf(summed);
    const [newLeaders, newSets] = [blank.leaders.slice(a.variables.length), blank.sets.slice(a.variables.length)];
    const factors = [...b.rows.values()].map((row) => ({
      ties: rename(this.ties(b, row), places),
      powers: row.powers,
      ...splitTwos(row.coefficient),
    }));
    const dead = doomed?.(variables).map((ties) => rename(ties, places)) ?? [];
    for (const left of a.rows.values()) {
      const widened = { leaders: joined(left.leaders, newLeaders), sets: joined(left.sets, newSets) };
      for (const right of factors) {
        const pattern = this.tie(widened, right.ties);
        if (!pattern || dead.some((each) => this.implies(pattern, each))) continue;
        const powers = left.powers.map((power, i) => power + right.powers[i]);
        const coefficient = times(left.coefficient, right.odd) << right.twos;
        if (place < 0) collect(table, pattern, powers, coefficient);
        else this.collectSum(table, place, pattern, powers, coefficient);
      }
    }
    return table;
  }

  sumOut(source: Table, variable: number): Table {
    const place = source.variables.indexOf(variable);
    const table = emptyTable(source.variables.toSpliced(place, 1));
    for (const row of source.rows.values()) this.collectSum(table, place, row, row.powers, row.coefficient);
    return table;
  }

  /** A variable that is alone in its block gives the number of its values. Any other just leaves its block. */
  private collectSum(table: Table, place: number, pattern: Pattern, powers: number[], coefficient: bigint): void {
    this.processed++;
    const rest = { leaders: without(pattern.leaders, place), sets: without(pattern.sets, place) };
    const { leaders } = rest;
    const heir = leaders.indexOf(pattern.leaders[place]);
    for (let i = place; i < leaders.length; i++) {
      if (leaders[i] >= place) leaders[i] = leaders[i] === place ? heir : leaders[i] - 1;
    }
    const size = heir >= 0 ? 1n : sizeOf(this.numbering.sets[pattern.sets[place]]);
    if (size !== undefined) collect(table, rest, powers, times(coefficient, size));
    else if (this.main === "Q") collect(table, rest, powers, coefficient << BigInt(this.slot));
    else collect(table, rest, raise(powers, this.others.indexOf("Q")), coefficient);
  }

  private blank(variables: number[]): Pattern {
    return { leaders: [...variables.keys()], sets: variables.map((variable) => this.numbering.ranges[variable]) };
  }

  /** The pattern with these ties added, or nothing if no values satisfy it. */
  private tie(pattern: Pattern, ties: Tie[]): Pattern | undefined {
    if (ties.length === 0) return pattern;
    const { numbering } = this;
    const [leaders, sets] = [pattern.leaders.slice(), pattern.sets.slice()];
    for (const { first, second, set } of ties) {
      const shared = numbering.meet(numbering.meet(sets[first], sets[second]), set);
      if (shared === EMPTY) return undefined;
      const [one, other] = [leaders[first], leaders[second]];
      const leader = Math.min(one, other);
      for (let place = leader; place < leaders.length; place++) {
        if (leaders[place] !== one && leaders[place] !== other) continue;
        leaders[place] = numbering.single[shared] ? place : leader;
        sets[place] = shared;
      }
    }
    return { leaders, sets };
  }

  private implies({ leaders, sets }: Pattern, ties: Tie[]): boolean {
    const { numbering } = this;
    return ties.every(({ first, second, set }) => {
      const own = sets[first];
      const equal = leaders[first] === leaders[second] || (numbering.single[own] && own === sets[second]);
      return equal && numbering.meet(own, set) === own;
    });
  }
}

function emptyTable(variables: number[]): Table {
  return { variables: [...new Set(variables)], rows: new Map() };
}

function placesOf(variables: number[]): Map<number, number> {
  return new Map(variables.map((variable, place) => [variable, place]));
}

function rename(ties: Tie[], places: Map<number, number>): Tie[] {
  return ties.map(({ first, second, set }) => ({
    first: places.get(first) as number,
    second: places.get(second) as number,
    set,
  }));
}

/** The usual factor is a power of the main symbol, and a shift is much cheaper than that product. */
function splitTwos(value: bigint): { odd: bigint; twos: bigint } {
  const twos = BigInt(bitLength(value & -value) - 1);
  return { odd: value >> twos, twos };
}

function times(value: bigint, factor: bigint): bigint {
  return factor === 1n ? value : value * factor;
}

// On arrays this short, loops are faster than concat and toSpliced.
function joined(first: number[], second: number[]): number[] {
  if (second.length === 0) return first;
  const result = new Array<number>(first.length + second.length);
  for (let i = 0; i < result.length; i++) result[i] = i < first.length ? first[i] : second[i - first.length];
  return result;
}

function without(list: number[], place: number): number[] {
  const result = list.slice(1);
  for (let i = 0; i < place; i++) result[i] = list[i];
  return result;
}

function raise(powers: number[], symbol: number): number[] {
  return powers.with(symbol, powers[symbol] + 1);
}

/** A character for each number where they fit, which is several times faster than digits, and always shorter. */
function keyOf(numbers: number[]): string {
  let bits = numbers.length;
  for (const number of numbers) bits |= number;
  return bits >>> 14 === 0 ? String.fromCharCode(...numbers) : `[${numbers}]`;
}

function collect(table: Table, { leaders, sets }: Pattern, powers: number[], addend: bigint): void {
  const { rows } = table;
  const key = keyOf(joined(joined(leaders, sets), powers));
  const like = rows.get(key);
  if (like) {
    like.coefficient += addend;
    if (like.coefficient === 0n) rows.delete(key);
    return;
  }
  rows.set(key, { leaders, sets, powers, coefficient: addend });
  if (rows.size % 256 !== 0 && rows.size <= MAX_TERMS) return;
  const rowBytes = 250 + key.length + 16 * leaders.length + 8 * powers.length + bitLength(addend) / 8;
  if (rows.size <= MAX_TERMS && rows.size * rowBytes <= MAX_BYTES) return;
  const terms = `terms in ${table.variables.length} variables`;
  const tooMany = `the ${terms} pass the limit of ${showAmount(MAX_TERMS)} at once`;
  checkSize(rows.size, "terms", MAX_TERMS, { reason: tooMany, advice });
  const tooLarge = `${showAmount(rows.size)} ${terms} pass the limit of ${showBytes(MAX_BYTES)}`;
  checkSize(rows.size * rowBytes, "bytes", MAX_BYTES, { reason: tooLarge, advice });
}
