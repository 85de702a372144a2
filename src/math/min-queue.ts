/** A binary heap. */
export class MinQueue<Item = number> {
  private items: Item[] = [];

  constructor(private readonly isLess: (a: Item, b: Item) => boolean = (a, b) => a < b) {}

  get size(): number {
    return this.items.length;
  }

  push(item: Item): void {
    const { items, isLess } = this;
    let at = items.length;
    for (; at > 0 && isLess(item, items[(at - 1) >> 1]); at = (at - 1) >> 1) items[at] = items[(at - 1) >> 1];
    items[at] = item;
  }

  /** Undefined if there is none. */
  pop(): Item | undefined {
    const { items, isLess } = this;
    const [least, item] = [items[0], items.pop() as Item];
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && isLess(items[child + 1], items[child])) child++;
      if (!isLess(items[child], item)) break;
      items[at] = items[child];
      at = child;
    }
    if (at < items.length) items[at] = item;
    return least;
  }

  /** Drops all but the least so many. A sorted list is a heap. */
  keep(size: number): void {
    this.items = Array.from({ length: Math.min(size, this.size) }, () => this.pop() as Item);
  }
}
