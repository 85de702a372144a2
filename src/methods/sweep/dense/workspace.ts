/** Cleared arrays from one buffer, which the next program uses again. Fresh pages would cost more than the compiling. */
export class Workspace {
  private words = new Int32Array();
  private used = 0;

  /** Forgets all arrays, and makes room for so many words. */
  reset(words: number): void {
    if (words > this.words.length) this.words = new Int32Array(Math.ceil(1.5 * words));
    this.used = 0;
  }

  take(length: number): Int32Array {
    this.used += length;
    if (this.used > this.words.length) return new Int32Array(length);
    return this.words.subarray(this.used - length, this.used).fill(0);
  }
}
