// The package as users get it. Both ways take the last commit, not the working tree.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT, scratchFiles } from "../command.js";

const file = scratchFiles();
const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

const SOURCES = {
  "a git URL": () => `git+${pathToFileURL(ROOT)}`,
  "npm pack": () =>
    file(
      run(file(""), "npm", "pack", "--silent", `git+${pathToFileURL(ROOT)}`)
        .split("\n")
        .at(-1),
    ),
};

const PROGRAM = `
import { colorings, count, countTriangle, grid, sample } from "latticount";
import * as twin from "latticount/async";
import { delta, variable } from "latticount/deltas";
import { drawText } from "latticount/draw";
import { readGraph } from "latticount/formats";

const edge = colorings(readGraph("a b"), 2);
const coloring: Record<string, number> = sample(edge);
const wide = colorings(grid(19, 19), 3);
const checks: boolean[] = [
  (await twin.countTriangle(27, { threads: 2 })) === countTriangle(27),
  (await twin.count(wide, { threads: 2 })) === count(wide),
  drawText(edge, coloring).includes("a"),
  String(delta(variable("x"), 1)).includes("x"),
];
console.log(checks.join());
`;

const COMMONJS = `
import { countTriangle, type Problem } from "latticount";
import { count } from "latticount/async";
import { delta, variable } from "latticount/deltas";
import { drawText } from "latticount/draw";
import { readModel } from "latticount/formats";

const problem: Problem = readModel("p cnf 2 1\\n1 2 0");
count(problem).then((found: bigint) => console.log(String(found + countTriangle(1)), typeof delta, typeof variable, typeof drawText));
`;

/** Both kinds of worker have to start: one for each prime, and one that shares a sweep with another. */
const BUNDLED = `
import { colorings, count, countTriangle, grid } from "latticount";
import * as twin from "latticount/async";

let workers = 0;
process.on("worker", () => workers++);
const wide = colorings(grid(22, 22), 3);
Promise.all([twin.countTriangle(27, { threads: 2 }), twin.count(wide, { threads: 2 })]).then(([triangle, sweep]) =>
  console.log(triangle === countTriangle(27), sweep === count(wide), workers),
);
`;

const tsc = (project, module, name) =>
  run(project, join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", module, "--target", "es2023", name);

function installed(source) {
  const project = file(source.replaceAll(" ", "-"));
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(project, "npm", "install", SOURCES[source]());
  return project;
}

function works(project) {
  writeFileSync(join(project, "main.ts"), PROGRAM);
  tsc(project, "nodenext", "main.ts");
  expect(run(project, process.execPath, "main.js")).toBe("true,true,true,true");
  expect(
    run(project, process.execPath, "--input-type=commonjs", "-p", 'String(require("latticount").countTriangle(8))'),
  ).toBe("10834893628237824");
  const command = join(project, "node_modules/.bin/latticount");
  expect(run(project, command, "triangle", "27", "--threads", "2", "--mod", "999999937")).toBe("201810581");
}

test("installed from a git URL", () => works(installed("a git URL")));

test("a linked checkout can be bundled", () => {
  const project = file("linked");
  mkdirSync(join(project, "node_modules"), { recursive: true });
  symlinkSync(ROOT, join(project, "node_modules/latticount"));
  writeFileSync(join(project, "bundled.js"), BUNDLED);
  buildSync({
    entryPoints: ["bundled.js"],
    absWorkingDir: project,
    bundle: true,
    platform: "node",
    outfile: "out.cjs",
  });
  expect(run(project, process.execPath, "out.cjs")).toBe("true true 3");
});

describe("installed from npm pack", () => {
  let project: string;
  beforeAll(() => {
    project = installed("npm pack");
  });
  /** With the installed command on the path. */
  const shell = (line, input?) =>
    execFileSync("sh", ["-c", `PATH="$PWD/node_modules/.bin:$PATH"; ${line}`], {
      cwd: project,
      encoding: "utf8",
      input,
    });

  test("the entries and the command work", () => works(project));

  test("a CommonJS project has the types", () => {
    writeFileSync(join(project, "old.cts"), COMMONJS);
    tsc(project, "node16", "old.cts");
    expect(run(project, process.execPath, "old.cjs")).toBe("6 function function function");
  });

  test.each([
    ["esm", "mjs"],
    ["cjs", "cjs"],
  ])("a bundle for Node in the format %s starts its workers with no other file", (format, extension) => {
    writeFileSync(join(project, "bundled.js"), BUNDLED);
    const outfile = file(`alone.${extension}`);
    const options = { entryPoints: ["bundled.js"], absWorkingDir: project, bundle: true, platform: "node" };
    expect(buildSync({ ...options, format, outfile }).warnings).toEqual([]);
    expect(run(file(""), process.execPath, outfile)).toBe("true true 3");
  });

  test("the examples come with it", () => {
    const example = "node_modules/latticount/examples/euler-161-trominoes.js";
    expect(run(project, process.execPath, example)).toContain("answer: 20574308184277971");
  });

  test("PARI/GP loads a grouped polynomial of 29,703 terms", () => {
    shell("latticount tutte grid:3x100 --grouped > tutte.gp");
    const value = shell("gp -q -f -s 32M", 'print(substvec(read("tutte.gp"), [x, y], [2, -3]))');
    expect(value).toBe(shell("latticount tutte grid:3x100 --at 2,-3"));
  });

  test("the recipe for Python prints what it says", () => {
    const [, code] = /```python\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/cli.md"), "utf8"));
    const said = [...code.matchAll(/^print.* {2}# (.*)$/gm)].map((match) => `${match[1]}\n`);
    expect(said.length).toBeGreaterThan(0);
    expect(shell(`${process.env.PYTHON ?? "python3"} -`, code)).toBe(said.join(""));
  });
});
