/** A function that makes a thing once for each owner and key. */
export function memo<Thing>(): (owner: object, key: string, make: () => Thing) => Thing {
  const made = new Map<object, Map<string, Thing>>();
  return (owner, key, make) => {
    const own = made.get(owner) ?? new Map<string, Thing>();
    if (!own.has(key)) made.set(owner, own.set(key, make()));
    return own.get(key) as Thing;
  };
}
