/**
 * Weighs what only the plugin keeps alive, from a snapshot of the host's heap.
 * The heap as a whole would not do, since the host keeps every event of an open session.
 */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder, type TestHost } from '@dsh-tack/testkit';
import { Heap, type Snapshot } from './heap.ts';

const PLUGIN_SCRIPT = '/@dsh-tack/github-copilot/';
/** V8's own, which it adds and drops as functions warm up and cool down. */
const NOT_DATA = new Set(['code', 'object shape']);

export async function bytesHeldByPlugin(host: TestHost): Promise<number> {
  const file = await host.evaluate(
    async (_ctx, path) => (await import('node:v8')).writeHeapSnapshot(path),
    join(await scratchFolder(), 'host.heapsnapshot'),
  );
  const heap = new Heap(JSON.parse(await readFile(file, 'utf8')) as Snapshot);

  // The plugin's functions, their scopes and their modules are the ways into its data.
  const own = new Set<number>();
  for (let node = 0; node < heap.size; node += 1) {
    const script =
      heap.typeOf(node) === 'closure' ? heap.follow(heap.follow(node, 'shared'), 'script') : undefined;
    if (script === undefined || !heap.nameOf(script).includes(PLUGIN_SCRIPT)) continue;
    own.add(node);
    let scope = heap.follow(node, 'context');
    while (scope !== undefined && !heap.nameOf(scope).includes('NativeContext')) {
      own.add(scope).add(heap.follow(scope, 'extension') ?? scope);
      scope = heap.follow(scope, 'previous');
    }
  }
  if (own.size === 0) throw new Error('The heap holds no function of the plugin.');

  // So are the instances of its classes, which the host's stack traces refer to.
  const prototypes = new Set([...own].flatMap((node) => heap.follow(node, 'prototype') ?? []));
  // V8 does not shrink a WeakMap whose keys have died, so only what it holds counts.
  const tables = new Set<number | undefined>();
  for (let node = 0; node < heap.size; node += 1) {
    if (heap.typeOf(node) !== 'object') continue;
    if (prototypes.has(heap.follow(node, '__proto__') ?? -1)) own.add(node);
    if (heap.nameOf(node) === 'WeakMap') tables.add(heap.follow(node, 'table'));
  }

  const others = heap.reachedFrom([0], (node) => !own.has(node));
  const held = heap.reachedFrom(own, (node) => !others[node] && !NOT_DATA.has(heap.typeOf(node)));
  return held.reduce(
    (total, isHeld, node) => total + (isHeld && !tables.has(node) ? heap.bytesOf(node) : 0),
    0,
  );
}
