// A measure of time that is the same on every machine. A unit is about a nanosecond.

let effort: u64 = 0;

export function spend(units: usize): void {
  effort += units;
}

export function effortSoFar(): f64 {
  return f64(i64(effort));
}
