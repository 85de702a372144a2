// @module-tag slow
// A plan shows the refusal that the run would meet at once, and a refusal names only remedies that work.
import { expect, test } from "vitest";
import { latticount } from "../command.js";

test.each([
  "tile 3x10^18 --pieces domino",
  "tile 102x102 --pieces hexomino --max-memory 256M",
  "color grid:4x100 --colors 10^999999",
  "color grid:15x15 --colors 9 --max-memory 4M",
  "color grid:30xn --colors 3 --recurrence",
  "chromatic grid:3x10000",
  "potts grid:3x2000",
  "independent grid:22x22 --sample 1 --max-memory 10M",
  "independent grid:16x10^9 --max",
  "color path:20000 --colors 1000 --marginals --max-memory 50M",
  "tile 40x40 --pieces domino --distinct board --split",
])("%s", (line) => {
  const [run, planned] = [latticount(line), latticount(`${line} --plan --json`)];
  expect([run.status, planned.status]).toEqual([3, 0]);
  expect(JSON.parse(planned.out).refusal.slice(0, 12)).toBe(run.err.slice("latticount: ".length).slice(0, 12));
});

test.each([
  "color grid:14x14 --colors 9 --max-memory 6M",
  "color grid:13x13 --colors 10^20 --max-memory 8M",
  "connected grid:18x18 --max-memory 20M",
  "forests grid:10x10 --split --max-memory 8M",
  "partitions grid:9x9 --max-memory 2M",
  "chromatic grid:12x12 --max-memory 20M",
])("a modulus is advised only if it works: %s", (line) => {
  const { status, err } = latticount(line);
  expect(status).toBe(3);
  if (err.includes("--mod")) expect(latticount(`${line} --mod 10^9+7`).status).toBe(0);
  else expect(err).not.toContain("numbers are too long");
});

test("a long strip that is too wide to sweep is a determinant", () => {
  for (const line of ["tile 40x2502 --pieces domino", "trees grid:20x5002"])
    expect(JSON.parse(latticount(`${line} --plan --json`).out)).not.toHaveProperty("refusal");
});
