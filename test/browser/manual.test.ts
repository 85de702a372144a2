// The manual that TypeDoc writes beside the playground, served under a base path.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import type { Browser, Page } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launch, REPOSITORY, type Site, serve } from "./harness.js";

const typedoc = (...words: string[]) =>
  spawnSync(process.execPath, ["node_modules/typedoc/bin/typedoc", ...words], { cwd: REPOSITORY, encoding: "utf8" });

let site: Site;
let browser: Browser;
let page: Page;
/** The paths of the built files, from the root of the site. */
let files: string[];

beforeAll(async () => {
  site = await serve({ configFile: join(REPOSITORY, "vite.config.js") }, "/some/where/");
  expect(typedoc("--out", join(site.folder, "manual"))).toMatchObject({ status: 0, stderr: "" });
  files = readdirSync(site.folder, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll(sep, "/"));
  browser = await launch("chromium");
  page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 900 });
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
});

const follow = (selector: string) => Promise.all([page.waitForNavigation(), page.locator(selector).click()]);
const content = () => page.$eval(".col-content", (element) => element.textContent);

/** Searches from the front page, and opens the result whose address has this end. */
async function find(query: string, end: string): Promise<void> {
  await page.goto(`${site.url}manual/index.html`, { waitUntil: "networkidle0" });
  await page.locator("#tsd-search-trigger").click();
  await page.type("#tsd-search-input", query);
  await follow(`#tsd-search-results a[href$="${end}"]`);
}

test("the search finds a function, whose page has its cost, errors and example", async () => {
  await find("countTriangle", "/latticount.countTriangle.html");
  expect(await content()).toMatch(/Cost.*Throws.*Example.*10834893628237824n/s);
});

test.each([
  ["a page of the docs", "Hover over the name", "/documents/api.html"],
  ["a doc comment", "pawns keep a path", "/latticount.quoridor.html"],
  ["an example, with a colon", "king:4x4", "/latticount.lattice.html"],
  ["a page, with a hyphen", "fault-free", "/documents/tilings.html"],
  ["a page, with dashes", "--shard", "/documents/long-runs.html"],
])("the search finds a phrase of %s", async (_place, phrase, end) => {
  await find(phrase, end);
  expect(await content()).toContain(phrase);
});

test("a deep page leads to the playground, and neither asks another host", async () => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(`${site.url}manual/functions/latticount_async.count.html`, { waitUntil: "networkidle0" });
  await follow("#tsd-toolbar-links a::-p-text(Playground)");
  expect([page.url(), await page.title()]).toEqual([`${site.url}index.html`, "latticount playground"]);
  expect(asked.filter((url) => !url.startsWith(site.url) && !/^(data|blob):/.test(url))).toEqual([]);
});

test("every page links to the playground, loads only from the site, and has no broken link or anchor", async () => {
  const urls = files.filter((path) => path.endsWith(".html")).map((path) => site.url + path);
  await page.goto(`${site.url}manual/index.html`);
  const pages = await page.evaluate(async (all) => {
    const found = [];
    for (const url of all) {
      const dom = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
      const targets = (selector: string, name: string) =>
        [...dom.querySelectorAll(selector)].map((element) => new URL(element.getAttribute(name) ?? "", url).href);
      const ids = [...dom.querySelectorAll("[id]")].map(({ id }) => id);
      const loads = [...targets("[src]", "src"), ...targets("link:not([rel=canonical])", "href")];
      found.push({ url, ids, links: targets("a[href]", "href"), loads });
    }
    return found;
  }, urls);
  expect(pages.length).toBeGreaterThan(150);

  // The server answers any path with the playground, so the files are looked up instead.
  const exists = (target: string): boolean => {
    const [url, anchor] = decodeURI(target)
      .replace(/\/(?=#|$)/, "/index.html")
      .split("#");
    const { ids } = pages.find((each) => each.url === url) ?? {};
    const isFile = url.startsWith(site.url) && files.includes(url.slice(site.url.length).replace(/\?.*/, ""));
    return isFile && (!anchor || !ids || ids.includes(anchor));
  };
  const isInternal = (link: string) => !/^https?:/.test(link) || link.startsWith(new URL(site.url).origin);
  const manual = pages.filter(({ url }) => url.includes("/manual/"));
  const broken = manual.flatMap(({ url, links, loads }) =>
    [...links.filter(isInternal), ...loads].filter((target) => !exists(target)).map((target) => `${url}: ${target}`),
  );
  expect(broken).toEqual([]);
  expect(manual.filter(({ links }) => !links.includes(`${site.url}index.html`)).map(({ url }) => url)).toEqual([]);
});

test.each(["index.html", "documents/limits.html", "functions/latticount.terms.html"])(
  "%s fits a phone",
  async (path) => {
    const phone = await browser.newPage();
    onTestFinished(() => phone.close());
    await phone.setViewport({ width: 390, height: 800 });
    await phone.goto(`${site.url}manual/${path}`);
    expect(await phone.$eval("html", ({ scrollWidth }) => scrollWidth)).toBeLessThanOrEqual(390);
  },
);

test("a broken link, a broken anchor or an undocumented export fails the build", () => {
  const folder = mkdtempSync(join(tmpdir(), "latticount-manual-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const written = (name: string, text: string): string => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  written("package.json", '{ "name": "sample" }');
  const config = JSON.parse(readFileSync(join(REPOSITORY, "typedoc.json"), "utf8"));
  const paths = {
    plugin: config.plugin.map((path: string) => join(REPOSITORY, path)),
    favicon: undefined,
    customCss: undefined,
  };
  const options = written("typedoc.json", JSON.stringify({ ...config, ...paths, intentionallyNotExported: [] }));
  const build = (code: string, link: string) =>
    typedoc(
      ...["--entryPoints", written("entry.ts", code), "--out", join(folder, "out")],
      ...["--tsconfig", written("tsconfig.json", '{ "files": ["entry.ts"] }')],
      ...[
        "--readme",
        written("README.md", "# Front"),
        "--projectDocuments",
        written("page.md", `# Page\n\n[A](${link})`),
      ],
      ...["--projectDocuments", written("other.md", "# Other\n\n## Here"), "--options", options],
    );
  const documented = "/** One. */ export const one = 1;";
  expect(build(documented, "other.md#here")).toMatchObject({ status: 0, stderr: "" });
  for (const [code, link, cause] of [
    [documented, "nowhere.md", "nowhere.md"],
    [documented, "other.md#nowhere", "nowhere"],
    ["export const one = 1;", "other.md#here", "does not have any documentation"],
  ]) {
    const { status, stderr } = build(code, link);
    expect([status === 0, stderr]).toEqual([false, expect.stringContaining(cause)]);
  }
});
