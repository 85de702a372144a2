// A checkpoint's files: a line of JSON, the tables that it announces, and the SHA-256 of both in hex.
import { createHash } from "node:crypto";
import { closeSync, fstatSync, fsyncSync, openSync, readSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { LimitError } from "../../errors.js";

const FORMAT = "latticount-checkpoint";
const VERSION = 3;
const OPENING = `{"format":"${FORMAT}"`;
const CHECKSUM_BYTES = 64;
/** Node reads, writes and hashes under 2 GiB at a time. */
const PIECE = 2 ** 26;

export interface Sealed<Content> {
  content: Content;
  tables: Uint8Array[];
}

/** The name that a file was to get, if it is the draft of a write that never finished. */
export function targetOfDraft(name: string): string | undefined {
  return /^(.+)\.\d+\.unfinished$/.exec(name)?.[1];
}

function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += PIECE) yield bytes.subarray(at, at + PIECE);
}

/** Replaces a file in one step: whenever the process dies, the old file or the new one is there whole. */
export function writeSealed(path: string, content: object, tables: Uint8Array[] = []): void {
  const head = { format: FORMAT, version: VERSION, ...content, tables: tables.map((table) => table.length) };
  const draft = `${path}.${process.pid}.unfinished`;
  try {
    synced(draft, "w", (file) => {
      const hash = createHash("sha256");
      for (const bytes of [Buffer.from(`${JSON.stringify(head)}\n`), ...tables]) {
        for (const piece of piecesOf(bytes)) {
          hash.update(piece);
          writeFileSync(file, piece);
        }
      }
      writeFileSync(file, hash.digest("hex"));
    });
    renameSync(draft, path);
    if (process.platform !== "win32") synced(dirname(path), "r", () => {});
  } catch (error) {
    rmSync(draft, { force: true });
    throw writeFailure(path, error);
  }
}

/** An error of the file system, in the user's terms. */
export function writeFailure(path: string, error: unknown): Error {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === "ENOSPC" || code === "EDQUOT" || code === "EFBIG") {
    return new LimitError({
      limit: "disk",
      reason: `the disk is full (${code}) at ${path}. The last checkpoint is whole`,
      advice: "make room, and run the same command",
    });
  }
  const cause = code === "EEXIST" || code === "ENOTDIR" ? "a file stands where a folder is needed" : message;
  return new Error(`cannot write the checkpoint ${path}: ${cause}`);
}

function synced(path: string, flags: string, use: (file: number) => void): void {
  const file = openSync(path, flags);
  try {
    use(file);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** So many bytes of a file from a position on, or those that are left. */
function readAt(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafeSlow(length);
  // A network file system may give less than was asked for.
  for (let at = 0, got = 0; at < length; at += got) {
    got = readSync(file, bytes.subarray(at, at + PIECE), { position: position + at });
    if (got === 0) return bytes.subarray(0, at);
  }
  return bytes;
}

/** Throws an error that says whether the file is cut short, altered, or of a newer format. */
export function readSealed<Content>(path: string): Sealed<Content> {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    return unsealed(file, (cause) => new Error(`the checkpoint ${path} is ${cause}`));
  } catch (error) {
    throw "code" in (error as Error)
      ? new Error(`cannot read the checkpoint ${path}: ${(error as Error).message}`)
      : error;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Each table gets a buffer of its own, as all together may be more than one can hold. */
function unsealed<Content>(file: number, fail: (cause: string) => Error): Sealed<Content> {
  const remedy = "remove that file to go on without it";
  const { size } = fstatSync(file);
  const start = readAt(file, 0, Math.min(size, PIECE));
  // Such a file may be the user's own, such as a script named "job".
  if (!OPENING.startsWith(start.toString("latin1", 0, OPENING.length)))
    throw fail("altered, or no checkpoint at all: move that file away, or choose another folder");
  const line = start.subarray(0, start.indexOf("\n") + 1);
  if (line.length === 0) throw fail(`cut short: ${remedy}`);
  let head: { version: number; tables: number[] } & Content;
  try {
    head = JSON.parse(line.toString());
  } catch {
    throw fail(`altered: ${remedy}`);
  }
  if (head.version > VERSION) {
    throw fail(
      `of a newer format, version ${head.version}, and this release reads up to ${VERSION}: upgrade latticount`,
    );
  }
  const lengths = Array.isArray(head.tables) ? head.tables : [];
  if (!lengths.every((length) => Number.isInteger(length) && length >= 0)) throw fail(`altered: ${remedy}`);
  const left = lengths.reduce((bytes, length) => bytes - length, size - line.length);
  if (left < CHECKSUM_BYTES) throw fail(`cut short: ${remedy}`);
  let end = line.length;
  const tables = lengths.map((length) => {
    end += length;
    return readAt(file, end - length, length);
  });
  const hash = createHash("sha256");
  for (const bytes of [line, ...tables]) for (const piece of piecesOf(bytes)) hash.update(piece);
  if (left > CHECKSUM_BYTES || hash.digest("hex") !== readAt(file, end, left).toString("latin1"))
    throw fail(`altered, as its checksum shows: ${remedy}`);
  return { content: head, tables };
}
