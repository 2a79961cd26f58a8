/** What the examination of one account means. A cause is named once, at the first check that it breaks. */
import { ModelFailure } from '@dsh-tack/host';
import type { CopilotModel } from '../models/model.ts';
import type { Finding, Section } from './contract.ts';
import type { Examination } from './examine.ts';
import { quotaFinding } from './quota-finding.ts';
import type { Words } from './words.ts';

const HOST_FAULTS = new Set(['TRANSPORT', 'TIMEOUT', 'SERVER', 'COPILOT_WRONG_HOST', 'INVALID_RESPONSE']);

export function accountSection(
  { account, profile, quota, route, models }: Examination,
  words: Words,
): Section {
  const { checks } = words;
  const findings: Finding[] = [];
  const pass = (check: string, detail: string): number => findings.push({ check, verdict: 'ok', detail });
  const fail = (check: string, { message: detail }: ModelFailure): void => {
    if (!findings.some((found) => found.detail === detail))
      findings.push({ check, verdict: 'error', detail });
  };

  if (profile instanceof ModelFailure) fail(checks.signIn, profile);
  else {
    pass(checks.signIn, words.signedIn(profile.login, account.addresses.domain));
    pass(checks.plan, profile.plan ?? words.notReported);
  }
  if (quota instanceof ModelFailure) fail(checks.quota, quota);
  else findings.push(quotaFinding(quota, words));

  if (route instanceof ModelFailure) fail(checks.host, route);
  else if (models instanceof ModelFailure && HOST_FAULTS.has(models.code)) fail(checks.host, models);
  else pass(checks.host, words.route(new URL(route.baseUrl).host, route.exchanged));

  if (models instanceof ModelFailure) fail(checks.models, models);
  else findings.push(modelsFinding(models, words));
  return { title: account.name ?? words.unnamed, findings };
}

function modelsFinding(models: readonly CopilotModel[], words: Words): Finding {
  const offered = models.filter(({ hidden, unverified }) => hidden === undefined && !unverified).length;
  const hidden = [...Map.groupBy(models, (model) => model.hidden)].flatMap(([reason, alike]) =>
    reason === undefined ? [] : words.hidden(reason, alike.map(({ id }) => id).join(', ')),
  );
  return {
    check: words.checks.models,
    verdict: offered > 0 ? 'ok' : 'error',
    detail: [offered > 0 ? words.offered(offered) : words.noneOffered, ...hidden].join(' '),
  };
}
