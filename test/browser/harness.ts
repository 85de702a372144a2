// The browsers, and sites that Vite builds and serves on loopback.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import puppeteer, { type Browser } from "puppeteer-core";
import { build, type InlineConfig, preview } from "vite";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));

export interface Site {
  url: string;
  /** Where the built files are. */
  folder: string;
  /** The paths that were asked for. */
  requests: string[];
  /** The connection of a request for such a path is dropped. */
  cut?: RegExp;
  close(): Promise<void>;
}

const OFF = ["background-networking", "component-update", "sync", "quic", "gpu"];

/** Puppeteer drives Firefox over WebDriver BiDi. Chromium's sandbox does not start as root, as in a container. */
const BROWSERS = {
  chromium: {
    programs: ["chromium", "chromium-browser"],
    options: { browser: "chrome", args: ["--no-sandbox", ...OFF.map((name) => `--disable-${name}`)] },
  },
  firefox: { programs: ["firefox-esr", "firefox"], options: { browser: "firefox" } },
};

export function launch(name: keyof typeof BROWSERS): Promise<Browser> {
  const [{ programs, options }, variable] = [BROWSERS[name], name.toUpperCase()];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  const executablePath = process.env[variable] || found.find((path) => existsSync(path));
  if (!executablePath)
    throw new Error(`there is no ${programs[0]} on PATH: install it, or set ${variable} to its path`);
  return puppeteer.launch({ ...options, executablePath, timeout: 150_000 });
}

/** Builds into a temporary folder, and serves that under a path, as a static host might. */
export async function serve(config: InlineConfig, base = "/"): Promise<Site> {
  const folder = mkdtempSync(join(tmpdir(), "latticount-site-"));
  const shared: InlineConfig = { ...config, logLevel: "warn", build: { outDir: folder, emptyOutDir: true } };
  await build(shared);
  const server = await preview({ ...shared, base, preview: { host: "127.0.0.1", port: 0 } });
  const requests: string[] = [];
  server.httpServer.prependListener("request", ({ url, socket }) => {
    requests.push(url);
    if (site.cut?.test(url)) socket.destroy();
  });
  const site: Site = {
    requests,
    url: server.resolvedUrls?.local[0] as string,
    folder,
    async close() {
      await server.close();
      rmSync(folder, { recursive: true });
    },
  };
  return site;
}
