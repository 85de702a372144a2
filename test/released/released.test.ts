// @module-tag slow
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { doubleCounts, fromRoot, output, reseal, run, scratch, unseal } from "../jobs/harness.js";

/** Changes the counts in a state file, in the way of the method that wrote it. */
function spoilState(path) {
  const { engine = "hashed" } = unseal(path).head.position;
  if (engine === "hashed" && unseal(path).head.position.sweep.offset === undefined) return doubleCounts(path);
  reseal(path, ({ head: { position, tables: lengths }, tables }) => {
    if (engine === "determinant") position.residues[0] = String(BigInt(position.residues[0]) + 1n);
    // The counts end the tables, but an optimum has its scores before them.
    const first = { dense: lengths[0], ranked: 0, hashed: tables.length - lengths[1] / 3 }[engine];
    for (let at = first; at < tables.length; at += 8) tables.writeBigInt64LE(-tables.readBigInt64LE(at) / 2n, at);
  });
}

describe.each([
  ["8c33a72", "test/released"],
  ["9f7b82e", "test/released/9f7b82e"],
])("release %s", (_commit, home) => {
  const here = (name) => fromRoot(`${home}/${name}`);
  const frozen = (name) => JSON.parse(readFileSync(here(`${name}.json`), "utf8"));
  const inputs = { cwd: here("inputs") };
  const { values, types, flags } = frozen("names");

  test.each(Object.entries(values))("the exports of %s", async (entry, names) => {
    const exported = await import(fromRoot(`dist/${entry.split("/")[1] ?? "index"}.js`));
    expect(names.filter((name) => typeof exported[name] !== "function")).toEqual([]);
  });

  test("the exported types", () => {
    const cwd = scratch();
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(fromRoot(""), join(cwd, "node_modules/latticount"), "junction");
    const lines = Object.entries(types).map(
      ([entry, names], i) => `export type { ${names.map((name) => `${name} as ${name}${i}`)} } from "${entry}";`,
    );
    writeFileSync(join(cwd, "types.mts"), lines.join("\n"));
    const words = [
      fromRoot("node_modules/@typescript/native/bin/tsc"),
      "--noEmit",
      "--module",
      "nodenext",
      "types.mts",
    ];
    expect(spawnSync(process.execPath, words, { cwd, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
  });

  test.each(Object.entries(flags))("the flags of %s", (command, list) => {
    const help = output(`${command} --help`);
    expect(list.split(" ").filter((flag) => !help.includes(` ${flag.replace("=", " ")}`))).toEqual([]);
  });

  test.each(frozen("outputs"))("latticount $line", ({ line, status, stdout }) => {
    const result = run(line, inputs);
    // A listing promises no order.
    const lines = (text) => (line.includes("--list") ? text.split("\n").sort() : text);
    expect([result.status, lines(result.stdout)]).toEqual([status, lines(stdout)]);
  });

  test.each(frozen("plans"))("latticount $line", ({ line, method, keys }) => {
    const plan = JSON.parse(output(line, inputs));
    expect(plan.method).toBe(method);
    expect(Object.keys(plan)).toEqual(expect.arrayContaining(keys));
  });

  describe.each(frozen("checkpoints"))("the checkpoint $name", ({ name, line, stdout }) => {
    const stored = readdirSync(here(`checkpoints/${name}`), { recursive: true }).filter((file) => file.includes("."));
    const resume = (change?) => {
      const folder = scratch();
      cpSync(here(`checkpoints/${name}`), folder, { recursive: true });
      change?.(folder);
      return run(`${line} --checkpoint ${folder}`, inputs);
    };

    test("gives the answer", () => {
      expect(resume()).toMatchObject({ status: 0, stdout, stderr: "" });
    });

    // Only a run that uses a file can be misled by it.
    test.each(name === "corner" ? stored.slice(0, 1) : stored)("goes on from %s", (file) => {
      const addOne = ({ head: { part } }) => {
        const hasNumber = name === "corner" || part.length > 1;
        part.push(String((hasNumber ? BigInt(part.pop()) : 0n) + 1n));
      };
      const spoil = (path) => (path.endsWith(".state") ? spoilState(path) : reseal(path, addOne));
      const misled = resume((folder) => spoil(join(folder, file)));
      expect([0, 2]).toContain(misled.status);
      expect(misled.stdout).not.toBe(stdout);
    });
  });

  test.each(frozen("shards"))("a shard of $line merges with one of today's", ({ line, stdout, shards }) => {
    expect(output("merge -", { input: shards[0] + output(`${line} --shard 2/2`, inputs) })).toBe(stdout);
  });

  test("stored shards merge alone", () => {
    for (const { stdout, shards } of frozen("shards").slice(0, 5)) {
      expect(output("merge -", { input: shards.join("") })).toBe(stdout);
    }
  });
});
