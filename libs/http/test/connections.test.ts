import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { execaNode } from 'execa';
import { generate } from 'selfsigned';
import { afterTest, scratchFolder } from '@dsh-tack/testkit';

let secureUrl, plainUrl, proxyUrl, rootsFile;
let proxied = [];

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => server.close());
  return server.address().port;
}

beforeAll(async () => {
  const { cert, private: key } = await generate([{ name: 'commonName', value: '127.0.0.1' }], {
    algorithm: 'sha256',
    extensions: [
      { name: 'basicConstraints', cA: true },
      { name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] },
    ],
  });
  rootsFile = join(await scratchFolder(), 'roots.pem');
  await writeFile(rootsFile, cert);

  const greet = (_, response) => response.end('hello');
  const securePort = await listen(createTlsServer({ cert, key }, greet));
  secureUrl = `https://127.0.0.1:${securePort}`;
  plainUrl = `http://127.0.0.1:${await listen(createServer(greet))}`;

  const proxy = createServer((request, response) => {
    proxied.push(request.url);
    response.end('from the proxy');
  }).on('connect', (request, socket) => {
    proxied.push(request.url);
    const upstream = connect(securePort, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    socket.pipe(upstream).pipe(socket);
    for (const end of [socket, upstream]) end.on('error', () => undefined);
  });
  proxyUrl = `http://127.0.0.1:${await listen(proxy)}`;
});

beforeEach(() => void (proxied = []));

async function fetchOnce(env, ...args) {
  const script = fileURLToPath(new URL('fixtures/fetch-once.ts', import.meta.url));
  const { stdout } = await execaNode(script, args, { env, extendEnv: false, nodeOptions: [], ipc: false });
  const { outcome, globalsKept } = JSON.parse(stdout);
  expect(globalsKept).toBe(true);
  return outcome;
}

// OpenSSL's variable is how a test adds to the system's roots, and only Linux keeps them there.
const linuxTest = process.platform === 'linux' ? test : test.skip;

linuxTest("a certificate from the system's roots is trusted, and no global dispatcher changes", async () => {
  expect(await fetchOnce({ SSL_CERT_FILE: rootsFile }, secureUrl)).toBe('hello');
});

test('a certificate from NODE_EXTRA_CA_CERTS is trusted', async () => {
  expect(await fetchOnce({ NODE_EXTRA_CA_CERTS: rootsFile }, secureUrl)).toBe('hello');
});

test('any other certificate is refused before anything is sent', async () => {
  expect(await fetchOnce({}, secureUrl)).toMatch(/^unreachable: .*self.signed/);
});

linuxTest.each(['HTTPS_PROXY', 'https_proxy'])("%s is used, with the system's roots", async (variable) => {
  expect(await fetchOnce({ SSL_CERT_FILE: rootsFile, [variable]: proxyUrl }, secureUrl)).toBe('hello');
  expect(proxied).toEqual([new URL(secureUrl).host]);
});

test('a proxy written without its scheme is used', async () => {
  const env = { NODE_EXTRA_CA_CERTS: rootsFile, HTTPS_PROXY: new URL(proxyUrl).host };
  expect(await fetchOnce(env, secureUrl)).toBe('hello');
  expect(proxied).toHaveLength(1);
});

test('an empty lower-case variable does not hide the upper-case one', async () => {
  const env = { NODE_EXTRA_CA_CERTS: rootsFile, https_proxy: '', HTTPS_PROXY: proxyUrl };
  expect(await fetchOnce(env, secureUrl)).toBe('hello');
  expect(proxied).toHaveLength(1);
  expect(await fetchOnce({ ...env, no_proxy: '', NO_PROXY: '127.0.0.1' }, secureUrl)).toBe('hello');
  expect(proxied).toHaveLength(1);
});

test('NO_PROXY exempts a host', async () => {
  const env = {
    NODE_EXTRA_CA_CERTS: rootsFile,
    HTTPS_PROXY: proxyUrl,
    NO_PROXY: 'intranet.example, 127.0.0.1',
  };
  expect(await fetchOnce(env, secureUrl)).toBe('hello');
  expect(proxied).toEqual([]);
});

test('a configured proxy wins over the environment', async () => {
  expect(
    await fetchOnce({ NODE_EXTRA_CA_CERTS: rootsFile, HTTPS_PROXY: plainUrl }, secureUrl, proxyUrl),
  ).toBe('hello');
  expect(proxied).toHaveLength(1);
});

test('unencrypted loopback traffic never goes to a proxy', async () => {
  expect(await fetchOnce({ HTTP_PROXY: proxyUrl }, plainUrl, proxyUrl)).toBe('hello');
  expect(proxied).toEqual([]);
});
