// The Graph Modelling Language: keys, each with a number, a string or a list of more in brackets.

import { characterEntitiesHtml4 } from "character-entities-html4";
import type { Graph } from "../lattices/graph.js";
import { type DeclaredEdge, type DeclaredNode, declaredGraph } from "./declared.js";
import { malformed } from "./lines.js";
import { inAnyCase, type Source } from "./source.js";
import { checkDepth, Tokens } from "./tokens.js";

const GAP = /\s+|#.*/y;
const TOKEN = /"[^"]*"|[[\]]|[^\s[\]"]+/y;
const ENTITIES = new Map(Object.entries({ ...characterEntitiesHtml4, apos: "'" }));

export function readGml(source: Source): Graph[] {
  const tokens = new Tokens(source.text, GAP, TOKEN);
  const graphs: Graph[] = [];
  entries(tokens, 0, (key) => key === "graph" && graphs.push(readOne(source, tokens)) > 0);
  if (graphs.length === 0) throw tokens.unexpected('"graph ["');
  return graphs;
}

function readOne(source: Source, tokens: Tokens): Graph {
  const [nodes, edges]: [DeclaredNode[], DeclaredEdge[]] = [[], []];
  const own = entries(tokens, 1, (key) => {
    if (key !== "node" && key !== "edge") return false;
    const { number } = tokens;
    const values = entries(tokens, 2);
    const needed = (name: string): string => {
      if (!values.has(name)) throw malformed({ number }, `this ${key} has no ${name}`);
      return values.get(name) as string;
    };
    const attributes = source.wanted(values);
    if (key === "node") {
      const [label, name, group] = [values.get("label"), values.get("name"), inAnyCase(values, "isGroup") === "1"];
      nodes.push({ number, attributes, id: needed("id"), label, name, group });
    } else edges.push({ number, attributes, from: needed("source"), to: needed("target") });
    return true;
  });
  return declaredGraph(source, nodes, edges, {
    nameOf: ({ label, name }) => label ?? name,
    directed: own.get("directed") === "1",
  });
}

/** The plain values of a list, up to its end. `read` may take a list within it, after its bracket; others are skipped. */
function entries(tokens: Tokens, depth: number, read?: (key: string) => boolean): Map<string, string> {
  checkDepth(tokens, depth);
  const values = new Map<string, string>();
  while (depth > 0 ? !tokens.skip("]") : tokens.next !== "") {
    if (!/^[a-z_]\w*$/i.test(tokens.next)) throw tokens.unexpected(depth > 0 ? 'a key or "]"' : "a key");
    const key = tokens.take();
    if (tokens.skip("[")) {
      if (!read?.(key.toLowerCase())) entries(tokens, depth + 1);
    } else if (/^"|^[+-]?([\d.]|inf$|nan$)/i.test(tokens.next)) {
      const name = /^(id|label|source|target|directed|multigraph)$/i.test(key) ? key.toLowerCase() : key;
      if (values.has(name) && /^(id|source|target)$/.test(name)) throw malformed(tokens, `the ${name} is given twice`);
      values.set(name, decoded(tokens.take()));
    } else throw tokens.unexpected(`the value of ${key}`);
  }
  return values;
}

function decoded(token: string): string {
  if (token[0] !== '"') return token;
  return token.slice(1, -1).replace(/&(?:#(\d{1,7})|#x([\da-f]{1,6})|(\w+));/gi, (whole, decimal, hex, name) => {
    const code = decimal ? Number(decimal) : Number.parseInt(hex, 16);
    return name ? (ENTITIES.get(name) ?? whole) : code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}
