import { beforeAll, expect, test } from '@jest/globals';
import { secretScanning } from '../../src/security/secret-scanning.ts';
import {
  OUTSIDER_TOKEN,
  READ_ONLY_TOKEN,
  runTool,
  SITE,
  startGitHub,
  useSettings,
  useToken,
} from '../companion.ts';
import { readAll, sparseText, startWithToolset } from '../toolset.ts';

const KINDS = ['code', 'quality', 'dependabot', 'secret'];
const LEAKED = 'leaked-value-0123456789';
const LONG = 'Escape the value first.\n'.repeat(1000);
const location = { path: 'src/db.ts', start_line: 7 };
const lodash = { package: { ecosystem: 'npm', name: 'lodash' }, vulnerable_version_range: '< 4.17.21' };
const ADVISORY = {
  ghsa_id: 'GHSA-35jh-r3h4-6jhm',
  cve_id: 'CVE-2021-23337',
  summary: 'Injection',
  severity: 'high',
};
const SECRET = {
  ...{ secret: LEAKED, resolution_comment: `Revoked ${LEAKED}`, metadata: [{ key: 'token', value: LEAKED }] },
  ...{ secret_type_display_name: 'Stripe key', validity: 'active' },
  first_location_detected: { ...location, commit_sha: 'abcdef0123' },
};
const crowd = (alert, state) => [...Array(35).fill(alert), { ...alert, state }];

let github, host;
const list = (kind, args = {}) => runTool(host, 'github_list_alerts', { ...SITE, kind, ...args });

beforeAll(async () => {
  const rule = {
    description: 'SQL injection',
    severity: 'error',
    security_severity_level: 'high',
    help: LONG,
  };
  const vulnerable = {
    security_advisory: ADVISORY,
    security_vulnerability: { ...lodash, severity: 'high', first_patched_version: { identifier: '4.17.21' } },
  };
  const global = {
    ...ADVISORY,
    description: LONG,
    vulnerabilities: [{ ...lodash, first_patched_version: '4.17.21' }],
  };
  github = await startGitHub(
    {
      'acme/site': {
        alerts: {
          'code-scanning': crowd({ rule, most_recent_instance: { location } }, 'fixed'),
          'code-quality': crowd({ rule: { title: 'Unused', severity: 'note' }, location }, 'dismissed'),
          dependabot: crowd(vulnerable, 'auto_dismissed'),
          'secret-scanning': crowd(SECRET, 'resolved'),
        },
        advisories: [{ ...ADVISORY, ghsa_id: 'GHSA-2222-3333-4444', state: 'draft' }],
      },
      'acme/clean': {
        alerts: { 'code-scanning': [], 'code-quality': [], dependabot: [], 'secret-scanning': [] },
      },
      'acme/off': {},
    },
    { advisories: [global, { ghsa_id: 'GHSA-5555-6666-7777', cve_id: 'CVE-2026-1000', type: 'unreviewed' }] },
  );
  host = await startWithToolset(github, 'enableSecurityTools');
});

test.each([
  ['code', '#35 SQL injection (high, src/db.ts:7)'],
  ['quality', '#35 Unused (note, src/db.ts:7)'],
  ['dependabot', '#35 Injection (high, npm lodash < 4.17.21, fixed in 4.17.21)'],
  ['secret', '#35 Stripe key (active, src/db.ts:7 at abcdef0)'],
])('%s alerts are listed to their end, and read singly', async (kind, line) => {
  const parts = await readAll(host, 'github_list_alerts', { ...SITE, kind });
  expect(parts[0].text).toContain(line);
  expect(new Set(parts.flatMap(({ value }) => value.items.map(({ number }) => number))).size).toBe(35);
  expect((await list(kind, { closed: true })).value.items).toMatchObject([{ number: 36 }]);
  const single = await readAll(host, 'github_get_alert', { ...SITE, kind, number: 35 });
  expect(single[0].text).toContain(line);
  expect(JSON.stringify([parts, single])).not.toContain(LEAKED);
});

test('a secret is not asked for, and is dropped if a server sends it anyway', async () => {
  github.requests.length = 0;
  await list('secret');
  await runTool(host, 'github_get_alert', { ...SITE, kind: 'secret', number: 1 });
  expect(github.requests.filter(({ path }) => path.includes('hide_secret=true'))).toHaveLength(2);

  const rest = async (route) => ({ headers: {}, data: route.endsWith('}') ? SECRET : [SECRET] });
  const results = [
    await secretScanning.list(SITE, {}, {}, { rest }),
    await secretScanning.read(SITE, 1, { rest }),
  ];
  expect(JSON.stringify(results)).toContain('Stripe key');
  expect(JSON.stringify(results)).not.toContain(LEAKED);
});

test.each(KINDS)('%s: none, not enabled and not permitted are three answers', async (kind) => {
  expect((await list(kind, { repo: 'clean' })).text).toMatch(/: none$/);
  expect((await list(kind, { repo: 'off' })).value).toMatchObject({ ok: false, code: 'not_enabled' });
  for (const [token, cause] of [
    [READ_ONLY_TOKEN, /Give the token \w+=read/],
    [OUTSIDER_TOKEN, /takes .*scope/],
  ]) {
    await useToken(host, token);
    const { text, value } = await list(kind);
    expect(text).toMatch(cause);
    expect(text).toMatch(/^Failed.*does not mean that there are none/);
    expect(value.code).toBeUndefined();
  }
});

test('global advisories are searched and read without a token, by any spelling of an id', async () => {
  await useToken(host, undefined);
  expect(
    (await runTool(host, 'github_list_advisories', { affects: 'lodash@4.0.0', ecosystem: 'NPM' })).text,
  ).toMatch(
    /GHSA-35jh-r3h4-6jhm Injection \(high, CVE-2021-23337, .*\) npm lodash < 4.17.21, fixed in 4.17.21/,
  );
  for (const id of ['https://github.com/advisories/ghsa-35JH-r3h4-6jhm', 'cve-2021-23337']) {
    const parts = await readAll(host, 'github_get_advisory', { id });
    expect(
      parts
        .map(({ value }) => value.text)
        .join('')
        .endsWith(LONG),
    ).toBe(true);
  }
  expect((await runTool(host, 'github_get_advisory', { id: 'CVE-2026-1000' })).text).toContain(
    'GHSA-5555-6666-7777',
  );
  expect((await runTool(host, 'github_get_advisory', { id: 'CVE-2026-9999' })).value.status).toBe(404);
});

test("G11: a repository's own advisories include drafts, and keep to the allowlist", async () => {
  const draft = { repo: 'acme/site', id: 'GHSA-2222-3333-4444' };
  expect((await runTool(host, 'github_list_advisories', { repo: 'acme/site' })).text).toContain(
    '(high, draft',
  );
  expect((await runTool(host, 'github_get_advisory', draft)).text).toMatch(
    /^Advisory GHSA-2222-3333-4444, draft/,
  );
  expect((await runTool(host, 'github_list_advisories', { repo: 'site' })).text).toContain('owner/name');
  await useSettings(host, { allowedRepositories: ['acme/clean'] });
  expect((await runTool(host, 'github_get_advisory', draft)).value.code).toBe('repository_not_allowed');
});

test('sparse replies leave no hole in the text', async () => {
  const text = await sparseText(github, host, [
    ...KINDS.map((kind) => ['github_list_alerts', { ...SITE, kind }]),
    ...KINDS.map((kind) => ['github_get_alert', { ...SITE, kind, number: 1 }]),
    ['github_list_advisories', {}],
    ['github_list_advisories', SITE],
    ['github_get_advisory', { id: ADVISORY.ghsa_id }],
  ]);
  expect(text).not.toMatch(/undefined|null|NaN/);
});
