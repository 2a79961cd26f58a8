/** Asks people and teams for a review, or withdraws the request. A team is written `org/slug`. */
import * as z from 'zod';
import type { Clients } from '../../api/clients.ts';
import { confirmed } from '../../api/once.ts';
import { addressOf, type AnyPull, type PullAddress } from '../address.ts';

export const reviewersField = z
  .array(
    z
      .string()
      .trim()
      .overwrite((name) => name.replace(/^@/, ''))
      .regex(/^(?:[\w.-]{1,100}\/)?[\w.-]{1,100}(?:\[bot\])?$/, 'Give a login, or a team as "org/slug"'),
  )
  .max(100);

export function awaitedReviewers({ requested_reviewers, requested_teams, base }: AnyPull): string[] {
  return [
    ...(requested_reviewers ?? []).map(({ login }) => login),
    ...(requested_teams ?? []).map(({ slug }) => `${base.repo.owner.login}/${slug}`),
  ];
}

export function isAwaited(name: string, pull: AnyPull): boolean {
  return awaitedReviewers(pull).some((awaited) => awaited.toLowerCase() === name.toLowerCase());
}

export async function sendReviewers(
  method: 'POST' | 'DELETE',
  names: readonly string[],
  address: PullAddress,
  { rest }: Clients,
): Promise<AnyPull> {
  const { data } = await rest(`${method} /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers`, {
    ...addressOf(address),
    reviewers: names.filter((name) => !name.includes('/')),
    team_reviewers: names.flatMap((name) => name.split('/').slice(1)),
  });
  return confirmed(data, 'head');
}
