// What is asked, as commands and as a program.
import type { Recipe } from "./panels/panel.js";
import type { Job } from "./subjects/subjects.js";

const ENTRIES: [string, RegExp][] = [
  ["node:fs", /^readFileSync$/],
  ["latticount/draw", /^draw/],
  ["latticount/formats", /^read/],
];

export function commandsOf({ input }: Job, recipes: Recipe[]): string {
  return [input?.written, ...recipes.map(({ command }) => command)].filter(Boolean).join("\n");
}

export function programOf(recipes: Recipe[]): string {
  const body = recipes.flatMap(({ code }) => code).join("\n");
  const called = new Set(body.replace(/"(\\.|[^"\\])*"|`[^`]*`/g, "").match(/(?<![.\w])\w+(?=\()/g));
  const entryOf = (name: string): string => ENTRIES.find(([, names]) => names.test(name))?.[0] ?? "latticount";
  const imports = ["node:fs", "latticount", "latticount/draw", "latticount/formats"].flatMap((entry) => {
    const names = [...called].filter((name) => entryOf(name) === entry).sort();
    return names.length > 0 ? [`import { ${names.join(", ")} } from "${entry}";`] : [];
  });
  return `${imports.join("\n")}\n\n${body}`;
}
