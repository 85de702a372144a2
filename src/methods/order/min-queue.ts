/** A binary heap of numbers. */
export class MinQueue {
  private readonly keys: number[] = [];

  push(key: number): void {
    const { keys } = this;
    let at = keys.length;
    for (; at > 0 && keys[(at - 1) >> 1] > key; at = (at - 1) >> 1) keys[at] = keys[(at - 1) >> 1];
    keys[at] = key;
  }

  /** Undefined if there is none. */
  pop(): number | undefined {
    const { keys } = this;
    const [least, key] = [keys[0], keys.pop() as number];
    let at = 0;
    for (let child = 1; child < keys.length; child = 2 * at + 1) {
      if (child + 1 < keys.length && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      at = child;
    }
    if (at < keys.length) keys[at] = key;
    return least;
  }
}
