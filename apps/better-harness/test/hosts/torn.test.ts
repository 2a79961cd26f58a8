import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '@dsh-tack/testkit';
import { claude } from '../../src/hosts/claude/index.ts';
import { codex } from '../../src/hosts/codex/index.ts';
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
