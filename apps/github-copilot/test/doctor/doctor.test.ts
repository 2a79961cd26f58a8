import { beforeAll, describe, expect, test } from '@jest/globals';
import { ModelFailure } from '@dsh-tack/host';
import { proxyFinding, tlsFinding } from '../../src/doctor/network-findings.ts';
import { quotaFinding } from '../../src/doctor/quota-finding.ts';
import { wordsIn } from '../../src/doctor/words.ts';
import { startCopilotHost } from '../copilot-host.ts';

test.each([
  ['', {}, 'ok', 'None is set.'],
  ['http://own.example:1', { HTTPS_PROXY: 'other.example' }, 'ok', 'own.example:1, from proxyUrl'],
  [
    '',
    { https_proxy: '', HTTPS_PROXY: 'me:hunter2@gate.example:8080' },
    'ok',
    'gate.example:8080, from HTTPS_PROXY',
  ],
  ['', { HTTPS_PROXY: 'http://me:hunter2@' }, 'error', 'HTTPS_PROXY is no address'],
])('the proxy for %j and %j', (proxyUrl, environment, verdict, words) => {
  const finding = proxyFinding(proxyUrl, environment, wordsIn('en'));
  expect(finding).toMatchObject({ verdict, detail: expect.stringContaining(words) });
  expect(finding.detail).not.toContain('hunter2');
});

test('TLS is called trusted only for hosts that answered while certificates are checked', () => {
  const account = { addresses: { rest: 'https://rest.example' } };
  const route = { baseUrl: 'https://chat.example' };
  const tls = (models, environment = {}) =>
    tlsFinding([{ account, route, profile: {}, models }], environment, wordsIn('en'));
  const broken = (detail) =>
    new ModelFailure({ code: 'TRANSPORT', message: `Could not connect (${detail}).` });

  expect(tls([]).detail).toContain('rest.example, chat.example are trusted');
  expect(tls(broken('ECONNREFUSED')).detail).not.toContain('chat.example');
  expect(tls(broken('self-signed certificate in certificate chain')).detail).toContain('NODE_EXTRA_CA_CERTS');
  expect(tls([], { NODE_TLS_REJECT_UNAUTHORIZED: '0' }).verdict).toBe('error');
});

test.each([
  [{ kind: 'pooled', used: 31 }, 'ok', '31 credits used. The seat draws'],
  [{ kind: 'pooled' }, 'ok', 'Not reported. The seat draws'],
  [{ kind: 'unreported' }, 'warning', 'Not reported.'],
  [
    { kind: 'limited', used: 50, entitlement: 50, percentLeft: 0 },
    'error',
    '50 / 50 credits used. None is left',
  ],
  [
    { kind: 'limited', used: 51, entitlement: 50, percentLeft: 0, overagePermitted: true },
    'warning',
    'overage',
  ],
])('the quota %j', (quota, verdict, words) => {
  const unknowns = { unit: 'credits', used: null, entitlement: null, percentLeft: null, resetsAt: null };
  const detail = expect.stringContaining(words);
  expect(quotaFinding({ ...unknowns, ...quota }, wordsIn('en'))).toMatchObject({ verdict, detail });
});

describe('/copilot-doctor', () => {
  let rig, session;
  beforeAll(async () => {
    rig = await startCopilotHost({
      token: 'ghu',
      account: { plan: 'business' },
      config: { apiBaseUrl: undefined },
    });
    session = await rig.host.newSession();
  });
  const doctor = (line = '/copilot-doctor') =>
    rig.host.evaluate(
      async (ctx, [id, line]) =>
        (await ctx.commands.execute(ctx.agents.get(id), line, [], new AbortController().signal)).result.text,
      [session.id, line],
    );
  const failuresIn = (report) => report.split('\n').filter((line) => line.startsWith('✗'));

  test('reports a healthy account from free requests alone, and shows no token', async () => {
    const report = await doctor();
    expect(report).toMatch(/^Copilot is ready/);
    expect(report).toContain('✓ Sign-in: demo-user on github.com');
    expect(report).toContain('✓ Plan: business');
    expect(report).toContain('✓ Quota: 0 / 1,000,000 credits used. It resets on 2031-03-01.');
    expect(report).toContain(`${new URL(rig.copilot.servers.business.url).host}, with an exchanged token`);
    expect(report).toContain('Hidden (turned off on GitHub): oak-locked');
    expect(new Set(rig.copilot.world.traffic)).toEqual(
      new Set(['GET /copilot_internal/v2/token', 'GET /copilot_internal/user', 'GET /models']),
    );
    for (const token of rig.copilot.world.tokens.keys()) expect(report).not.toContain(token);
    expect(await doctor('/copilot-doctor 中文')).toContain('✓ 套餐: business');
  });

  test('asks afresh, and blames the host when only that is down', async () => {
    await rig.copilot.servers.business.close();
    expect(failuresIn(await doctor())).toEqual([expect.stringContaining('Host: Could not connect')]);
    await rig.copilot.servers.business.reopen();
  });

  test('names a lost seat, and a folder whose account is missing', async () => {
    rig.copilot.account.hasSeat = false;
    await rig.call('settings/save', { edits: [{ path: ['workspaceAccounts', '/srv/a.b'], to: 'gone' }] });
    const report = await doctor();
    expect(report).toMatch(/^Copilot has 2 problems/);
    expect(failuresIn(report)).toEqual([
      expect.stringContaining('/srv/a.b'),
      expect.stringContaining('not licensed'),
    ]);
  });

  test('names a revoked token', async () => {
    rig.copilot.world.tokens.clear();
    expect(await doctor()).toContain('✗ Sign-in: GitHub rejected the token');
  });
});
