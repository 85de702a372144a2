import type { Semiring } from "../../../semirings/semiring.js";
import type { Part, Work } from "../../../work.js";
import type { Carrier } from "../space.js";
import { GAVE_UP } from "../values/rounding.js";
import type { Factor } from "./course.js";
import type { Planes } from "./planes.js";
import type { Crossing } from "./space.js";

/** Takes the planes across the steps, and adds up the solutions as they become complete. */
export class RankedCarrier implements Carrier<Crossing> {
  private lost = false;

  constructor(
    private readonly planes: Planes,
    private readonly semiring: Semiring,
    /** The sum of the solutions that are complete. */
    public found: unknown,
    private readonly finish: (found: unknown) => unknown,
  ) {}

  *cross({ step, transposed, closings, renewal, edits }: Crossing): Work<void> {
    const { planes, semiring } = this;
    const times = (value: unknown, { weight, score }: Factor): unknown =>
      weight === 0n
        ? semiring.zero
        : weight === 1n && score === 0
          ? value
          : semiring.multiply(value, semiring.of(weight, BigInt(score)));
    yield* planes.transpose(transposed);
    this.found = times(this.found, step.idle);
    for (const closing of closings)
      this.found = semiring.add(this.found, times(planes.read(closing.state, semiring), closing));
    this.lost = !(yield* planes.allow(step));
    if (renewal) yield* planes.renew(renewal.states, renewal.edits);
    yield* planes.edit(edits);
  }

  satisfied(): boolean {
    return this.lost;
  }

  result(): Part {
    return this.lost ? GAVE_UP : this.semiring.write(this.finish(this.found));
  }
}
