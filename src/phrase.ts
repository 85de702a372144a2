// A message that names ways to settle its cause, as data. The command names flags, and the web page its own controls.

/** The flag or function that does what the words before it say; the flag's value; and the same as an option. */
export interface Mention {
  flag: string;
  value?: string;
  option?: string;
}

export type Phrase = (string | Mention)[];

export function flag(name: string, value?: string): Mention {
  return { flag: name, value };
}

/** A template's text and mentions, in order. A mention brings its own blank: phrase`count each${flag("--multigraph")}`. */
export function phrase(texts: TemplateStringsArray, ...parts: (string | number | Mention | Phrase)[]): Phrase {
  return texts
    .flatMap((text, i) => [text, parts[i] ?? ""].flat())
    .map((part) => (typeof part === "number" ? String(part) : part));
}

/** The text, with each mention in parentheses as `nameOf` words it. A mention that has no name is left out. */
export function spelled(parts: Phrase, nameOf: (mention: Mention) => string | undefined = asFlag): string {
  const aside = (name?: string): string => (name ? ` (${name})` : "");
  return parts.map((part) => (typeof part === "string" ? part : aside(nameOf(part)))).join("");
}

function asFlag({ flag: name, value, option }: Mention): string {
  return `${option ? `${option}, ` : ""}${name}${value ? ` ${value}` : ""}`;
}

/** An error whose message names flags, and which keeps the parts in its field `phrase`. */
export function phrased<Made extends Error>(
  Kind: new (message: string) => Made,
  parts: Phrase,
): Made & { phrase: Phrase } {
  return Object.assign(new Kind(spelled(parts)), { phrase: parts });
}
