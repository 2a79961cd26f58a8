import { expect, test } from '@jest/globals';
import { encode } from 'uqr';
import { HttpClient } from '@dsh-tack/http';
import { afterTest } from '@dsh-tack/testkit';
import { logIn } from '../../../src/platforms/weixin/qr-login.ts';
import { failNext, OWNER, signal, startWeixin } from './connection.ts';

async function begin(...typed) {
  const service = await startWeixin();
  const http = new HttpClient();
  afterTest(() => http.close());
  const steps = logIn({
    binding: { apiBaseUrl: service.url },
    http,
    digits: async () => typed.shift(),
    signal,
  });
  const next = async () => (await steps.next()).value;
  return { service, phone: service.phone, next, first: await next() };
}

test('a scan and a confirmation give the token, the bot and its owner, across a failed poll', async () => {
  const { service, phone, next, first } = await begin();
  expect(first.qr.map((row) => [...row].map((module) => module === '1'))).toEqual(
    encode(first.url, { border: 0 }).data,
  );
  failNext(service, 'get_qrcode_status', 'server-error');
  phone.scan();
  expect(await next()).toEqual({ step: 'confirm' });
  const bot = phone.confirm({ baseUrl: `${service.url}/` });
  const { token, ...grant } = await next();
  expect(token.reveal()).toBe(bot.token);
  expect(grant).toEqual({ accountId: bot.id, owner: OWNER, apiBaseUrl: service.url });
});

test('wrong digits are asked for again', async () => {
  const { phone, next } = await begin('11', '42');
  phone.scan({ digits: '42' });
  expect([await next(), await next(), await next()]).toEqual([
    { step: 'verify', wasWrong: false },
    { step: 'verify', wasWrong: true },
    { step: 'confirm' },
  ]);
});

test('a blocked or expired code is replaced, and the third ends the login', async () => {
  const { phone, next, first } = await begin('1', '2', '3');
  phone.scan({ digits: '42' });
  for (let tries = 0; tries < 3; tries += 1) await next();
  const second = await next();
  expect(second.step).toBe('scan');
  expect(second.url).not.toBe(first.url);
  phone.expire();
  await next();
  phone.expire();
  expect(await next()).toMatchObject({ step: 'failed', cause: 'expired' });
  expect(phone.codesIssued).toBe(3);
});

test('a bot that is bound already gives no token', async () => {
  const { phone, next } = await begin();
  phone.scanAsBoundAlready();
  expect(await next()).toMatchObject({ step: 'failed', cause: 'already-bound' });
});

test('a redirect within the service is followed', async () => {
  const { service, phone, next } = await begin();
  phone.scan({ redirectHost: `localhost:${new URL(service.url).port}` });
  const bot = phone.confirm();
  expect(await next()).toMatchObject({ accountId: bot.id });
});

test('a refused redirect ends the login, and a refused base address does not cost the token', async () => {
  const redirected = await begin();
  redirected.phone.scan({ redirectHost: `name@${new URL(redirected.service.url).host}` });
  await expect(redirected.next()).rejects.toThrow('not part of the service');

  const { service, phone, next } = await begin();
  const bot = phone.confirm({ baseUrl: service.url.replace('http', 'ftp') });
  expect(await next()).toMatchObject({ accountId: bot.id, apiBaseUrl: undefined });
});
