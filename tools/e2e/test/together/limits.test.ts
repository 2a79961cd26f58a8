/** Oversized and deeply nested input, for every plugin's tools, commands and file readers, in one host with little memory. */
import { mkdir, truncate, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { repository, saveSettings, startAllFive } from '../all-five.ts';

const HEAP_MIB = 384;
const MAX_REFUSAL_LENGTH = 3000;

let host, session;
beforeAll(async () => {
  ({ host } = await startAllFive({ env: { NODE_OPTIONS: `--max-old-space-size=${HEAP_MIB}` } }));
  session = await host.newSession();
  await saveSettings(host, 'github-gate', { mode: 'off' });
});

/** Large input is made inside the host: `large` names the argument, and its value's kind. */
const runTool = (name, given, large = {}) =>
  host.evaluate(
    async (ctx, { id, name, given, large }) => {
      const kinds = {
        deep: () => Array.from({ length: 1000 }).reduce((inner) => [inner], []),
        wide: () => Array(60_000).fill(0),
        long: () => 'x'.repeat(34_000_000),
        almostLong: () => 'x'.repeat(30_000_000),
        deepText: () => '['.repeat(15_000_000) + ']'.repeat(15_000_000),
      };
      const made = Object.entries(large).map(([key, kind]) => [key, kinds[kind]()]);
      const { content } = await ctx.tools.execute({
        name,
        arguments: { ...given, ...Object.fromEntries(made) },
        agent: ctx.agents.get(id),
        callId: crypto.randomUUID(),
        signal: new AbortController().signal,
      });
      return content[0].text.slice(0, 20_000);
    },
    { id: session.id, name, given, large },
  );

async function plant(files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(host.workspace, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, typeof content === 'string' ? content : '');
    // A sparse file costs neither time nor disk.
    if (typeof content === 'number') await truncate(path, content);
  }
}

function expectRefusal(text, reason) {
  expect(text.slice(0, 500)).toMatch(reason);
  expect(text.length).toBeLessThan(MAX_REFUSAL_LENGTH);
}

test.each(['github_create_issue', 'better_harness_sessions'])(
  '%s names each limit of its arguments',
  async (name) => {
    expectRefusal(await runTool(name, {}, { body: 'deep' }), /over 32 levels deep/);
    expectRefusal(await runTool(name, {}, { body: 'wide' }), /over 50000 keys and values/);
    expectRefusal(await runTool(name, {}, { body: 'long' }), /over 33554432 characters/);
  },
);

test.each([
  ['github_create_issue', { ...repository, title: 'Big' }, { body: 'almostLong' }, /body/],
  ['github_graphql', { query: '{ viewer { login } }' }, { variables: 'deepText' }, /variables/],
  ['better_harness_sessions', {}, { workspace: 'almostLong' }, /workspace/],
  ['better_harness_sessions', {}, { since: 'almostLong' }, /since/],
])('%s refuses one outsized argument by its name', async (name, given, large, reason) => {
  expectRefusal(await runTool(name, given, large), reason);
});

test.each([
  ['side', 'error'],
  ['harness-review', 'error'],
  ['copilot-compact', 'error'],
  ['copilot-continuation', 'error'],
  ['copilot-doctor', 'success'],
])('/%s answers megabytes of input in a few words', async (name, kind) => {
  for (const unit of ['[', '[ ']) {
    const result = await host.evaluate(
      async (ctx, { id, name, unit }) => {
        const line = `/${name} ${unit.repeat(2_000_000)}`;
        const { result } = await ctx.commands.execute(
          ctx.agents.get(id),
          line,
          [],
          new AbortController().signal,
        );
        return { kind: result.kind, length: result.text.length };
      },
      { id: session.id, name, unit },
    );
    expect(result.kind).toBe(kind);
    expect(result.length).toBeLessThan(MAX_REFUSAL_LENGTH);
  }
});

test.each([
  ['side', ['side']],
  ['harness-review a b c', ['harness-review']],
  ['copilot-continuation', ['copilot-continuation', 'copilot-compact', 'copilot-doctor']],
])("a flood of /%s stops that plugin's commands for the rest of 10 s", async (line, names) => {
  const { refusals, later } = await host.evaluate(
    async (ctx, { id, line, names }) => {
      const [agent, { signal }] = [ctx.agents.get(id), new AbortController()];
      const run = async (typed) => (await ctx.commands.execute(agent, `/${typed}`, [], signal)).result;
      const [name] = line.split(' ');
      const { handler } = ctx.commands.find(agent, name);
      // Nothing else runs while the clock is held, since a command is counted before it first waits.
      const start = performance.now() + 10_000;
      performance.now = () => start;
      const rawInput = line.slice(name.length);
      const flood = Array.from({ length: 5000 }, () => handler({ agent, rawInput, signal }));
      const refusals = names.map(run);
      performance.now = () => start + 10_000;
      const later = run(line);
      delete performance.now;
      await Promise.all(flood);
      return { refusals: await Promise.all(refusals), later: await later };
    },
    { id: session.id, line, names },
  );
  const text = 'The plugin is at its limit of 5000 commands in 10 s. Wait a moment, then try again.';
  expect(refusals).toEqual(names.map(() => ({ kind: 'error', text })));
  expect(later.text).not.toBe(text);
});

test('a commit refuses a huge file, and a huge list of what to ignore', async () => {
  await plant({ 'big/data.bin': 2 ** 30, 'listed/a.txt': 'a', 'listed/.gitignore': 400 * 2 ** 20 });
  const commit = (from) =>
    runTool('github_push_files', {
      ...repository,
      branch: 'fix',
      message: 'Add',
      files: [{ path: 'in', from }],
    });
  expectRefusal(await commit('big'), /at most/);
  expectRefusal(await commit('listed'), /\.gitignore/);
});

test('a review gets past huge and deeply nested assets and transcripts', async () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  const { value } = await host.call('better-harness/settings/read');
  const start = JSON.stringify({ type: 'session.start', data: { context: { cwd: host.workspace } } });
  const transcripts = join(value.homes.copilot, 'session-state');
  await plant({
    'AGENTS.md': 2 ** 30,
    'CLAUDE.md': `${'>'.repeat(200_000)}\n\n${nested(100_000)}`,
    '.mcp.json': `{"mcpServers":${nested(4_000_000)}}`,
    '.codex/config.toml': `a = ${nested(200_000)}`,
    '.claude/skills/deep/SKILL.md': `---\nname: ${nested(200_000)}\n---\n`,
  });
  await mkdir(join(transcripts, 'deep'));
  await writeFile(
    join(transcripts, 'deep/workspace.yaml'),
    `cwd: ${host.workspace}\nsummary: ${nested(400_000)}`,
  );
  await writeFile(
    join(transcripts, 'deep/events.jsonl'),
    `${start}\n{"type":"tool.execution_start","data":{"arguments":${nested(15_000_000)}}}\n`,
  );
  await truncate(join(transcripts, 'deep/events.jsonl'), 2 ** 26);

  expect(await runTool('better_harness_sessions', { view: 'usage-summary' })).toMatch(/1,?234/);
  expect(await runTool('better_harness_sessions', { view: 'review' })).toContain('AGENTS.md');
});

test('after all that, the host still runs a turn', async () => {
  expect((await (await host.newSession()).ask('hello')).reason).toEqual({ kind: 'completed' });
});
