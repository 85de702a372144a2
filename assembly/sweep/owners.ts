/** Whether this one of so many threads writes to a place. Places are dealt out by their hash. */
export function owns(place: u32, owner: u32, owners: u32): bool {
  return owners === 1 || (((place * 0x9e3779b1) >> 16) * owners) >> 16 === owner;
}
