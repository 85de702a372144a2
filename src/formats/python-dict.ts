import type { Row } from "./table.js";
import { quotedBy } from "./tokens.js";

const TOKEN = new RegExp(`${quotedBy("'")}|${quotedBy('"')}|[{}[\\](),:]|[^{}[\\](),:'"]+`, "g");

/** The entries of the dict that networkx writes after an edge, each as its text. */
export function dictOf({ dict = "" }: Row): Map<string, string> {
  const entries = new Map<string, string>();
  let [depth, key, text] = [0, "", ""];
  for (const [token] of dict.matchAll(TOKEN)) {
    if ("}])".includes(token)) depth--;
    if (depth === 1 && token === ":") [key, text] = [plain(text), ""];
    else if (depth === 0 || (depth === 1 && token === ",")) {
      if (key !== "") entries.set(key, plain(text));
      [key, text] = ["", ""];
    } else text += token;
    if ("{[(".includes(token)) depth++;
  }
  return entries;
}

/** Without quotes, and without the name of its type, as in np.float64(0.5) and Fraction(1, 3). */
function plain(text: string): string {
  return text
    .trim()
    .replace(/^Fraction\((-?\d+), (\d+)\)$/, "$1/$2")
    .replace(/^[\w.]+\((.*)\)$/, "$1")
    .replace(/^(['"])(.*)\1$/, "$2");
}
