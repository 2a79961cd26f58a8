import { expect, test } from '@jest/globals';
import { blocksOf } from '../../../src/areas/suite/blocks.ts';

const PLUGIN = 'file:///home/profiles/web/node_modules/@dsh-tack/channels/lib/chunks/a.js';
const HOST = 'file:///node_modules/@deepseek-ai/dsh-session/lib/index.js';

/** Each is a name, a script and the nodes that it calls. */
const NODES = [
  ['(root)', '', ['(idle)', '(garbage collector)', 'dispatch', 'load']],
  ['(idle)', ''],
  ['(garbage collector)', ''],
  ['dispatch', HOST, ['render']],
  ['render', PLUGIN, ['write', 'append']],
  ['write', 'node:fs'],
  ['append', HOST],
  ['load', 'node:internal/modules/esm/module_job', ['top level']],
  ['top level', PLUGIN],
];

/** A sample each millisecond, and beats as `[at, cpu]` in milliseconds. */
function blocks(samples, beats) {
  const idOf = (name) => NODES.findIndex(([candidate]) => candidate === name);
  const nodes = NODES.map(([functionName, url, children = []], id) => ({
    id,
    callFrame: { functionName, url },
    children: children.map(idOf),
  }));
  const profile = { nodes, startTime: 0, samples: samples.map(idOf), timeDeltas: samples.map(() => 1000) };
  return blocksOf({ profile, beats: [[0, 0], ...beats].map((beat) => beat.map((ms) => ms * 1000)) }).map(
    ({ owner, ms }) => [owner, ms],
  );
}

test("Node's code and collections count for the plugin, but host calls and imports do not", () => {
  const samples = ['render', 'write', '(garbage collector)', 'append', 'render', 'top level'];
  expect(blocks(samples, [[6, 6]])).toEqual([
    ['channels', 4],
    ['host', 1],
    ['imports', 1],
  ]);
});

test('a beat ends a block, and time without the processor is no part of one', () => {
  const samples = ['render', 'render', '(idle)', 'render', 'render', 'render', 'render'];
  expect(
    blocks(samples, [
      [3, 2],
      [7, 3],
    ]),
  ).toEqual([
    ['channels', 2],
    ['channels', 1],
  ]);
});
