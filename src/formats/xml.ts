// The elements of an XML text, as they open and close. Only XML's own five entities are known, and nothing is fetched.

import { SaxesParser } from "saxes";
import { lineAt, malformed, quote } from "./lines.js";
import { checkDepth } from "./tokens.js";

export interface Element {
  /** Without the root's prefix. An element that lacks that prefix belongs to an extension, and starts with ":". */
  name: string;
  attributes: Record<string, string | undefined>;
  number: number;
  parent?: Element;
  /** Once it has closed. */
  text: string;
}

export function walkXml(
  text: string,
  root: string,
  open: (element: Element) => void,
  close: (element: Element) => void,
): void {
  const parser = new SaxesParser();
  let [present, depth, prefix]: [Element | undefined, number, string] = [undefined, 0, ""];
  // Blank lines may not stand before the declaration, but do no harm.
  const body = text.trimStart();
  const above = lineAt(text, text.length - body.length).number - 1;
  const line = (): { number: number } => ({ number: parser.line + above });
  const addText = (more: string): void => {
    if (present && (present.text !== "" || more.trim() !== "")) present.text += more;
  };
  parser.on("error", ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, "");
    const isCut = /^unclosed tag|unexpected end/.test(cause);
    throw malformed(line(), isCut ? "the XML ends early: it may be cut off" : `invalid XML: ${cause}`);
  });
  parser.on("opentag", ({ name, attributes }) => {
    if (depth === 0) prefix = name.slice(0, name.indexOf(":") + 1);
    present = {
      name: name.startsWith(prefix) ? name.slice(prefix.length) : `:${name}`,
      attributes,
      ...line(),
      parent: present,
      text: "",
    };
    if (depth === 0 && present.name !== root) throw malformed(present, `expected <${root}>, not ${quote(`<${name}>`)}`);
    checkDepth(present, ++depth);
    open(present);
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => {
    close(present as Element);
    [present, depth] = [present?.parent, depth - 1];
  });
  parser.write(body).close();
}

/** Throws a SyntaxError if the element lacks it. */
export function needed(element: Element, attribute: string): string {
  const value = element.attributes[attribute];
  if (value === undefined) throw malformed(element, `this <${element.name}> has no ${attribute}`);
  return value;
}

export function isPart(name?: string): name is "node" | "edge" {
  return name === "node" || name === "edge";
}
