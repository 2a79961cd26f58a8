/** An account on ghe.com with no base URL set. A proxy on loopback answers for the company's three hosts, and no other. */
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer, request as forward } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { generate } from 'selfsigned';
import { CLIENT_IDS } from '@dsh-tack/stand-ins/copilot';
import { afterTest, scratchFolder } from '@dsh-tack/testkit';
import { startCopilotHost } from '../copilot-host.ts';

const DOMAIN = 'acme.ghe.com';
const [REST, COPILOT] = [`api.${DOMAIN}`, `copilot-api.${DOMAIN}`];
const SERVERS = { [DOMAIN]: 'login', [REST]: 'rest', [COPILOT]: 'enterprise' };

let rig;
const tunnels = new Set();
const seen = new Set();

beforeAll(async () => {
  const { cert, private: key } = await generate([{ name: 'commonName', value: DOMAIN }], {
    algorithm: 'sha256',
    extensions: [
      { name: 'basicConstraints', cA: true },
      { name: 'subjectAltName', altNames: Object.keys(SERVERS).map((value) => ({ type: 2, value })) },
    ],
  });
  const roots = join(await scratchFolder(), 'roots.pem');
  await writeFile(roots, cert);

  const company = createTlsServer({ cert, key }, (request, response) => {
    const { method, headers, url } = request;
    seen.add(headers.host + url);
    const relay = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    const onward = forward(rig.copilot.servers[SERVERS[headers.host]].url + url, { method, headers }, relay);
    request.pipe(onward.on('error', () => response.destroy()));
  });
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.add(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    company.emit('connection', socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => proxy.close());

  rig = await startCopilotHost({
    token: null,
    account: { plan: 'enterprise' },
    env: { NODE_EXTRA_CA_CERTS: roots },
    config: {
      loginBaseUrl: undefined,
      githubApiBaseUrl: undefined,
      apiBaseUrl: undefined,
      proxyUrl: `http://127.0.0.1:${proxy.address().port}`,
      scope: 'read:user copilot',
    },
  });
  rig.copilot.world.hosts.enterprise = `https://${COPILOT}`;
});

test.each([
  ['sent as it is', CLIENT_IDS.oauthApp, true, false],
  ['exchanged', CLIENT_IDS.editor, true, true],
  ['exchanged for one that names no host', CLIENT_IDS.editor, false, true],
])('a token that is %s goes only to the company’s hosts', async (_mode, clientId, namesHost, isExchanged) => {
  seen.clear();
  rig.copilot.rest.namesHost = namesHost;
  expect((await rig.signIn(clientId, `https://${DOMAIN}/`)).name).toBe(`demo-user@${DOMAIN}`);
  const session = await rig.session();
  expect((await session.ask('Go')).text).toBe('OK');
  await rig.titled(session);

  expect(rig.copilot.login.lastScope).toBe('read:user copilot');
  expect([...seen]).toEqual(
    expect.arrayContaining([`${DOMAIN}/login/device/code`, `${REST}/user`, `${COPILOT}/chat/completions`]),
  );
  expect(seen.has(`${REST}/copilot_internal/v2/token`)).toBe(isExchanged);
  expect(tunnels).toEqual(new Set(Object.keys(SERVERS).map((host) => `${host}:443`)));
});
