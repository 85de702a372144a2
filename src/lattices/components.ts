/** The connected components of a graph, by a plain search, in the order of their first vertices. Linear in the graph. */
export function componentsOf<Vertex>(vertices: Iterable<Vertex>, edges: readonly (readonly Vertex[])[]): Vertex[][] {
  const unseen = new Map(Array.from(vertices, (vertex): [Vertex, Vertex[]] => [vertex, []]));
  for (const [u, v] of edges) {
    unseen.get(u)?.push(v);
    unseen.get(v)?.push(u);
  }
  const found: Vertex[][] = [];
  for (const first of unseen.keys()) {
    const members = new Set([first]);
    for (const member of members) {
      for (const other of unseen.get(member) as Vertex[]) if (unseen.has(other)) members.add(other);
      unseen.delete(member);
    }
    found.push([...members]);
  }
  return found;
}
