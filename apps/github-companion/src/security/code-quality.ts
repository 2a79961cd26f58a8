/** Code quality findings. */
import type { Schemas } from '../api/schemas.ts';
import { byCursor, restPage } from '../results/paging.ts';
import { lines } from '../results/text.ts';
import { placeOf, type Alert, type Scanner } from './alert.ts';

export const codeQuality: Scanner = {
  name: 'code quality',
  access: 'the scope repo, or the permission "Code quality"',

  async list(repository, { state }, paging, { rest }) {
    const { data, headers } = await rest('GET /repos/{owner}/{repo}/code-quality/findings', {
      ...{ ...repository, ...byCursor(paging) },
      state: state === 'open' ? state : 'dismissed',
    });
    return restPage(headers, data.map(alertOf));
  },

  async read(repository, finding_number, { rest }) {
    const { data } = await rest('GET /repos/{owner}/{repo}/code-quality/findings/{finding_number}', {
      ...repository,
      finding_number,
    });
    const { rule, message } = data;
    return { alert: alertOf(data), details: lines(rule.id, message.text, rule.help ?? rule.description) };
  },
};

function alertOf({ number, state, rule, location }: Schemas['code-quality-finding']): Alert {
  return { number, state, severity: rule.severity, title: rule.title, place: placeOf(location) };
}
