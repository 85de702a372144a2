// The page in the project's browser, and what a visitor does there. Importing this sets up a test file.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Browser, Page, Viewport } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { launch, REPOSITORY, type Site, serve } from "./harness.js";

export const DESKTOP = { width: 1280, height: 720 };
export const PHONE = { width: 360, height: 740 };
export const T8 = "10834893628237824";

export let site: Site;
export let page: Page;
let browser: Browser;
const troubles: string[] = [];

beforeAll(async () => {
  site = await serve({ configFile: join(REPOSITORY, "vite.config.js") }, "/some/folder/");
  browser = await launch(inject("browser"));
  page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => {
    const url = request.url();
    if (/^http/.test(url) && new URL(url).origin !== new URL(site.url).origin) troubles.push(`asked for ${url}`);
  });
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
});

afterEach(({ task }) => {
  if (task.result?.state === "fail") usable = false;
  expect(troubles.splice(0)).toEqual([]);
});

let visits = 0;
/** The page in the tab can serve the next test. */
let usable = false;

/** Loads the page afresh, which a new query makes the browser do. */
export async function visit(fragment = "", viewport: Viewport = DESKTOP): Promise<void> {
  if (visits++ > 0) await page.evaluate(() => sessionStorage.clear());
  await page.setViewport(viewport);
  await page.goto(`${site.url}?${visits}#${fragment}`);
  usable = !viewport.hasTouch;
}

/** Follows a link within the page, as loading it for each test would take most of the time. */
export async function open(fragment = "problem=triangle", viewport: Viewport = DESKTOP): Promise<void> {
  if (!usable || (await link()) === `#${fragment}`) return visit(fragment, viewport);
  if (page.viewport().width !== viewport.width) await page.setViewport(viewport);
  await page.evaluate((hash) => {
    scrollTo(0, 0);
    location.hash = hash;
    return new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }));
  }, fragment);
}

export async function reload(): Promise<void> {
  await page.evaluate(() => {
    document.body.className = "old";
    setTimeout(() => location.reload());
  });
  await expect.poll(() => page.evaluate(() => `${document.body.className}${document.readyState}`)).toBe("complete");
}

export const back = () => page.evaluate(() => history.back());
export const link = () => page.evaluate(() => location.hash);
export const textOf = (selector) => page.$eval(selector, (element) => element.textContent);
export const textsOf = (selector) => page.$$eval(selector, (all) => all.map((element) => element.textContent));
export const isShown = (selector) => page.$eval(selector, (element) => element.checkVisibility());
export const shownCount = async () => (await textOf("#count")).replaceAll(",", "");
export const expectText = (selector, text) => expect.poll(() => textOf(selector)).toMatch(text);
export const expectCount = (digits) => expect.poll(shownCount).toBe(digits);
export const finished = () => expectText("#status", "Done.");
export const pictureOf = (id = "picture") => page.$eval(`#${id}`, (frame) => frame.innerHTML);

export function boxOf(selector) {
  return page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
}

/** Once the element is visible and at rest. It is put mid-window, where the bar with Cancel does not cover it. */
export async function click(selector) {
  const element = await page.waitForSelector(selector, { visible: true });
  await element.evaluate((found) => found.scrollIntoView({ block: "center" }));
  await page.locator(selector).click();
}

export const choose = (name, value) => click(`[name=${name}][value=${value}]`);
export const tick = (name) => click(`[name=${name}]`);

export async function press(...keys) {
  for (const key of keys) {
    const [last, held] = key.split("+").reverse();
    if (held) await page.keyboard.down(held);
    await page.keyboard.press(last === "Space" ? " " : last);
    if (held) await page.keyboard.up(held);
  }
}

/** In one edit, as a paste is, so that a slow machine cannot count half of it. */
export function fill(selector, text) {
  return page.$eval(
    selector,
    (input, value) => {
      input.focus();
      input.value = value;
      input.dispatchEvent(new InputEvent("input", { bubbles: true }));
    },
    text,
  );
}

/** `text` may be a list of bytes. */
export function drop(name, text, copies = 1) {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([Array.isArray(file.text) ? new Uint8Array(file.text) : file.text.repeat(file.copies)], file.name),
      );
      const event = new Event("drop", { bubbles: true, cancelable: true });
      document.querySelector("header").dispatchEvent(Object.assign(event, { dataTransfer }));
    },
    { name, text, copies },
  );
}

/** From now on a picture takes for ever, on any machine. */
export function stallPictures() {
  usable = false;
  return page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.task !== "picture") postMessage.call(this, message);
    };
  });
}

/** The file that a button hands to the browser, caught before it reaches the disk. */
export async function savedBy(selector) {
  await page.evaluate(() => {
    window.saving = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        resolve([this.download, [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())].join()]);
      };
    });
  });
  await click(selector);
  const [name, bytes] = await page.evaluate(() => window.saving);
  return { name, bytes: Buffer.from(bytes.split(",").map(Number)) };
}

/** Runs lines as a user's shell would, with the built command under its installed name. */
export function shell(lines: string, cwd = REPOSITORY) {
  const env = { ...process.env, NODE: process.execPath, CLI: join(REPOSITORY, "dist/cli.cjs") };
  return spawnSync("sh", ["-ec", `latticount() { "$NODE" "$CLI" "$@"; }; ${lines}`], { cwd, encoding: "utf8", env });
}
