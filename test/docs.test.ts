// @module-tag slow
// The README's and the docs' examples, tables and links.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Option } from "commander";
import { afterAll, describe, expect, test } from "vitest";
import { speedChart } from "../bench/chart.js";
import * as api from "../src/index.js";
import { finish } from "../src/questions/finish.js";
import { QUESTIONS } from "../src/questions/questions.js";
import { latticount, ROOT } from "./command.js";

const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((name) => `docs/${name}`),
].filter((name) => name.endsWith(".md"));
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const blocks = (language) =>
  pages.flatMap((page) =>
    [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map((match) => [page, match[1]]),
  );

/** As the top of a clone, but what an example saves is thrown away. */
const project = mkdtempSync(join(tmpdir(), "latticount-docs-"));
mkdirSync(join(project, "node_modules"));
symlinkSync(ROOT, join(project, "node_modules/latticount"), "junction");
symlinkSync(join(ROOT, "docs"), join(project, "docs"), "junction");
afterAll(() => rmSync(project, { recursive: true }));

const commands = blocks("console").flatMap(([, block]) =>
  [...block.matchAll(/^\$ latticount ([^|>\n]*)\n([^$]*)/gm)].map((match) => match.slice(1)),
);
test.each(commands)("latticount %s", (line, out) => {
  expect(latticount(line)).toEqual({ status: 0, out: out.trimEnd(), err: "" });
});

test.each(blocks("js").filter(([, code]) => /^console\.log.*; \/\/ /m.test(code)))("%s, code %#", (_page, code) => {
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", code], {
    cwd: project,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  const comments = [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map((match) => `${match[1]}\n`);
  expect(stderr + stdout).toBe(comments.join(""));
});

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(pages)("the links of %s lead somewhere", (page) => {
  const links = [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]*))?[)"]/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README's chart shows the figures of the benchmarks", () => {
  expect(read("docs/images/speed.svg")).toBe(speedChart(read("docs/benchmarks.md")));
});

test("the tutorial shows the file that it runs", () => {
  expect(read("docs/tutorial.md")).toContain(`\`\`\`js\n${read("docs/orchard.mjs")}\`\`\``);
});

test("the API reference names every export", () => {
  expect(Object.keys(api).filter((name) => !read("docs/api.md").includes(`\`${name}`))).toEqual([]);
});

describe("the table of questions and problems", () => {
  const { box, grid } = api;
  const statistic = (on) => ({ terms: [{ on, sum: {} }] });
  const interchangeable = true;
  const problems = {
    triangle: (n) => api.colorings(api.lattice(`triangle-cells:${n}`), 3),
    colorings: (n) => api.colorings(grid(2, n), 3),
    independentSets: (n) => api.independentSets(grid(2, n)),
    dominatingSets: (n) => api.dominatingSets(grid(2, n)),
    matchings: (n) => api.matchings(grid(2, n)),
    edgeCovers: (n) => api.edgeCovers(grid(2, n)),
    vertexCovers: (n) => api.vertexCovers(grid(2, n)),
    factors: (n) => api.factors(grid(2, n), { degree: { max: 2 } }),
    paths: (n) => api.paths(grid(2, n), { from: "first", to: "last" }),
    cycles: (n) => api.cycles(api.lattice(`king:2x${n}`)),
    trees: (n) => api.trees(grid(2, n)),
    forests: (n) => api.forests(grid(2, n)),
    connected: (n) => api.connected(grid(2, n)),
    partitions: (n) => api.partitions(grid(2, n)),
    union: (n) => api.union(api.matchings(grid(2, n)), api.trees(grid(2, n))),
    tilings: (n) => api.tilings(box(2, n), api.pieces("domino")),
    gridModel: (n) => api.gridModel(box(2, n), { values: [0, 1], statistic: statistic("all"), interchangeable }),
    graphModel: (n) =>
      api.graphModel(grid(2, n), { edgeValues: [0, 1], statistic: statistic("edges"), interchangeable }),
    quoridor: () => api.quoridor({ board: 3 }),
    model: () => api.model({ variables: { a: [0, 1] }, statistic: statistic(["a"]), interchangeable }),
    exactCover: () => api.exactCover([[1], [1]]),
    animals: (n) => api.animals("square", n),
    transfer: (length) => api.transfer({ rows: [0, 1], compatible: () => true, length }),
  };
  const size = (make) => api.count(make(2));
  const questions = {
    count: (make) => size(make) > 0n,
    split: (make) => api.distribution(make(2)).counts.reduce((a, b) => a + b) === size(make),
    terms: (make) => api.terms(make("n"), 2)[2] === size(make),
    recurrence: (make) => api.count(api.transfer({ ...api.recurrence(make("n")), length: 2 })) === size(make),
    sample: (make) => JSON.stringify([...api.solutions(make(2))]).includes(JSON.stringify(api.sample(make(2)))),
    list: (make) => BigInt([...api.solutions(make(2))].length) === size(make),
    plan: (make) =>
      (({ [problems.union]: ["diagram"], [problems.animals]: ["sweep", "grow"] })[make] ?? ["sweep"]).includes(
        api.plan(make(2)).method,
      ),
    verify: (make) => api.count(make(2), { verify: true }) === size(make),
    board: (make) => api.count(make(2), { distinct: "board" }) < size(make),
    colors: (make) => api.count(make(2), { distinct: "colors" }) < size(make),
    optimum: (make) => api.optimum(make(2), "max").count === api.distribution(make(2)).counts.at(-1),
    marginals: (make) => api.marginals(make(2)).count === size(make),
    given: (make) => {
      const [{ variable, value, count }] = api.marginals(make(2)).marginals;
      return api.count(api.given(make(2), { [variable]: value })) === count;
    },
    float: (make) => {
      const { significand, exponent } = api.floatCount(make(2));
      return BigInt(Math.round(significand * 10 ** exponent)) === size(make);
    },
    most: (make) => api.countAtMost(make(2), 1) === 1n,
    growth: (make) => {
      const rate = api.growth(make("n"));
      const [earlier, later] = [600, 612].map((n) => api.count(make(n)));
      const ratio = Number((later * 10n ** 15n) / earlier) / 1e15;
      // A count may have a factor that is a power of n, which 600 rows do not hide.
      return Math.abs(rate / ratio ** (1 / 12) - 1) < 0.004;
    },
    top: (make) => api.top(make(2), "max", 1)[0].value === api.optimum(make(2), "max").value,
  };
  const options = ["terms", "plan", "verify", "board", "colors", "given"];
  const columns = [...QUESTIONS.map(({ name }) => name).reverse(), ...options];

  /** Asks a question by its description, of a small problem or else of its strip. */
  function described({ flags, needs = [], answer }, make) {
    const asked = Object.fromEntries([
      ...flags.slice(0, 1).map(({ usage, read }) => [new Option(usage).attributeName(), read?.("1") ?? true]),
      ...needs.slice(0, 1).map((key) => [key, true]),
    ]);
    return [2, "n"].some((size) => !isRefused(() => finish(answer(make(size), asked))));
  }

  function isRefused(call) {
    try {
      call();
      return false;
    } catch (error) {
      if (error instanceof RangeError) return true;
      throw error;
    }
  }

  const cells = Object.entries(problems).map(([name, make]) => [
    name,
    ...columns.map((column) => {
      const question = QUESTIONS.find((one) => one.name === column);
      return (question ? described(question, make) : !isRefused(() => questions[column](make))) ? "yes" : "no";
    }),
  ]);

  // `npx vitest run test/docs --update` writes the table anew.
  test("is what the questions' descriptions give", async () => {
    const table = [["Problem", ...columns], ["---", ...columns.map(() => "---")], ...cells].map(
      (row) => `| ${row.join(" | ")} |\n`,
    );
    await expect(read("docs/limits.md").replace(/(^\|.*\n)+/m, table.join(""))).toMatchFileSnapshot(
      "../docs/limits.md",
    );
  });

  test.each(
    cells.flatMap(([problem, ...row]) =>
      row.flatMap((cell, i) => (columns[i] in questions ? [[problem, columns[i], cell]] : [])),
    ),
  )("%s, %s: %s", (problem, question, cell) => {
    const ask = () => questions[question](problems[problem]);
    if (cell === "yes") expect(ask()).toBe(true);
    else expect(ask).toThrow(RangeError);
  });
});
