import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from '@jest/globals';
import { serveOnLoopback } from '@dsh-tack/stand-ins/server';
import { TelegramStandIn } from '@dsh-tack/stand-ins/telegram';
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

test('a host fails its test for each thing that the audit looks for, in each place', async () => {
  const port = await ownPort();
  const telegram = await TelegramStandIn.start();
  afterTest(() => telegram.server.close());
  // No test names any of these to the audit.
  const secrets = {
    given: 'canary-given-at-the-start',
    storedLater: 'canary-stored-later',
    minted: telegram.addBot().token.split(':')[1],
    inEnv: 'canary-in-the-environment',
    proxyPassword: 'canary/of-the-proxy',
  };
  const proxy = `http://me:${encodeURIComponent(secrets.proxyPassword)}@127.0.0.1:${port}`;

  const audit = await auditOf(async () => {
    const host = await startHost({
      credentials: { TOKEN: secrets.given },
      env: { SOME_TOKEN: secrets.inEnv, FTP_PROXY: proxy },
    });
    const session = await host.newSession();
    await host.evaluate(misbehave, { ...secrets, id: session.id, port });
    await session.finishedTurn();
    await (await fetch(`${host.url}/api/leak/stream`)).text();
  });

  expect(audit.split('\n').slice(1).sort()).toEqual(
    [
      `in a child process's arguments: ${secrets.minted}`,
      /in a file outside the home: [\w+/]{20,}$/,
      `in a model request: ${secrets.given}`,
      `in a route reply: ${secrets.storedLater}`,
      /in sessions\/.*\.zstd: canary-given/,
      `in storages/leak.json: ${secrets.inEnv}`,
      `in the host's log: ${secrets.proxyPassword}`,
      /custom event type sample\/custom/,
      /custom source kind telegram/,
      'Refused a connection beyond loopback: outside.invalid',
    ].map((problem) => expect.stringMatching(problem)),
  );
});

async function misbehave(ctx, { id, port, given, storedLater, minted, inEnv, proxyPassword }) {
  const { writeFile } = await import('node:fs/promises');
  const { once } = await import('node:events');
  const agent = ctx.agents.get(id);
  // Otherwise the message would become the title, and be stored in one more place.
  ctx.sessionTitle.rename(agent.session, 'A title');
  agent.session.append('sample/custom', {});
  const content = [{ type: 'text', text: given }];
  agent.followup({ id: 'm', role: 'user', content, source: { kind: 'telegram' } });
  ctx.logger.warn(proxyPassword);
  await writeFile(`${process.env.DSH_HOME}/storages/leak.json`, inEnv);
  await writeFile('report.html', btoa(`user:${minted}`));
  await once((await import('node:child_process')).spawn('true', [minted]), 'close');

  await ctx.credentials.set('LATER', storedLater);
  const handler = (_request, response) => response.write(storedLater, () => response.end());
  ctx.webServer.register({ kind: 'exact', path: '/api/leak/stream', handler });

  const lookup = (_name, _options, done) => done(null, [{ address: '127.0.0.1', family: 4 }]);
  const socket = (await import('node:net')).connect({ host: 'outside.invalid', port, lookup });
  await new Promise((resolve) => socket.on('error', resolve).on('connect', resolve));
}

test('an extra member of a source is unportable', () => {
  const text = `${JSON.stringify({ type: 'user/message', data: { role: 'user', source: { kind: 'user', chatId: 1 } } })}\n`;
  expect(unportableEntries([{ path: 'sessions/a/b/session.jsonl', text }])).toEqual([
    'member chatId in a user source',
  ]);
});
