// A program names a slot by its offset, as if all its slots lay in a row. Really they lie in pages of 32, and a table has
// the address of each page. So a tile of the pool serves as a page where it lies.

/** Where each slot is a polynomial, this is its first term, and the others follow it. */
export function slotAt(pages: usize, offset: usize, terms: usize): usize {
  return load<usize>(pages + 4 * (offset >> 13)) + terms * (offset & 0x1f00);
}

/** Reads every cache line of the pages in a table, eight streams at once, which hides most of the wait for memory. */
export function fetchPages(pages: usize, end: usize): u32 {
  let seen: u32 = 0;
  for (let group = pages; group < end; group += 16) {
    const groupEnd = min(group + 16, end);
    for (let offset: usize = 0; offset < 4096; offset += 128) {
      for (let page = group; page < groupEnd; page += 4) {
        const at = load<usize>(page) + offset;
        seen |= load<u32>(at) | load<u32>(at, 64) | load<u32>(at, 4096) | load<u32>(at, 4160);
      }
    }
  }
  return seen;
}

/** Loads that nothing waits for bring a slot into the cache. WASM has no other way to prefetch. */
export function fetchSlot(slot: usize): void {
  load<u32>(slot);
  load<u32>(slot, 64);
  load<u32>(slot, 128);
  load<u32>(slot, 192);
}
