import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Part, Snapshot, Task } from "../../work.js";
import type { Store } from "../drive.js";
import { digest } from "./digest.js";
import { migrated } from "./migrate.js";
import { readSealed, type Sealed, targetOfDraft, writeFailure, writeSealed } from "./sealed-file.js";
import { storedTasks } from "./task.js";

/** The share of the time that saving takes. It rises from `usual` to `most` to keep saves at most LATEST_MS apart. */
const SHARE = { usual: 0.025, most: 0.1 };
const [SOONEST_MS, LATEST_MS] = [1000, 50_000];

/** The folder may hold the user's files too. */
const OWN_FILE = /^(job|[0-9a-f]{32}\.(part|state))$/;

interface Stored {
  version: number;
  problem: string;
  task?: string;
  part?: string[];
  position?: unknown;
}

/** A folder with the file "job", and a file for each task that is finished or under way. */
export class Checkpoint implements Store {
  private readonly names = new WeakMap<Task, string[]>();
  private due = performance.now() + SOONEST_MS;

  /** `problem` is a digest of the question. A folder that holds another one is refused, and left as it is. */
  constructor(
    private readonly folder: string,
    private readonly problem: string,
  ) {
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw writeFailure(folder, error);
    }
    const names = readdirSync(folder);
    if (!this.read("job")) {
      // A damaged "job" may have been removed, and then the other files tell whose folder this is.
      for (const name of names) if (OWN_FILE.test(name)) this.read(name);
      this.write("job", {});
    }
    for (const name of names) if (OWN_FILE.test(targetOfDraft(name) ?? "")) rmSync(join(folder, name), { force: true });
  }

  partOf(task: Task): Part | undefined {
    const parts = this.namesOf(task).map((name) => this.readTask(name, "part")?.content.part);
    return parts.every((part) => part !== undefined) ? parts.flat().map(BigInt) : undefined;
  }

  snapshotOf(task: Task): Snapshot | undefined {
    const [name] = this.namesOf(task);
    const stored = this.readTask(name, "state");
    return stored && migrated({ position: stored.content.position, tables: stored.tables }, stored.content.version);
  }

  keepPart(task: Task, part: Part): void {
    const names = this.namesOf(task);
    names.forEach((name, i) => {
      this.write(`${name}.part`, { task: name, part: (names.length > 1 ? [part[i]] : part).map(String) });
    });
    rmSync(join(this.folder, `${names[0]}.state`), { force: true });
  }

  offer(task: Task, save: () => Snapshot): void {
    const start = performance.now();
    if (start < this.due) return;
    const [name] = this.namesOf(task);
    const { position, tables } = save();
    this.write(`${name}.state`, { task: name, position }, tables);
    const now = performance.now();
    this.due = now + Math.max(Math.min((now - start) / SHARE.usual, LATEST_MS), (now - start) / SHARE.most, SOONEST_MS);
  }

  /** Keeps the printed answer for people to read. A later run rebuilds it from the parts. */
  keepResult(result: string): void {
    this.write("job", { result });
  }

  private namesOf(task: Task): string[] {
    if (!this.names.has(task)) this.names.set(task, storedTasks(task).map(digest));
    return this.names.get(task) as string[];
  }

  private readTask(task: string, kind: "part" | "state"): Sealed<Stored> | undefined {
    const name = `${task}.${kind}`;
    const stored = this.read(name);
    if (!stored || (stored.content.task === task && (kind === "part" ? "part" : "position") in stored.content))
      return stored;
    throw new Error(
      `the checkpoint ${join(this.folder, name)} is altered, as it does not hold what its name says: remove that file to go on without it`,
    );
  }

  private read(name: string): Sealed<Stored> | undefined {
    const path = join(this.folder, name);
    if (!existsSync(path)) return undefined;
    const stored = readSealed<Stored>(path);
    if (stored.content.problem === this.problem) return stored;
    throw new Error(`the checkpoint ${path} is from another problem or question: give this one a folder of its own`);
  }

  private write(name: string, content: object, tables?: Uint8Array[]): void {
    writeSealed(join(this.folder, name), { problem: this.problem, ...content }, tables);
  }
}
