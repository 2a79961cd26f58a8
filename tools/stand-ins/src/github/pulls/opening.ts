/** Finds the pull request of a call, and says who may change it. */
import { openRepository } from '../access.ts';
import { Refused, type Call } from '../exchange.ts';
import { canPush } from '../world.ts';
import { pullsOf, type Pull } from './state.ts';

export function openPull(call: Call, permission = 'pull_requests'): Pull {
  const number = Number(call.parameters.pull_number);
  const pull = pullsOf(openRepository(call, permission)).find(({ issue }) => issue.number === number);
  if (pull === undefined) throw new Refused(404, 'Not Found');
  return pull;
}

export function requireAuthorOrPush({ caller }: Call, { repository, issue }: Pull): void {
  if (caller?.login !== issue.author && !canPush(repository, caller?.login))
    throw new Refused(403, 'Must have push access to the repository.');
}

export function refused(resource: string, message: string): Refused {
  return new Refused(422, 'Validation Failed', { errors: [{ resource, code: 'custom', message }] });
}
