// Numbers for reading. Counts arrive as decimal digits, because they outgrow floating point.

const UNITS: [string, number][] = [
  ["years", 31_557_600],
  ["days", 86_400],
  ["hours", 3600],
  ["minutes", 60],
];

/** The digits in threes. Past `most` of them, the middle is left out. Of a fraction, each half is so. */
export function grouped(digits: string, most = 1200): string {
  const threes = (part: string): string => part.replace(/\B(?=(\d{3})+$)/g, ",");
  const halves = digits.split("/").map((half) => {
    if (half.length <= most) return threes(half);
    return `${threes(half.slice(0, 30 + (half.length % 3)))} … ${threes(half.slice(-30))}`;
  });
  return halves.join(" / ");
}

/** The base-10 logarithm of the size, which is -Infinity for 0. */
export function magnitude(digits: string): number {
  const size = digits.replace("-", "");
  return Math.log10(Number(`0.${size.slice(0, 15)}`)) + size.length;
}

/** The number of that magnitude, in a few characters. */
export function brief(power: number): string {
  if (power < 5) return (10 ** power).toLocaleString("en", { maximumFractionDigits: power < 2 ? 1 : 0 });
  const [significand, carry] = (10 ** (power % 1)).toExponential(1).split("e");
  return `${significand}e${Math.floor(power) + Number(carry)}`;
}

export function duration(milliseconds: number): string {
  if (milliseconds >= 999.5) return `${(milliseconds / 1000).toFixed(1)} s`;
  return milliseconds < 0.005 ? "under 0.1 ms" : `${Number(milliseconds.toPrecision(milliseconds < 100 ? 2 : 3))} ms`;
}

/** An estimate of 2 seconds or more. */
export function roughly(seconds: number): string {
  const [unit, length] = UNITS.find(([, own]) => seconds >= 2 * own) ?? ["seconds", 1];
  return `${Number(Math.round(seconds / length).toPrecision(2)).toLocaleString("en")} ${unit}`;
}
