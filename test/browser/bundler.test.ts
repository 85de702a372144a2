// The package inside someone else's Vite project, with no configuration.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launch, REPOSITORY, serve } from "./harness.js";

const MAIN = `
import { colorings, count, grid } from "latticount";
import { countTriangle } from "latticount/async";

const show = (id, value) => document.body.append(Object.assign(document.createElement("p"), { id, textContent: value }));
show("grid", count(colorings(grid(3, 3), 3)));
countTriangle(27, { threads: 2 }).catch(String).then((value) => show("triangle", value));
`;

/** A copy, because Vite treats a linked package as source and not as a dependency. */
function install(root: string): void {
  for (const name of ["package.json", "dist"]) {
    cpSync(join(REPOSITORY, name), join(root, "node_modules/latticount", name), { recursive: true });
  }
  const { dependencies } = JSON.parse(readFileSync(join(REPOSITORY, "package.json"), "utf8"));
  for (const name of Object.keys(dependencies)) {
    symlinkSync(join(REPOSITORY, "node_modules", name), join(root, "node_modules", name), "junction");
  }
}

test("a Vite project counts on the page and on web workers", async () => {
  const root = mkdtempSync(join(tmpdir(), "latticount-user-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  install(root);
  writeFileSync(join(root, "index.html"), '<!doctype html><body><script type="module" src="./main.js"></script>');
  writeFileSync(join(root, "main.js"), MAIN);
  const site = await serve({ root, configFile: false });
  onTestFinished(() => site.close());
  const browser = await launch("chromium");
  onTestFinished(() => browser.close());

  const page = await browser.newPage();
  page.setDefaultTimeout(150_000);
  let workers = 0;
  page.on("workercreated", () => workers++);
  await page.goto(site.url);
  const textOf = async (id) => (await page.waitForSelector(id)).evaluate((element) => element.textContent);
  expect(await textOf("#grid")).toBe("246");
  const records = readFileSync(join(REPOSITORY, "docs/records/triangle.txt"), "utf8").split("\n");
  expect(`27 ${await textOf("#triangle")}`).toBe(records.find((line) => line.startsWith("27 ")));
  expect(workers).toBe(2);
});
