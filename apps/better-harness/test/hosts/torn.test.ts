import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '@dsh-tack/testkit';
import { claude } from '../../src/hosts/claude/index.ts';
import { codex } from '../../src/hosts/codex/index.ts';
import { copilot } from '../../src/hosts/copilot/index.ts';
import { dsh } from '../../src/hosts/dsh/index.ts';
import { save } from './summaries.ts';

const timestamp = '2027-01-02T09:00:00.000Z';

test.each([
  ['Claude Code', claude, { type: 'api-request-blob', timestamp, body: {} }],
  ['Codex', codex, { timestamp, type: 'world_state', payload: { state: {} } }],
  ['DSH', dsh, { type: 'assistant/chunk', data: {} }],
])(
  '%s reports a last line that was torn just after a brace, though it skips such rows',
  async (_, host, row) => {
    const line = JSON.stringify(row);
    const gapsIn = async (last) =>
      host.read(await save(join(await scratchFolder(), 'a.jsonl'), `${line}\n${last}`)).gaps;
    expect(await gapsIn(line.slice(0, -1))).toEqual([{ code: 'unreadable-line', count: 1, line: 2 }]);
    expect(await gapsIn(line)).toEqual([]);
  },
);

const text = 'x'.repeat(300_000);

test.each([
  [
    'Claude Code',
    claude,
    {
      parentUuid: null,
      isSidechain: false,
      attachment: { type: 'file', text },
      type: 'attachment',
      uuid: 'a',
      timestamp,
    },
  ],
  ['Codex', codex, { timestamp, type: 'world_state', payload: { text } }],
  ['Copilot', copilot, { type: 'system.message', data: { text }, id: 'a', timestamp, parentId: null }],
])('%s reports a hole or a second row inside a row that it skips, and only there', async (_, host, row) => {
  const line = JSON.stringify(row);
  const holed = (at) => `${line.slice(0, at)}${'\0'.repeat(512)}${line.slice(at + 512)}`;
  const lines = [line, holed(600), line, holed(290_000), line, line.slice(0, 5000) + line, line];
  const { gaps } = host.read(await save(join(await scratchFolder(), 'a.jsonl'), `${lines.join('\n')}\n`));
  expect(gaps).toContainEqual({ code: 'unreadable-line', count: 3, line: 2 });
});
