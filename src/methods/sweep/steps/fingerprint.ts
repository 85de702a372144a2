import type { Step } from "./step.js";

/** 64 bits of hash, which tell lists of steps apart. A snapshot's keys mean something only under the steps that made them. */
export function fingerprintOf(steps: readonly Step[], more = ""): string {
  const known = new Map<Step, number[]>();
  let whole = mix([0, 0], lettersOf(more));
  for (const step of steps) {
    if (!known.has(step)) {
      const text = `${step.kernel};${step.weights};${step.scores};`;
      known.set(step, mix(mix([0, 0], lettersOf(text)), step.code));
    }
    whole = mix(whole, known.get(step) as number[]);
  }
  return whole.map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

function lettersOf(text: string): number[] {
  return Array.from(text, (letter) => letter.charCodeAt(0));
}

function mix([a, b]: number[], words: ArrayLike<number>): number[] {
  for (let i = 0; i < words.length; i++) {
    a = (Math.imul(a ^ (a >>> 15) ^ words[i], 0x9e3779b1) + 1) | 0;
    b = (Math.imul(b ^ (b >>> 13) ^ words[i], 0x85ebca6b) + a) | 0;
  }
  return [a, b];
}
