/** Lists end to end: list i runs from starts[i] up to starts[i + 1], and each key has a value. */
export interface Lists<Values = Int32Array> {
  starts: Int32Array;
  keys: Int32Array;
  values: Values;
}

export function pack<Values>(lists: number[][], values: Values): Lists<Values> {
  const starts = new Int32Array(lists.length + 1);
  for (let i = 0; i < lists.length; i++) starts[i + 1] = starts[i] + lists[i].length;
  const keys = new Int32Array(starts[lists.length]);
  for (let i = 0; i < lists.length; i++) keys.set(lists[i], starts[i]);
  return { starts, keys, values };
}

/** For each key below `size`, the lists that have it. */
export function transpose<Values extends Int32Array | Float64Array>(lists: Lists<Values>, size: number): Lists<Values> {
  const starts = new Int32Array(size + 1);
  for (let i = 0; i < lists.keys.length; i++) starts[lists.keys[i] + 1]++;
  for (let key = 0; key < size; key++) starts[key + 1] += starts[key];
  const [free, keys, values] = [starts.slice(), lists.keys.slice(), lists.values.slice() as Values];
  for (let list = 0; list + 1 < lists.starts.length; list++) {
    for (let i = lists.starts[list]; i < lists.starts[list + 1]; i++) {
      const place = free[lists.keys[i]]++;
      keys[place] = list;
      if (values.length > 0) values[place] = lists.values[i];
    }
  }
  return { starts, keys, values };
}
