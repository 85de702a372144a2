/** Finds an edge by its ends, in either order. A Map is slow at this, as its keys would pass 2^31. */
export class EdgeIndex {
  /** Open addressing: 1 + the number of an edge, or 0. */
  private slots = new Int32Array(16);

  /** `ends` has two vertices an edge, and only this adds to it. */
  constructor(private readonly ends: number[]) {}

  /** The edge's number. If it is new, it is added. */
  add(u: number, v: number): number {
    const { ends } = this;
    if (ends.length >= this.slots.length) {
      this.slots = new Int32Array(4 * this.slots.length);
      for (let at = 0; at < ends.length; at += 2) this.slots[this.slotOf(ends[at], ends[at + 1])] = at / 2 + 1;
    }
    const slot = this.slotOf(u, v);
    this.slots[slot] ||= ends.push(u, v) / 2;
    return this.slots[slot] - 1;
  }

  private slotOf(u: number, v: number): number {
    const { slots, ends } = this;
    const mixed = Math.imul(Math.min(u, v), 0x9e3779b1) + Math.max(u, v);
    let slot = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> (Math.clz32(slots.length) + 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const at = 2 * (slots[slot] - 1);
      if ((ends[at] === u && ends[at + 1] === v) || (ends[at] === v && ends[at + 1] === u)) break;
    }
    return slot;
  }
}
