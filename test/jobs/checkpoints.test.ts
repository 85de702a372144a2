// @module-tag slow
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { colorings, count, grid } from "../../src/index.js";
import { readSealed, writeSealed } from "../../src/jobs/stored/sealed-file.js";
import {
  contentsOf,
  doubleCounts,
  filesIn,
  output,
  refusal,
  reseal,
  run,
  scratch,
  triangleLine,
  unseal,
} from "./harness.js";

const SWEEP = "color grid:12x14 --colors 3 --checkpoint run";
const COUNT = count(colorings(grid(12, 14), 3));

/** A minute passes at each look at the clock, but none while a file is written. So a sweep is saved after every step. */
const HASTE = `import fs from "node:fs";
  let now = 0;
  performance.now = () => (now += 60000);
  const rename = fs.renameSync;
  fs.renameSync = (from, to) => {
    if (to.endsWith(".state")) now -= 60000;
    rename(from, to);
  };`;

/** Runs a command until kill -9 meets it with its file number `write` written but not yet renamed. */
function kill(line: string, cwd: string, write: number): void {
  const before = `${HASTE}
    const { renameSync } = fs;
    let writes = 0;
    fs.renameSync = (...paths) => (++writes === ${write} ? process.kill(process.pid, "SIGKILL") : renameSync(...paths));`;
  expect(run(line, { cwd, before })).toMatchObject({ signal: "SIGKILL", stdout: "" });
}

let midway: [string, Buffer][] | undefined;

/** A copy of what one killed sweep left. */
function killedSweep() {
  if (!midway) {
    const first = scratch();
    kill(SWEEP, first, 40);
    midway = ["job", ".state"]
      .flatMap((ending) => filesIn(join(first, "run"), ending))
      .map((path) => [basename(path), readFileSync(path)]);
  }
  const cwd = scratch();
  const folder = join(cwd, "run");
  mkdirSync(folder);
  for (const [name, bytes] of midway) writeFileSync(join(folder, name), bytes);
  return { cwd, folder, state: filesIn(folder, ".state")[0] };
}

/** A file that is written again is a new file. */
const stampsOf = (paths: string[]) => paths.map((path) => statSync(path, { bigint: true }).mtimeNs);

describe("after kill -9", () => {
  test("the triangle goes on, with other threads and another grouping of the primes", () => {
    const cwd = scratch();
    const line = "triangle 26 --checkpoint run";
    kill(`${line} --threads 1`, cwd, 18);
    const parts = filesIn(join(cwd, "run"), ".part");
    const stamps = stampsOf(parts);
    expect(parts).toHaveLength(16);
    kill(`${line} --threads 2`, cwd, 3);
    expect(output(`${line} --threads 2 --max-memory 20M`, { cwd })).toBe(triangleLine(26));
    expect(stampsOf(parts)).toEqual(stamps);
  });

  test("a sweep goes on from its last whole save, and the folder keeps the result", () => {
    const cwd = scratch();
    const folder = join(cwd, "run");
    kill(SWEEP, cwd, 1);
    const steps = [12, 1, 30, 30].map((write) => {
      kill(SWEEP, cwd, write);
      expect(filesIn(folder, ".unfinished")).toHaveLength(1);
      return unseal(filesIn(folder, ".state")[0]).head.position.sweep.step;
    });
    expect(steps).toEqual([10, 10, 39, 68]);
    expect(output(SWEEP, { cwd })).toBe(`${COUNT}\n`);
    const [part] = filesIn(folder, ".part");
    expect(readdirSync(folder).sort()).toEqual([basename(part), "job"]);
    expect(unseal(join(folder, "job")).head.result).toBe(`${COUNT}`);
    const stamps = stampsOf([part]);
    expect(output(`${SWEEP} --json`, { cwd })).toBe(`{"count":"${COUNT}"}\n`);
    expect(stampsOf([part])).toEqual(stamps);
  });

  test("the saved counts are the ones that go on, under any method", () => {
    const { cwd, state } = killedSweep();
    doubleCounts(state);
    expect(output(`${SWEEP} --method deltas`, { cwd })).toBe(`${2n * COUNT}\n`);
  });

  test.each([
    ["color grid:6x6 --colors 3 --distinct both", 50],
    ["color grid:nxn --colors 3 --terms 6 --json", 40],
    ["tile 4x600 --pieces domino --method sweep --mod 1000003", 30],
  ])("%s", (line, write) => {
    const cwd = scratch();
    kill(`${line} --checkpoint run`, cwd, write);
    expect(output(`${line} --checkpoint run`, { cwd })).toBe(output(line));
  });

  test("shards go on, each in a folder of its own", () => {
    const cwd = scratch();
    const lines = [1, 2].map((shard) => `${SWEEP} --shard ${shard}/2`);
    for (const line of lines) kill(line, cwd, 30);
    for (const shard of [1, 2]) doubleCounts(filesIn(join(cwd, "run", `shard-${shard}-of-2`), ".state")[0]);
    expect(output("merge -", { input: lines.map((line) => output(line, { cwd })).join("") })).toBe(`${2n * COUNT}\n`);
  });
});

describe("a bad checkpoint", () => {
  const flip = (path: string): void => {
    const bytes = readFileSync(path);
    bytes[bytes.length - 70] ^= 1;
    writeFileSync(path, bytes);
  };

  test.each([
    ["cut short", (path) => truncateSync(path, statSync(path).size - 100)],
    ["altered", flip],
    ["of a newer format", (path) => reseal(path, ({ head }) => head.version++)],
    ["from another problem", (path) => reseal(path, ({ head }) => Object.assign(head, { problem: "0" }))],
    ["altered, as it does not hold", (path) => reseal(path, ({ head }) => Object.assign(head, { task: "0" }))],
  ])("that is %s is named and left alone", (cause, spoil) => {
    const { cwd, folder, state } = killedSweep();
    spoil(state);
    const contents = contentsOf(folder);
    expect(refusal(1, SWEEP, { cwd })).toContain(`${basename(state)} is ${cause}`);
    expect(contentsOf(folder)).toEqual(contents);
  });

  test("that other steps made is started afresh", () => {
    const { cwd, state } = killedSweep();
    reseal(state, ({ head }) => Object.assign(head.position, { fingerprint: "0123456789abcdef" }));
    doubleCounts(state);
    expect(output(SWEEP, { cwd })).toBe(`${COUNT}\n`);
  });

  test("whose state is named as a finished part is refused", () => {
    const { cwd, state } = killedSweep();
    copyFileSync(state, state.replace(/state$/, "part"));
    expect(refusal(1, SWEEP, { cwd })).toContain(".part is altered");
  });

  test("is noticed whichever byte is changed, and wherever it is cut", () => {
    const path = join(scratch(), "job");
    writeSealed(path, { part: ["12"] }, [Uint8Array.of(1, 10, 3), Uint8Array.of(4)]);
    expect(readSealed(path).tables.map((table) => [...table])).toEqual([[1, 10, 3], [4]]);
    const bytes = readFileSync(path);
    bytes.forEach((byte, at) => {
      writeFileSync(path, bytes.subarray(0, at));
      expect(() => readSealed(path)).toThrow("is cut short");
      writeFileSync(path, Uint8Array.from(bytes).with(at, byte ^ 1));
      expect(() => readSealed(path)).toThrow(/is (altered|cut short|of a newer format)/);
    });
  });
});

describe("a folder", () => {
  test("is never overwritten by another problem or question, even without its job file", () => {
    const { cwd, folder } = killedSweep();
    const others = [
      SWEEP.replace("3", "4"),
      SWEEP.replace("14", "13"),
      `${SWEEP} --mod 7`,
      `${SWEEP} --distinct colors`,
      "triangle 12 --checkpoint run",
    ];
    for (const lines of [others, others.slice(0, 1)]) {
      const contents = contentsOf(folder);
      for (const line of lines) expect(refusal(1, line, { cwd })).toContain("from another problem");
      expect(contentsOf(folder)).toEqual(contents);
      rmSync(join(folder, "job"), { force: true });
    }
    expect(output(SWEEP, { cwd })).toBe(`${COUNT}\n`);
  });

  test("is tied to an input file's content, not to its name", () => {
    const cwd = scratch();
    for (const name of ["a", "b"]) writeFileSync(join(cwd, name), "###\n###\n");
    for (const name of ["a", "b"]) expect(output(`tile ${name} --pieces domino --checkpoint run`, { cwd })).toBe("3\n");
    writeFileSync(join(cwd, "a"), "###\n#.#\n#\n");
    expect(refusal(1, "tile a --pieces domino --checkpoint run", { cwd })).toContain("from another problem");
  });

  test("keeps the user's own files", () => {
    const cwd = scratch();
    for (const name of ["job", "paper.2.unfinished"]) writeFileSync(join(cwd, name), "mine\n");
    expect(refusal(1, "triangle 9 --checkpoint .", { cwd })).toContain("no checkpoint at all: move that file");
    rmSync(join(cwd, "job"));
    expect(output("triangle 9 --checkpoint .", { cwd })).toBe(triangleLine(9));
    expect(readFileSync(join(cwd, "paper.2.unfinished"), "utf8")).toBe("mine\n");
  });

  test("that cannot be one is refused", () => {
    const cwd = scratch();
    writeFileSync(join(cwd, "file"), "");
    expect(refusal(1, "triangle 9 --checkpoint file", { cwd })).toContain("a file stands where a folder is needed");
    expect(refusal(1, "triangle 9 --shard 1/2 --checkpoint=", { cwd })).toContain("needs the name of a folder");
  });

  test.skipIf(process.platform === "win32")("on a full disk keeps its last good files", () => {
    const { cwd, folder } = killedSweep();
    const contents = contentsOf(folder);
    expect(refusal(3, SWEEP, { cwd, before: HASTE, fileLimit: 1 })).toContain("the disk is full");
    expect(contentsOf(folder)).toEqual(contents);
    expect(output(SWEEP, { cwd })).toBe(`${COUNT}\n`);
  });
});

test("a dense sweep goes on after kill -9, on other threads and with its passes", () => {
  const cwd = scratch();
  const line = "independent grid:27x27 --checkpoint run";
  const placeAfter = (flags, write) => {
    kill(`${line} ${flags}`, cwd, write);
    return unseal(filesIn(join(cwd, "run"), ".state")[0]).head.position;
  };
  expect(placeAfter("--threads 1 --max-memory 24M", 40)).toMatchObject({
    engine: "dense",
    place: { pass: 1, leg: 10 },
  });
  expect(placeAfter("--threads 2", 12)).toMatchObject({ place: { pass: 1, leg: 21 } });
  expect(output(`${line} --threads 2`, { cwd })).toBe(output("independent grid:27x27"));
});
