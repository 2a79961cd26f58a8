import { expect, test } from '@jest/globals';
import { HttpClient } from '@dsh-tack/http';
import { CLIENT_IDS } from '@dsh-tack/stand-ins/copilot';
import { sendJson, serveOnLoopback } from '@dsh-tack/stand-ins/server';
import { afterTest } from '@dsh-tack/testkit';
import { awaitApproval, startDeviceFlow } from '../../src/sign-in/device-flow.ts';
import { clientIdField, domainField } from '../../src/sign-in/fields.ts';
import { startStandIn } from '../copilot-host.ts';

function flowAt(loginUrl, clientId = CLIENT_IDS.editor) {
  const http = new HttpClient();
  afterTest(() => http.close());
  const stop = new AbortController();
  return { http, loginUrl, clientId, signal: stop.signal, stop };
}

/** `run` polls on a clock that only the waits move. `onWait` gets the number of the wait. */
async function begin() {
  const copilot = await startStandIn();
  let now = 0;
  copilot.world.now = () => now;
  const flow = flowAt(copilot.servers.login.url);
  const code = await startDeviceFlow(flow, 'read:user');
  const waits = [];
  const run = (onWait, clockRate = 1) =>
    awaitApproval(flow, code, async (milliseconds) => {
      now += milliseconds / clockRate;
      await onWait(waits.push(milliseconds));
    });
  return { copilot, flow, code, waits, run, decide: (as) => copilot.login.decide(code.user_code, as) };
}

test('C1: timers that run 7% fast are never early', async () => {
  const { run, decide, waits } = await begin();
  const grant = await run((count) => count === 4 && decide(), 1.07);
  expect(grant.token.reveal()).toMatch(/^ghu_/);
  expect(waits).toEqual(Array(4).fill(5500));
});

test.each([1.2, 1.5, 2])(
  "C1: timers %d times as fast adopt the server's interval and sign in",
  async (rate) => {
    const { copilot, run, decide, waits } = await begin();
    copilot.login.slowDownSeconds = 10;
    await run((count) => count === 2 && decide(), rate);
    expect(waits[1]).toBeGreaterThan(15_000);
    expect(waits.length).toBeLessThan(8);
  },
);

test('C1: cancelling ends the wait at once, with no poll', async () => {
  const { copilot, flow, code } = await begin();
  const approval = awaitApproval(flow, code);
  flow.stop.abort();
  await expect(approval).rejects.toMatchObject({ name: 'AbortError' });
  expect(copilot.world.traffic).toEqual(['POST /login/device/code']);
});

test('polling outlasts a network failure, and slows down for it', async () => {
  const { copilot, run, decide, waits } = await begin();
  decide();
  const { close, reopen } = copilot.servers.login;
  const grant = await run((count) => [close, undefined, reopen][count - 1]?.());
  expect(grant.token.reveal()).toMatch(/^ghu_/);
  expect(waits).toEqual([5500, 11_000, 22_000]);
});

test('a poll waits as long as a 429 asks, and gives its reason if that outlasts the code', async () => {
  const { code } = await begin();
  const [delays, waits] = [['100', '3600'], []];
  const server = await serveOnLoopback((_request, response) =>
    response.writeHead(429, { 'retry-after': delays.shift() }).end(),
  );
  afterTest(server.close);
  const approval = awaitApproval(flowAt(server.url), code, async (ms) => waits.push(Math.round(ms)));
  await expect(approval).rejects.toThrow('Try again in 60 minutes');
  expect(waits).toEqual([5500, 110_000]);
});

test('a denial and an expired code each end the sign-in with their own reason', async () => {
  const denied = await begin();
  await expect(denied.run(() => denied.decide('denied'))).rejects.toMatchObject({ code: 'denied' });
  await expect((await begin()).run(() => undefined)).rejects.toMatchObject({ code: 'code-expired' });
});

test.each([
  ['Ov23liNobodyKnowsMe1', 'unknown-client'],
  [CLIENT_IDS.withoutDeviceFlow, 'device-flow-disabled'],
])('the client id %s is refused as %s', async (clientId, code) => {
  const flow = flowAt((await startStandIn()).servers.login.url, clientId);
  await expect(startDeviceFlow(flow, '')).rejects.toMatchObject({
    code,
    message: expect.stringContaining('client ID'),
  });
});

test('an address that is no web page never reaches the page', async () => {
  const reply = { device_code: 'code', user_code: 'AAAA-AAAA', verification_uri: 'javascript:void 0' };
  const server = await serveOnLoopback((_request, response) => sendJson(response, 200, reply));
  afterTest(server.close);
  await expect(startDeviceFlow(flowAt(server.url), '')).rejects.toThrow('no device code');
});

test.each([
  [' GitHub.com ', 'github.com'],
  ['https://www.github.com/settings', 'github.com'],
  ['https://Acme.ghe.com/', 'acme.ghe.com'],
  ['', undefined],
  ['ghe.com', undefined],
  ['github.com.example', undefined],
  ['github.com@other.example', undefined],
  ['other.example/.ghe.com', undefined],
])('the address %j is read as %s', (typed, domain) => {
  expect(domainField.safeParse(typed).data).toBe(domain);
});

test('a client secret or a token is no client id', () => {
  expect(clientIdField.parse(` ${CLIENT_IDS.editor}\n`)).toBe(CLIENT_IDS.editor);
  for (const text of ['ab'.repeat(20), `gho_${'a'.repeat(20)}`])
    expect(clientIdField.safeParse(text).success).toBe(false);
});
