// The commands and the code that the page shows give the page's answers. One browser is enough for that.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { REPOSITORY } from "./harness.js";
import {
  drop,
  expectCount,
  expectText,
  fill,
  finished,
  open,
  page,
  shell,
  shownCount,
  site,
  stallPictures,
  textOf,
  textsOf,
  visit,
} from "./visitor.js";

const project = mkdtempSync(join(tmpdir(), "latticount-recipes-"));
mkdirSync(join(project, "node_modules"));
symlinkSync(REPOSITORY, join(project, "node_modules/latticount"), "junction");
afterAll(() => rmSync(project, { recursive: true }));

async function expectRecipesToGive(expected) {
  expect(await shownCount()).toBe(expected);
  const commands = shell(await textOf("#command"), project);
  expect([commands.stderr, commands.status, commands.stdout.split("\n")[0]]).toEqual(["", 0, expected]);

  const input = `${await textOf("#code")}\nconsole.error(svg);`;
  const run = spawnSync(process.execPath, ["--input-type=module"], { cwd: project, encoding: "utf8", input, env: {} });
  expect([run.status, run.stdout.split("\n")[0]]).toEqual([0, `${expected}n`]);
  // The seed gives Node and the browser the same solution.
  const [shown, drawn] = await page.evaluate((svg) => {
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    return [document.querySelector("#picture svg"), parsed].map((root) => {
      return [...root.children].map((child) => new XMLSerializer().serializeToString(child));
    });
  }, run.stderr);
  expect(shown).toEqual(drawn);
}

test.each([
  ["problem=triangle&size=3&terms=yes&last=3", "528"],
  ["problem=lattice&count=colorings&rows=3&columns=3&colors=3", "246"],
  ["problem=lattice&count=independent&lattice=king&rows=4&columns=4&heat=yes&max=yes&terms=yes", "314"],
  ["problem=lattice&count=perfect&rows=8&columns=8", "12988816"],
  ["problem=lattice&count=paths&rows=4&columns=4", "184"],
  ["problem=lattice&count=cycles&rows=4&columns=4&hamiltonian=yes", "6"],
  ["problem=lattice&count=districts&rows=4&columns=4&parts=3..5&area=4", "117"],
  ["problem=quoridor&board=3&walls=all", "47"],
  ["problem=tiling&cells=0110-1111-1111-0110&pieces=domino", "8"],
  ["problem=tiling&shape=named&region=4x4&pieces=domino&tatami=yes", "2"],
  ["problem=tiling&shape=named&region=2x4&pieces=L4&flip=no", "1"],
  ["problem=tiling&shape=named&region=3x20&pieces=pentomino&once=yes&distinct=yes", "2"],
  ["problem=lattice&count=paths&lattice=wheel&order=5&from=1&to=3&terms=yes&last=6", "9"],
  ["problem=lattice&count=dominating&rows=3&columns=3&min=yes&max=yes&heat=yes", "291"],
  ["problem=tiling&shape=named&region=3x3&pieces=O4&pack=yes", "5"],
  ["problem=tiling&shape=named&region=3x4&pieces=domino&faultfree=rows", "2"],
  ["problem=shapes&figure=walks&length=5&terms=yes&last=4", "284"],
  [`problem=model&model=${encodeURIComponent('{"version": 1,\n"variables": {"it\'s(": [1, 2]}}')}`, "2"],
  [`problem=model&model=${encodeURIComponent('{"version": 1,\n"variables": {"`$x\\n": [1, 2]}}')}`, "2"],
])("%s counts %s, and so do its commands and its code", async (fragment, expected) => {
  await open(fragment);
  await finished();
  await expectRecipesToGive(expected);
});

test("the commands for the other questions print what the page shows", async () => {
  await open("problem=lattice&count=independent&rows=2&columns=3&max=yes&terms=yes&last=5");
  await finished();
  const commands = (await textOf("#command")).split("\n");
  const printed = (flag) =>
    shell(
      commands.find((line) => line.includes(flag)),
      project,
    ).stdout;
  const table = async (id) => {
    const [keys, values] = [await textsOf(`${id} th`), await textsOf(`${id} td`)];
    return keys.map((key, row) => `${key} ${values[row]}\n`).join("");
  };
  expect([printed("--split"), printed("--terms")]).toEqual([await table("#rows"), await table("#terms")]);
  expect(printed("--max")).toBe(`${(await textOf("#max-verdict")).match(/\d+/g).join(" ")}\n`);
  expect(printed("--recurrence")).toContain(`${await textOf("#recurrence")}\n`);
  expect(printed("--recurrence")).toContain(`generating function: ${await textOf("#series")}\n`);
});

async function printedByRecipes() {
  await finished();
  const commands = shell(await textOf("#command"), project);
  const run = spawnSync(process.execPath, ["--input-type=module"], {
    cwd: project,
    encoding: "utf8",
    input: await textOf("#code"),
    env: {},
  });
  expect([commands.stderr, commands.status, run.stderr, run.status]).toEqual(["", 0, "", 0]);
  return [commands.stdout, run.stdout];
}

test("the recipes of a reliability give its fraction, and those of a region with n its terms", async () => {
  await open("problem=lattice&count=reliability&rows=1&columns=2&edgeChance=0.9&vertexChance=1/2&terminals=first+last");
  expect(await printedByRecipes()).toEqual(["9/40\n0,0--0,1\t1/4\n", "{ numerator: 9n, denominator: 40n }\n"]);
  expect(await textOf("#reason")).toBe("It fails with chance 0.775. The exact reliability is 9 / 40.");
  expect(readFileSync(join(project, "weakest-links.svg"), "utf8")).toContain("full shade 0.25");
  await open("problem=tiling&shape=named&region=2xn&pieces=domino&last=3");
  expect(await printedByRecipes()).toEqual(
    [/^1 1\n2 2\n3 3\na\(n\) = /, /^\[ 1n, 2n, 3n \]/].map((start) => expect.stringMatching(start)),
  );
});

test("a file's name and labels stay single words, in the shell and in code", async () => {
  const [name, text] = [
    '-it\'s `my` "map" (1).csv',
    'source,target\n"St Ann\'s",$b\n$b,"ç, ""d"""\nSt Ann\'s,"ç, ""d"""\n',
  ];
  writeFileSync(join(project, name), text);
  await visit("problem=file&count=paths");
  await drop(name, text);
  await expectCount("6");
  await fill("[name=from]", "St Ann's");
  await fill("[name=to]", "$b");
  await expectCount("2");
  await finished();
  await expectRecipesToGive("2");
});

const compressed = (names) =>
  names.reduce((sum, name) => sum + gzipSync(readFileSync(join(site.folder, name))).length, 0);

test("the first count needs at most 60 kB compressed, and the whole page 340 kB", async () => {
  const files = readdirSync(site.folder, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."));
  expect(compressed(files)).toBeLessThanOrEqual(340_000);

  await visit("size=0");
  await stallPictures();
  site.requests.length = 0;
  await fill("[name=size]", "3");
  await expectCount("528");
  const fetched = files.filter((name) => /index|icon/.test(name) || site.requests.some((url) => url.endsWith(name)));
  expect(fetched.filter((name) => /worker/.test(name))).toHaveLength(1);
  expect(compressed(fetched)).toBeLessThanOrEqual(60_000);
});

test("a terminal whose name starts with a dash is no flag in the command", async () => {
  const text = "-x b\nb c\n";
  writeFileSync(join(project, "dashed.txt"), text);
  await open("problem=file&count=reliability");
  await drop("dashed.txt", text);
  await fill("[name=terminals]", "-x b");
  await expectText("#count", /^0\.9$/);
  expect((await printedByRecipes())[0]).toMatch(/^9\/10\n/);
});
