/** Dependabot alerts. */
import type { Schemas } from '../api/schemas.ts';
import { byCursor, restPage } from '../results/paging.ts';
import { joined, lines } from '../results/text.ts';
import { stateWith, type Alert, type Scanner } from './alert.ts';

export const dependabot: Scanner = {
  name: 'Dependabot',
  access: 'the scope security_events, or the permission "Dependabot alerts"',

  async list(repository, { state }, paging, { rest }) {
    const { data, headers } = await rest('GET /repos/{owner}/{repo}/dependabot/alerts', {
      ...{ ...repository, ...byCursor(paging) },
      state: state === 'open' ? state : 'auto_dismissed,dismissed,fixed',
    });
    return restPage(headers, data.map(alertOf));
  },

  async read(repository, alert_number, { rest }) {
    const { data } = await rest('GET /repos/{owner}/{repo}/dependabot/alerts/{alert_number}', {
      ...repository,
      alert_number,
    });
    const { security_advisory: advisory, dependency } = data;
    const details = lines(
      joined(', ', advisory.ghsa_id, advisory.cve_id, dependency.scope, dependency.relationship),
      data.dismissed_comment && `Dismissed with: ${data.dismissed_comment}`,
      advisory.description,
    );
    return { alert: alertOf(data), details };
  },
};

function alertOf(alert: Schemas['dependabot-alert']): Alert {
  const {
    package: affected,
    severity,
    vulnerable_version_range,
    first_patched_version,
  } = alert.security_vulnerability;
  return {
    number: alert.number,
    state: stateWith(alert.state, alert.dismissed_reason),
    severity,
    title: alert.security_advisory.summary,
    place: joined(
      ', ',
      `${affected.ecosystem} ${affected.name} ${vulnerable_version_range}`,
      first_patched_version ? `fixed in ${first_patched_version.identifier}` : 'no fix',
      alert.dependency.manifest_path,
    ),
  };
}
