// @module-tag slow
// The doc comments of the exported functions, and their examples.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "./command.js";

const json = (name) => JSON.parse(readFileSync(join(ROOT, name), "utf8"));
const entries = Object.entries(json("package.json").exports)
  .filter(([, { types }]) => types)
  .map(([path, { types }]) => [
    `latticount${path.slice(1)}`,
    join(ROOT, types.default.replace("dist/types", "src").replace(".d.ts", ".ts")),
  ]);
const files = entries.map(([, file]) => file);
const program = ts.createProgram(files, ts.parseJsonConfigFileContent(json("tsconfig.json"), ts.sys, ROOT).options);
const checker = program.getTypeChecker();

const functions = entries.flatMap(([entry, file]) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).flatMap((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    if (checker.getTypeOfSymbol(symbol).getCallSignatures().length === 0) return [];
    const tags = Object.fromEntries(
      symbol.getJsDocTags().map(({ name, text }) => [name, ts.displayPartsToString(text)]),
    );
    const summary = ts.displayPartsToString(symbol.getDocumentationComment(checker));
    return "internal" in tags ? [] : [{ entry, name: exported.name, summary, tags }];
  }),
);
const isTwin = ({ entry }) => entry === "latticount/async";

test("the manual has every entry, and every entry has functions", () => {
  expect(json("typedoc.json").entryPoints.map((path) => join(ROOT, path))).toEqual(files);
  expect([...new Set(functions.map(({ entry }) => entry))]).toEqual(entries.map(([entry]) => entry));
});

test.each(functions.filter((each) => !isTwin(each)))(
  "$name of $entry has a meaning, a cost, errors and an example",
  ({ name, summary, tags }) => {
    const parts = { summary, ...tags };
    expect(["summary", "cost", "throws", "example"].filter((part) => !parts[part])).toEqual([]);
    expect(tags.example).toMatch(new RegExp(`\\b${name}\\(`));
  },
);

test.each(functions.filter(isTwin))("$name of $entry links to its twin", ({ name, summary }) => {
  expect(summary).toMatch(new RegExp(`\\{@link latticount ?!${name}\\b`));
});

/** Those of any comment, and so of modules and methods too. */
const examples = program
  .getSourceFiles()
  .filter((source) => !source.isDeclarationFile)
  .flatMap(({ text }) =>
    text
      .replace(/^ *\*(?!\/) ?/gm, "")
      .split(/^@example\b/m)
      .slice(1),
  )
  .map((rest) => /^\n```js\n(.*?)^```/ms.exec(rest.slice(0, rest.indexOf("*/")))?.[1] ?? "");

/** Runs each example as a module of its own, in one process. An error counts as output. */
const RUNNER = `
  import { readFileSync } from "node:fs";
  import { format } from "node:util";
  const outputs = [];
  for (const code of JSON.parse(readFileSync(0, "utf8"))) {
    const lines = [];
    console.log = (...values) => lines.push(format(...values));
    try {
      const resolved = code.replace(/(?<=^import .* from ")[^"]+/gm, (name) => import.meta.resolve(name));
      await import("data:text/javascript," + encodeURIComponent(resolved) + "#" + outputs.length);
    } catch (error) {
      lines.push(String(error));
    }
    outputs.push(lines);
  }
  process.stdout.write(JSON.stringify(outputs));
`;

let outputs: string[][];
beforeAll(() => {
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", RUNNER], {
    cwd: ROOT,
    encoding: "utf8",
    input: JSON.stringify(examples),
  });
  expect(stderr).toBe("");
  outputs = JSON.parse(stdout);
}, 120_000);

test("every function's example is among those that run", () => {
  const left = functions.filter(
    ({ tags }) => tags.example && !examples.some((code) => code && tags.example.includes(code)),
  );
  expect(left.map(({ name }) => name)).toEqual([]);
});

test.each(examples.map((code, index) => [code.trim().split("\n").at(-1), code, index]))("%s", (_line, code, index) => {
  const comments = [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map((match) => match[1]);
  expect(comments).not.toEqual([]);
  expect(outputs[index]).toEqual(comments);
});
