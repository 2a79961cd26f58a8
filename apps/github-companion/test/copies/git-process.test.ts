import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { Secret } from '@dsh-tack/credentials';
import { afterTest, scratchFolder } from '@dsh-tack/testkit';
import { gitEnvironment } from '../../src/copies/clone/environment.ts';
import { explainFailure } from '../../src/copies/clone/failure.ts';

const url = new URL('https://git.example/acme/site.git');
const environment = (connection) => ({
  PATH: process.env.PATH,
  ...gitEnvironment({ url, authorization: 'Basic abc', proxyUrl: '', ...connection }, {}),
});

test('git gives the header to the repository, and to no other address', () => {
  const headerFor = (address) =>
    execFileSync('git', ['config', '--get-urlmatch', 'http', address], {
      env: environment({}),
      encoding: 'utf8',
    });
  expect(headerFor(url.href)).toContain('Authorization: Basic abc');
  for (const other of [
    'https://other.example/acme/site.git',
    'http://git.example/acme/site.git',
    'https://git.example/acme/vault.git',
  ])
    expect(headerFor(other)).not.toContain('Authorization');
});

test('git tunnels through proxyUrl, which does not see the header', async () => {
  const seen = [];
  const proxy = createServer().on('connect', (request, socket) => {
    seen.push([request.url, request.headers.authorization]);
    socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => void proxy.close());
  const port = proxy.address().port;
  const own = new URL(`https://127.0.0.1:${port}/acme/site.git`);
  const env = environment({ url: own, proxyUrl: `http://127.0.0.1:${port}` });
  await expect(
    promisify(execFile)('git', ['clone', own.href], { cwd: await scratchFolder(), env }),
  ).rejects.toThrow('502');
  expect(seen).toEqual([[own.host, undefined]]);
});

test("git's words are scrubbed, bounded and marked", () => {
  const secret = new Secret('eC1hY2Nlc3MtdG9rZW46c2VjcmV0');
  const complaint = `remote: Basic ${secret.reveal()} ${'x'.repeat(9000)}\nfatal: The requested URL returned error: 403`;
  const { status, message } = explainFailure(
    complaint,
    { full_name: 'acme/site', default_branch: 'main' },
    undefined,
  );
  expect(status).toBe(403);
  expect(message).toContain('<untrusted>\nremote: Basic [redacted] x');
  expect(message.length).toBeLessThan(2000);
});
