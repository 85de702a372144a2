import { checkSize } from "../errors.js";
import { MAX_SITES } from "./sides.js";

const MAX_DIGITS = 7;

/** Numbers labels as they come. Most are small integers, and those are found by their value, which is far quicker. */
export class LabelIndex {
  readonly labels: string[] = [];
  private readonly byText = new Map<string, number>();
  /** 1 + the number, or 0. */
  private byValue = new Int32Array(16);

  /** The label's number. If it is new, it is added. */
  add(label: string): number {
    const known = this.find(label);
    if (known !== undefined) return known;
    checkSize(this.labels.push(label), "vertices", MAX_SITES);
    const value = valueIn(label);
    if (value < 0) this.byText.set(label, this.labels.length - 1);
    else {
      if (value >= this.byValue.length) {
        const old = this.byValue;
        this.byValue = new Int32Array(2 * value);
        this.byValue.set(old);
      }
      this.byValue[value] = this.labels.length;
    }
    return this.labels.length - 1;
  }

  find(label: string): number | undefined {
    const value = valueIn(label);
    if (value < 0) return this.byText.get(label);
    return value < this.byValue.length && this.byValue[value] > 0 ? this.byValue[value] - 1 : undefined;
  }
}

/** The value of a few digits with no leading zero, or -1. */
function valueIn(label: string): number {
  if (label.length === 0 || label.length > MAX_DIGITS || (label.length > 1 && label[0] === "0")) return -1;
  let value = 0;
  for (let i = 0; i < label.length; i++) {
    const digit = label.charCodeAt(i) - 48;
    if (digit < 0 || digit > 9) return -1;
    value = 10 * value + digit;
  }
  return value;
}
