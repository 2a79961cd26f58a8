/** Secret scanning alerts. The secret is not asked for, and no field that people type, where it may be pasted, is copied. */
import type { Schemas } from '../api/schemas.ts';
import { restPage } from '../results/paging.ts';
import { joined, lines, shortSha } from '../results/text.ts';
import { placeOf, stateWith, type Alert, type Scanner } from './alert.ts';

const MAX_LOCATIONS = 100;

type Found = Pick<
  Schemas['secret-scanning-alert'],
  | 'number'
  | 'state'
  | 'resolution'
  | 'validity'
  | 'publicly_leaked'
  | 'secret_type'
  | 'secret_type_display_name'
  | 'first_location_detected'
>;

export const secretScanning: Scanner = {
  name: 'secret scanning',
  access:
    'an administrator\'s token with the scope security_events, or the permission "Secret scanning alerts"',

  async list(repository, { state }, { page, per_page, after }, { rest }) {
    const { data, headers } = await rest('GET /repos/{owner}/{repo}/secret-scanning/alerts', {
      ...{ ...repository, per_page, hide_secret: true },
      ...(after === undefined ? { page } : { after }),
      state: state === 'open' ? state : 'resolved',
    });
    return restPage(headers, data.map(alertOf));
  },

  async read(repository, alert_number, { rest }) {
    const address = { ...repository, alert_number };
    const { data } = await rest('GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}', {
      ...address,
      hide_secret: true,
    });
    const locations = await rest(
      'GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}/locations',
      {
        ...address,
        per_page: MAX_LOCATIONS,
      },
    );
    const { rows, next } = restPage(locations.headers, locations.data);
    const details = lines(
      data.push_protection_bypassed && 'Push protection was bypassed.',
      ...rows.map(({ type, details: place }) => joined(' ', 'Found in', type, whereIs(place))),
      next && `It is in more places than these ${MAX_LOCATIONS}.`,
    );
    return { alert: alertOf(data), details };
  },
};

function alertOf(alert: Found): Alert {
  return {
    number: alert.number,
    state: stateWith(alert.state, alert.resolution),
    severity: joined(
      ', ',
      alert.validity !== 'unknown' && alert.validity,
      alert.publicly_leaked && 'publicly leaked',
    ),
    title: alert.secret_type_display_name ?? alert.secret_type ?? '',
    place: whereIs(alert.first_location_detected),
  };
}

/** A place outside the code is given as one URL, under a key that depends on its kind. */
function whereIs(location: Found['first_location_detected']): string {
  if (!location) return '';
  return 'path' in location
    ? `${placeOf(location)} at ${shortSha(location.commit_sha)}`
    : (Object.values(location)[0] ?? '');
}
