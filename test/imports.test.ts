// Imports point down, as docs/inside.md lays out.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./command.js";

const ground = ["math", "wasm", "arguments", "errors", "memo", "options", "work"];
const lattices = ["lattices", ...ground];
const systems = ["systems", ...lattices];
const problems = ["problems", ...systems];
const algorithms = ["engine", "triangle", ...problems];
const drivers = ["jobs", "questions", "#threads", ...algorithms];
const MAY_IMPORT = {
  ...Object.fromEntries(ground.map((name) => [name, ground])),
  lattices,
  systems,
  problems,
  formats: problems,
  draw: problems,
  engine: problems,
  triangle: problems,
  questions: algorithms,
  deltas: algorithms,
  jobs: drivers,
  index: drivers,
  async: drivers,
  cli: ["formats", "draw", ...drivers],
  playground: ["formats", "draw", ...drivers],
};
const NODE_SIDE = /^cli\/|^jobs\/(.*-node|stored\/.*)\.ts$/;

const layerOf = (path) => path.split(/[/.]/)[0];
const sources = readdirSync(join(ROOT, "src"), { recursive: true }).filter((path) => path.endsWith(".ts"));
const imports = sources.flatMap((path) => {
  const found = readFileSync(join(ROOT, "src", path), "utf8").matchAll(/(?:from |import\(|^import )"([^"]+)"/gm);
  return [...found].map((match) => [path.replaceAll("\\", "/"), match[1]]);
});

test("no folder imports one above it", () => {
  const inner = imports.filter(([, target]) => /^[.#]/.test(target) && !target.endsWith("package.json"));
  const upward = inner.filter(([path, target]) => {
    const layer = target === "#threads" ? target : layerOf(posix.join(posix.dirname(path), target));
    return layer !== layerOf(path) && !MAY_IMPORT[layerOf(path)].includes(layer);
  });
  expect(inner.length).toBeGreaterThan(sources.length);
  expect(upward).toEqual([]);
});

test("only the command and the Node side of the drivers import node: modules", () => {
  expect(imports.filter(([path, target]) => target.startsWith("node:") && !NODE_SIDE.test(path))).toEqual([]);
});

test("only a kind's own file tests for that kind", () => {
  const tests = /(?:system|rule|whole|core)\.kind [!=]==|\.problem [!=]== "/;
  const files = sources.filter(
    (path) => !/^(playground|deltas)/.test(path) && tests.test(readFileSync(join(ROOT, "src", path), "utf8")),
  );
  expect(files).toEqual([join("engine/systems/choices.ts"), join("systems/rules/connectivity.ts")]);
});
