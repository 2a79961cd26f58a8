/** A V8 heap snapshot as a graph. Nodes are numbered from 0, the root. */

export interface Snapshot {
  readonly snapshot: {
    readonly meta: Record<'node_fields' | 'edge_fields', string[]> &
      Record<'node_types' | 'edge_types', [string[]]>;
  };
  readonly nodes: number[];
  readonly edges: number[];
  readonly strings: string[];
}

export class Heap {
  readonly size: number;
  readonly #data: Snapshot;
  readonly #nodeWidth: number;
  readonly #firstEdges = [0];

  constructor(data: Snapshot) {
    const { node_fields: ofNode, edge_fields: ofEdge } = data.snapshot.meta;
    this.#data = data;
    this.#nodeWidth = ofNode.length;
    this.size = data.nodes.length / ofNode.length;
    for (let node = 0, at = 0; node < this.size; node += 1)
      this.#firstEdges.push((at += this.#field(node, 'edge_count') * ofEdge.length));
  }

  typeOf(node: number): string {
    return this.#data.snapshot.meta.node_types[0][this.#field(node, 'type')] ?? '';
  }

  nameOf(node: number): string {
    return this.#data.strings[this.#field(node, 'name')] ?? '';
  }

  bytesOf(node: number): number {
    return this.#field(node, 'self_size');
  }

  /** Along a property, or one of V8's own fields. */
  follow(node: number | undefined, field: string): number | undefined {
    if (node === undefined) return undefined;
    let found: number | undefined;
    this.#forEdgesOf(node, (type, name, to) => {
      if ((type === 'internal' || type === 'property') && this.#data.strings[name] === field) found = to;
    });
    return found;
  }

  /** Gives a 1 at the number of each node that is reached. */
  reachedFrom(starts: Iterable<number>, mayEnter: (node: number) => boolean): Uint8Array {
    const [queue, reached] = [[...starts], new Uint8Array(this.size)];
    for (const node of queue) reached[node] = 1;
    for (const node of queue) {
      this.#forEdgesOf(node, (type, name, to) => {
        if (type === 'weak' || reached[to] || !mayEnter(to)) return;
        if (type === 'internal' && this.#isKeyToValue(node, name)) return;
        reached[to] = 1;
        queue.push(to);
      });
    }
    return reached;
  }

  /** A WeakMap's value hangs on both the key and the map. It counts as the map's. */
  #isKeyToValue(node: number, name: number): boolean {
    const text = this.#data.strings[name] ?? '';
    return text.includes('part of key') && !text.endsWith(`(table @${this.#field(node, 'id')})`);
  }

  #field(node: number, name: string): number {
    return this.#data.nodes[node * this.#nodeWidth + this.#data.snapshot.meta.node_fields.indexOf(name)] ?? 0;
  }

  #forEdgesOf(node: number, visit: (type: string | undefined, name: number, to: number) => void): void {
    const { edges, snapshot } = this.#data;
    const { edge_fields: fields, edge_types: types } = snapshot.meta;
    for (let at = this.#firstEdges[node] ?? 0; at < (this.#firstEdges[node + 1] ?? 0); at += fields.length)
      visit(types[0][edges[at] ?? 0], edges[at + 1] ?? 0, (edges[at + 2] ?? 0) / this.#nodeWidth);
  }
}
