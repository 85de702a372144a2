// @module-tag slow
// Small files as other programs write them, each with its answer by brute force.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { latticount, ROOT, scratchFiles } from "../command.js";
import cases from "./cases.json";

const scratch = scratchFiles();
const pathOf = (file) => join(ROOT, "test/formats/cases", file);

test.each(cases)("$file", ({ file, command, right, refusal, settledBy }) => {
  const words = command
    .match(/"[^"]*"|\S+/g)
    .map((word) => (word === "FILE" ? pathOf(file) : word.replaceAll('"', "")));
  if (refusal || settledBy)
    expect(latticount(words)).toEqual({
      status: 1,
      out: "",
      err: expect.stringContaining(refusal ?? settledBy.split(" ")[0]),
    });
  if (right === undefined) return;
  const settled = latticount([...words, ...(settledBy?.split(" ") ?? [])]);
  expect(settled).toEqual({ status: 0, out: right.replaceAll(" ", "\n"), err: "" });
});

test("a packed file is refused if it is damaged, or unpacks past the memory limit", () => {
  const cut = scratch("cut.txt.gz", readFileSync(pathOf("gzip.txt.gz")).subarray(0, 40));
  expect(latticount(["trees", cut])).toEqual({ status: 1, out: "", err: expect.stringMatching(/cut off/) });
  const large = scratch("large.txt.gz", gzipSync("1 2\n".repeat(1e7)));
  expect(latticount(["trees", large, "--max-memory", "10M"])).toMatchObject({ status: 3, out: "" });
});

test("UTF-16 is read in both byte orders, from standard input too", () => {
  const little = Buffer.from("\uFEFFp cnf 2 1\r\n1 2 0\r\n", "utf16le");
  for (const bytes of [little, Buffer.from(little).swap16()]) expect(latticount("model -", bytes).out).toBe("3");
});
