/** Code scanning alerts. */
import type { Schemas } from '../api/schemas.ts';
import { restPage } from '../results/paging.ts';
import { joined, lines } from '../results/text.ts';
import { placeOf, stateWith, type Alert, type Scanner } from './alert.ts';

export const codeScanning: Scanner = {
  name: 'code scanning',
  access: 'the scope security_events, or the permission "Code scanning alerts"',

  async list(repository, { state, ref }, { page, per_page }, { rest }) {
    const { data, headers } = await rest('GET /repos/{owner}/{repo}/code-scanning/alerts', {
      ...{ ...repository, page, per_page },
      ...(state === 'open' && { state }),
      ...(ref !== undefined && { ref }),
    });
    return restPage(headers, data.filter((alert) => state === 'open' || alert.state !== 'open').map(alertOf));
  },

  async read(repository, alert_number, { rest }) {
    const { data } = await rest('GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}', {
      ...repository,
      alert_number,
    });
    const { rule, tool, most_recent_instance: instance } = data;
    const details = lines(
      joined(', ', tool.name, rule.id, instance.ref, instance.commit_sha),
      instance.message?.text,
      data.dismissed_comment && `Dismissed with: ${data.dismissed_comment}`,
      rule.help ?? rule.full_description,
    );
    return { alert: alertOf(data), details };
  },
};

type Found = Pick<
  Schemas['code-scanning-alert-items'],
  'number' | 'state' | 'dismissed_reason' | 'rule' | 'most_recent_instance'
>;

function alertOf({ number, state, dismissed_reason, rule, most_recent_instance }: Found): Alert {
  return {
    number,
    state: stateWith(state, dismissed_reason),
    severity: rule.security_severity_level ?? rule.severity ?? undefined,
    title: rule.description ?? rule.id ?? '',
    place: placeOf(most_recent_instance.location),
  };
}
