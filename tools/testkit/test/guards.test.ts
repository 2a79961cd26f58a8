import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from '@jest/globals';
import { serveOnLoopback } from '@dsh-tack/stand-ins/server';
import { openScope } from '../src/cleanup.ts';
import { refuseBeyondLoopback } from '../src/guards/loopback.ts';
import { unportableEntries } from '../src/guards/portable-logs.ts';
import { afterTest, cleanUp, startHost } from '../src/index.ts';

async function ownPort() {
  const server = await serveOnLoopback((_, response) => void response.end());
  afterTest(() => server.close());
  return Number(new URL(server.url).port);
}

/** Runs a test body that should fail its audit, and gives the failure. */
async function auditOf(body) {
  openScope();
  await body();
  return cleanUp().then(() => 'passed', String);
}

// The outside name resolves to the test's own server, so even a broken guard would send nothing anywhere.
test('a connection to any other name is refused before it is looked up', async () => {
  const port = await ownPort();
  const refused = [];
  afterTest(refuseBeyondLoopback((host) => refused.push(host)));
  const lookup = (_name, _options, done) => done(null, [{ address: '127.0.0.1', family: 4 }]);

  await expect(once(connect({ host: 'outside.invalid', port, lookup }), 'connect')).rejects.toThrow(
    'beyond loopback',
  );
  const allowed = connect({ host: '127.0.0.1', port });
  await once(allowed, 'connect');
  allowed.destroy();
  expect(refused).toEqual(['outside.invalid']);
});

test('a host that tries to leave loopback fails its test', async () => {
  const port = await ownPort();
  const audit = await auditOf(async () => {
    const host = await startHost();
    await host.evaluate(async (_ctx, port) => {
      const lookup = (_name, _options, done) => done(null, [{ address: '127.0.0.1', family: 4 }]);
      const socket = (await import('node:net')).connect({ host: 'outside.invalid', port, lookup });
      await new Promise((resolve) => socket.on('error', resolve).on('connect', resolve));
    }, port);
  });
  expect(audit).toContain('Refused a connection beyond loopback: outside.invalid');
});

test('a host that lets a secret out, or writes a custom event or source, fails its test', async () => {
  const audit = await auditOf(async () => {
    const host = await startHost({ credentials: { TOKEN: 'canary-secret' } });
    const session = await host.newSession();
    await host.evaluate((ctx, id) => {
      const agent = ctx.agents.get(id);
      ctx.logger.warn('canary-secret');
      agent.session.append('sample/custom', {});
      const content = [{ type: 'text', text: 'canary-secret' }];
      agent.followup({ id: 'm', role: 'user', content, source: { kind: 'telegram' } });
    }, session.id);
    await session.finishedTurn();
  });
  for (const problem of [
    'event type sample/custom',
    'source kind telegram',
    "in the host's log",
    'in a model request',
    'in sessions/',
  ]) {
    expect(audit).toContain(problem);
  }
});

test('an extra member of a source is unportable', () => {
  const text = `${JSON.stringify({ type: 'user/message', data: { role: 'user', source: { kind: 'user', chatId: 1 } } })}\n`;
  expect(unportableEntries([{ path: 'sessions/a/b/session.jsonl', text }])).toEqual([
    'member chatId in a user source',
  ]);
});
