// Stands for the library's threads. The page counts on its one worker, so it need not ship the engine a second time.

export const cores = (): number => 0;

export function start(): never {
  throw new Error("the page starts no further workers");
}
