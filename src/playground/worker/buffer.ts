// The part of Node's Buffer that csv-parse needs for UTF-8. Its own build for browsers has all the rest too.

class Bytes extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.subarray(start, end));
  }

  copy(target: Bytes, at: number, start?: number, end?: number): void {
    target.set(this.subarray(start, end), at);
  }
}

export const Buffer = {
  from: (given: string | number[]): Bytes =>
    new Bytes(typeof given === "string" ? new TextEncoder().encode(given) : given),
  allocUnsafe: (length: number): Bytes => new Bytes(length),
  isBuffer: (value: unknown): boolean => value instanceof Bytes,
  concat: (parts: Bytes[]): Bytes => new Bytes(parts.flatMap((part) => [...part])),
  compare: (a: Bytes, b: Bytes): number => Number(a.join() !== b.join()),
};
