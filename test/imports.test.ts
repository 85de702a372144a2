// Imports point down, as docs/inside.md lays out.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./command.js";

const ground = ["math", "wasm", "arguments", "errors", "memo", "options", "phrase", "work"];
const lattices = ["lattices", ...ground];
const systems = ["systems", ...lattices];
const problems = ["problems", ...systems];
const semirings = ["semirings", ...systems];
const circuit = ["circuit", ...semirings];
const methods = ["methods", ...circuit];
const planner = ["planner", ...methods];
const algorithms = ["strips", "triangle", "problems", ...planner];
const drivers = ["jobs", "questions", "#threads", ...algorithms];
const MAY_IMPORT = {
  ...Object.fromEntries(ground.map((name) => [name, ground])),
  lattices,
  systems,
  problems,
  formats: problems,
  draw: problems,
  semirings,
  circuit,
  methods,
  planner,
  strips: ["problems", ...planner],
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

test("no file imports itself by any way round, not even for types", () => {
  const targets = (file) =>
    imports.flatMap(([path, target]) =>
      path === file && target[0] === "." ? posix.join(posix.dirname(path), target).replace(/\.js$/, ".ts") : [],
    );
  const done = new Set();
  const visit = (file, way) => {
    expect(way, "a cycle").not.toContain(file);
    if (!done.has(file)) for (const target of targets(file)) visit(target, [...way, file]);
    done.add(file);
  };
  for (const [path] of imports) visit(path, []);
  expect(done.size).toBeGreaterThan(300);
});

test("no method tests a semiring's name", () => {
  const testsName = (path) => /semiring [!=]==/.test(readFileSync(join(ROOT, "src", path), "utf8"));
  expect(sources.filter((path) => /^(methods|circuit)/.test(path) && testsName(path))).toEqual([]);
});

test("only the command and the Node side of the drivers import node: modules", () => {
  expect(imports.filter(([path, target]) => target.startsWith("node:") && !NODE_SIDE.test(path))).toEqual([]);
});

test("only a kind's own file tests for that kind", () => {
  const tests = /(?:system|rule|whole|core)\.kind [!=]==|\.problem [!=]== "/;
  const files = sources.filter(
    (path) => !/^(playground|deltas)/.test(path) && tests.test(readFileSync(join(ROOT, "src", path), "utf8")),
  );
  const owners = [
    "methods/forms/choices.ts",
    "methods/forms/shapes.ts",
    "problems/shapes.ts",
    "systems/rules/connectivity.ts",
  ];
  expect(files.sort()).toEqual(owners.map((path) => join(path)));
});
