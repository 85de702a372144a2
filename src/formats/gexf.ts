// Gephi's GEXF.

import type { Graph } from "../lattices/graph.js";
import { flag, phrase } from "../phrase.js";
import { type DeclaredEdge, type DeclaredNode, declaredGraph } from "./declared.js";
import { malformed } from "./lines.js";
import { inAnyCase, type Source } from "./source.js";
import { type Element, isPart, needed, walkXml } from "./xml.js";

export function readGexf(source: Source): Graph[] {
  const graphs: Graph[] = [];
  const [nodes, edges]: [DeclaredNode[], DeclaredEdge[]] = [[], []];
  const titles = new Map<string, string>();
  // An edge weighs 1 unless it says otherwise.
  const defaults = { node: new Map<string, string>(), edge: new Map([["weight", "1"]]) };
  const data = new Map<Element, Map<string, string>>();
  const wanted = new Map(source.attributes.map((name) => [name, name]));
  // A title is taken as the name that is wanted, so that "Weight" replaces an edge's own weight.
  const titleOf = (attribute: Element): string => {
    const { title = needed(attribute, "id") } = attribute.attributes;
    return inAnyCase(wanted, title) ?? title;
  };

  function close(element: Element): void {
    const { name, parent, number, attributes: own } = element;
    const owner = parent?.parent;
    if (name === "attribute") titles.set(`${parent?.attributes.class} ${needed(element, "id")}`, titleOf(element));
    else if (name === "default" && parent?.name === "attribute" && isPart(owner?.attributes.class))
      defaults[owner.attributes.class].set(titleOf(parent), element.text.trim());
    else if (name === "attvalue" && isPart(owner?.name) && source.attributes.length > 0) {
      const key = own.for ?? needed(element, "id");
      const [values, title] = [data.get(owner) ?? new Map<string, string>(), titles.get(`${owner.name} ${key}`) ?? key];
      if (source.attributes.includes(title) && (values.get(title) ?? own.value) !== own.value)
        throw malformed(element, `the ${title} changes with time`);
      data.set(owner, values.set(title, needed(element, "value")));
    } else if (isPart(name) && parent?.name === `${name}s`) {
      const stated: [string, string][] = own.weight === undefined ? [] : [["weight", own.weight]];
      const attributes =
        source.attributes.length > 0
          ? source.wanted(new Map([...defaults[name], ...stated, ...(data.get(element) ?? [])]))
          : undefined;
      data.delete(element);
      const directed = own.type === undefined ? undefined : own.type.toLowerCase() === "directed";
      if (name === "node") nodes.push({ number, attributes, id: needed(element, "id"), label: own.label });
      else edges.push({ number, attributes, from: needed(element, "source"), to: needed(element, "target"), directed });
    } else if (name === "graph") {
      const directed = own.defaultedgetype?.toLowerCase() === "directed";
      graphs.push(declaredGraph(source, nodes.splice(0), edges.splice(0), { directed }));
    } else if (!parent && graphs.length === 0) throw malformed(element, "the GEXF has no <graph>");
  }

  function open(element: Element): void {
    const timed =
      element.name === "spell" ||
      (isPart(element.name) && /\b(start|end|timestamp|interval)/.test(Object.keys(element.attributes).join()));
    if (timed && !source.options.format)
      throw malformed(
        element,
        phrase`the graph changes with time: to count all that it ever has, say so${flag("--format", "gexf")}`,
      );
  }

  walkXml(source.text, "gexf", open, close);
  return graphs;
}
