// GraphML. The nodes and edges of a graph within a node belong to the graph around it.

import type { Graph } from "../lattices/graph.js";
import { type DeclaredEdge, type DeclaredNode, declaredGraph } from "./declared.js";
import { malformed } from "./lines.js";
import { inAnyCase, type Source } from "./source.js";
import { type Element, isPart, needed, walkXml } from "./xml.js";

export function readGraphml(source: Source): Graph[] {
  const graphs: Graph[] = [];
  const names = new Map<string, string>();
  const defaults = { node: new Map<string, string>(), edge: new Map<string, string>() };
  const data = new Map<Element | undefined, Map<string, string>>();
  const [nodes, edges]: [DeclaredNode[], DeclaredEdge[]] = [[], []];
  const titleOf = (key: Element): string => key.attributes["attr.name"] ?? needed(key, "id");

  function open(element: Element): void {
    const { name, parent } = element;
    if (name === "key") names.set(needed(element, "id"), titleOf(element));
    if (parent?.name !== "graph") return;
    if (name === "locator") throw malformed(element, "the graph is in another file, which is not fetched");
    if (name === "hyperedge") throw malformed(element, "a hyperedge is no edge of a graph");
  }

  function close(element: Element): void {
    const { name, parent, number, text, attributes: own } = element;
    if (name === "data" && isPart(parent?.name)) {
      const key = needed(element, "key");
      data.set(parent, (data.get(parent) ?? new Map(defaults[parent.name])).set(names.get(key) ?? key, text.trim()));
    } else if (name === "default" && parent?.name === "key") {
      for (const part of ["node", "edge"] as const)
        if ([part, "all"].includes(parent.attributes.for ?? "all")) defaults[part].set(titleOf(parent), text.trim());
    } else if (isPart(name) && parent?.name === "graph" && parent.parent?.name !== "data") {
      const values = data.get(element) ?? defaults[name];
      const attributes = source.wanted(values);
      data.delete(element);
      if (name === "node") {
        const names = { label: inAnyCase(values, "label"), name: values.get("name") };
        nodes.push({ number, attributes, id: needed(element, "id"), ...names, group: "yfiles.foldertype" in own });
      } else {
        const stated = own.directed ?? parent.attributes.edgedefault;
        const directed = stated === undefined ? undefined : /^(true|1|directed)$/i.test(stated);
        edges.push({ number, attributes, from: needed(element, "source"), to: needed(element, "target"), directed });
      }
    } else if (name === "graph" && parent?.name === "graphml") {
      // igraph numbers its nodes so, and keeps their names as data.
      const nameOf = nodes.every(({ id }, i) => id === `n${i}`) ? (node: DeclaredNode) => node.name : undefined;
      const directed = own.edgedefault?.toLowerCase() === "directed";
      graphs.push(declaredGraph(source, nodes.splice(0), edges.splice(0), { nameOf, directed }));
    } else if (!parent && graphs.length === 0) throw malformed(element, "the GraphML has no <graph>");
  }

  walkXml(source.text, "graphml", open, close);
  return graphs;
}
