/** The two branches of a pull request, as arguments and in results. */
import * as z from 'zod';
import type { Clients } from '../api/clients.ts';
import { hasStatus, Refusal } from '../api/errors.ts';
import { defaultBranchOf } from '../files/missing.ts';
import { branchField, fullName, loginField, type Repository } from '../tools/arguments.ts';
import type { AnyPull } from './address.ts';

/** `branch`, `owner:branch`, or with the fork's name too: `owner:repo:branch`, `owner/repo:branch`. */
export const headField = z
  .string()
  .trim()
  .transform((head) => {
    const parts = head.replace(/^([^:/]+)\/(?=[^:/]+:)/, '$1:').split(':');
    return {
      branch: parts.pop(),
      owner: parts.shift(),
      repo: parts.length > 0 ? parts.join(':') : undefined,
    };
  })
  .pipe(
    z.object({
      branch: branchField,
      owner: loginField.or(z.undefined()),
      repo: loginField.or(z.undefined()),
    }),
  );

export type Head = z.output<typeof headField>;

/** A whole SHA pins a commit. Anyone who can push could match a short one. */
export const shaField = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[\da-f]{40}$/, "Give all 40 digits of the head's SHA, as github_get_pull_request shows it");

/** GitHub ignores a head that lacks its owner in a filter. */
export function headLabel(head: Head, { owner }: Repository): string {
  return `${head.owner ?? owner}:${head.branch}`;
}

/** With its owner only when it is in a fork. */
export function headOf({ head, base }: AnyPull): string {
  // A deleted fork is null, though GitHub's description says otherwise.
  return (head.repo as typeof head.repo | null)?.id === base.repo.id ? head.ref : head.label;
}

export function requireHead(expected: string, actual: string): void {
  if (expected === actual) return;
  const message = `Nothing was changed: the head is ${actual}, not ${expected}. Read what changed before you give the new SHA.`;
  throw new Refusal(409, message, { code: 'head_moved' });
}

/** All that GitHub says of a base that does not exist is "invalid". */
export async function explainedBase(
  error: unknown,
  repository: Repository,
  base: string | undefined,
  github: Clients,
): Promise<unknown> {
  if (!hasStatus(error, 422) || !/\bbase invalid|base branch '.*' was not found/.test(error.message))
    return error;
  const fix = `Its default branch is ${await defaultBranchOf(repository, github)}.`;
  return new Refusal(422, `${fullName(repository)} has no branch "${base}". ${fix}`);
}
