/** Security alerts and advisories. */
import { openRepository, requireUser } from '../access.ts';
import { Refused, type Call, type Reply, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import { canPush } from '../world.ts';
import type { Finding, Scanner } from './state.ts';

const SCANNERS: Readonly<Record<Scanner, { permission: string; whenOff: readonly [number, string] }>> = {
  'code-scanning': { permission: 'security_events', whenOff: [404, 'no analysis found'] },
  'code-quality': {
    permission: 'code_quality',
    whenOff: [403, 'Code quality is not enabled for this repository.'],
  },
  dependabot: {
    permission: 'vulnerability_alerts',
    whenOff: [403, 'Dependabot alerts are disabled for this repository.'],
  },
  'secret-scanning': {
    permission: 'secret_scanning_alerts',
    whenOff: [404, 'Secret scanning is disabled on this repository.'],
  },
};

const BELOW = 'GET /repos/{owner}/{repo}';

export const securityRoutes: Routes = {
  [`${BELOW}/code-scanning/alerts`]: (call) =>
    paged(call, undefined, inState(call, 'code-scanning'), (each) => each),
  [`${BELOW}/code-quality/findings`]: (call) => byCursor(call, inState(call, 'code-quality')),
  [`${BELOW}/dependabot/alerts`]: (call) => byCursor(call, inState(call, 'dependabot')),
  [`${BELOW}/secret-scanning/alerts`]: (call) =>
    paged(call, undefined, inState(call, 'secret-scanning'), (each) => each),
  [`${BELOW}/code-scanning/alerts/{alert_number}`]: (call) => ({
    status: 200,
    body: numbered(call, 'code-scanning'),
  }),
  [`${BELOW}/code-quality/findings/{finding_number}`]: (call) => ({
    status: 200,
    body: numbered(call, 'code-quality'),
  }),
  [`${BELOW}/dependabot/alerts/{alert_number}`]: (call) => ({
    status: 200,
    body: numbered(call, 'dependabot'),
  }),
  [`${BELOW}/secret-scanning/alerts/{alert_number}`]: (call) => ({
    status: 200,
    body: numbered(call, 'secret-scanning'),
  }),
  [`${BELOW}/secret-scanning/alerts/{alert_number}/locations`]: (call) => ({
    status: 200,
    body: [{ type: 'commit', details: numbered(call, 'secret-scanning').first_location_detected }],
  }),

  [`${BELOW}/security-advisories`]: (call) => byCursor(call, advisoriesOf(call)),
  [`${BELOW}/security-advisories/{ghsa_id}`]: (call) => withId(call, advisoriesOf(call)),
  'GET /advisories/{ghsa_id}': (call) => withId(call, call.world.seed.advisories ?? []),
  'GET /advisories'(call) {
    const { type = 'reviewed', cve_id, affects, ecosystem } = Object.fromEntries(call.url.searchParams);
    const matching = (call.world.seed.advisories ?? []).filter((advisory) => {
      const packages = ((advisory.vulnerabilities ?? []) as { package: Record<string, string> }[]).map(
        (each) => each.package,
      );
      return (
        (advisory.type ?? 'reviewed') === type &&
        (cve_id === undefined || advisory.cve_id === cve_id) &&
        (ecosystem === undefined || packages.some((each) => each.ecosystem === ecosystem)) &&
        (affects === undefined || packages.some(({ name }) => name === affects.replace(/(?<=.)@.*/, '')))
      );
    });
    return byCursor(call, matching);
  },
};

/** Alerts are never public, whatever the repository is. */
function alertsOf(call: Call, scanner: Scanner): Finding[] {
  const login = requireUser(call);
  const { permission, whenOff } = SCANNERS[scanner];
  const repository = openRepository(call, permission);
  if (call.caller?.permissions && !call.caller.permissions[permission]) {
    const headers = { 'x-accepted-github-permissions': `${permission}=read` };
    throw new Refused(403, 'Resource not accessible by personal access token', { headers });
  }
  if (!canPush(repository, login))
    throw scanner === 'secret-scanning'
      ? new Refused(404, 'Not Found')
      : new Refused(403, 'You are not authorized to perform this operation.');

  const alerts = repository.seed.alerts?.[scanner];
  if (alerts === undefined) throw new Refused(...whenOff);
  const hidden = call.url.searchParams.get('hide_secret') === 'true' && { secret: undefined };
  return alerts.map((alert, index) => ({ number: index + 1, state: 'open', ...alert, ...hidden }));
}

function inState(call: Call, scanner: Scanner): Finding[] {
  const states = call.url.searchParams.get('state')?.split(',');
  return alertsOf(call, scanner)
    .filter(({ state }) => states?.includes(state as string) ?? true)
    .reverse();
}

function numbered(call: Call, scanner: Scanner): Finding {
  const alert = alertsOf(call, scanner)[
    Number(call.parameters.alert_number ?? call.parameters.finding_number) - 1
  ];
  if (alert === undefined) throw new Refused(404, 'Not Found');
  return alert;
}

function advisoriesOf(call: Call): Finding[] {
  const repository = openRepository(call, 'repository_advisories');
  const isMember = canPush(repository, call.caller?.login);
  return (repository.seed.advisories ?? []).filter(({ state }) => isMember || state === 'published');
}

function withId({ parameters }: Call, advisories: readonly Finding[]): Reply {
  const body = advisories.find(({ ghsa_id }) => ghsa_id === parameters.ghsa_id);
  if (body === undefined) throw new Refused(404, 'Not Found');
  return { status: 200, body };
}

function byCursor({ url, world }: Call, items: readonly Finding[]): Reply {
  const query = new URLSearchParams(url.search);
  const start = Number(atob(query.get('after') ?? ''));
  const end = start + Number(query.get('per_page') ?? 30);
  query.set('after', btoa(String(end)));
  const link = `<${world.urls.api}${url.pathname}?${query.toString()}>; rel="next"`;
  return { status: 200, headers: end < items.length ? { link } : {}, body: items.slice(start, end) };
}
