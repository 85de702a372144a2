import type { Agreement } from "./data.js";
import { newField } from "./field.js";
import { type RuleKind, type Scan, stepsWith } from "./kind.js";

export function agreement(choices: number[], colors: number[]): Agreement {
  return { kind: "agreement", choices, colors };
}

export const agreementKind: RuleKind<Agreement> = {
  scope: ({ choices, colors }) => ({ variables: [], choices, bits: () => Math.log2(paletteOf(colors).size + 2) }),

  compiler: (scan) => (rule) => addAgreement(rule, scan),

  // The memory is 1 + the color, once there is one.
  reference:
    () =>
    ({ choices, colors }) => ({
      choices,
      note(memory, index) {
        const own = BigInt(colors[index] + 1);
        return memory === 0n || (memory === own && own > 1n) ? own : undefined;
      },
      holds: () => true,
    }),

  propagated: (rule) => ({ agreement: rule }),
};

/** The colors that occur, numbered from 1. */
function paletteOf(colors: number[]): Map<number, number> {
  return new Map([...new Set(colors.filter((color) => color > 0))].map((color, i) => [color, i + 1]));
}

/** The field holds 0 while unused, then the color's number, or the last value once taken without a color. */
function addAgreement({ choices, colors }: Agreement, scan: Scan): boolean {
  const steps = stepsWith(choices, scan);
  if (steps.length < 2) return true;
  const palette = paletteOf(colors);
  const taken = palette.size + 1;
  const wanted = new Map(choices.map((choice, i) => [choice, palette.get(colors[i]) ?? taken]));
  const field = newField(taken + 1, steps[steps.length - 1]);
  steps.forEach((step, i) => {
    const size = i === 0 ? 1 : taken + 1;
    scan.updates[step].push({
      from: i === 0 ? undefined : field,
      to: step === field.closes ? undefined : field,
      size,
      change(choice) {
        const value = wanted.get(choice);
        if (value === undefined) return { add: 0, least: 0, most: taken, ceiling: taken };
        return Array.from({ length: size }, (_, old) => (old === 0 || (old === value && old < taken) ? value : -1));
      },
    });
  });
  return true;
}
