/** Turns what a model knows, such as a milestone's title or `@me`, into what GitHub takes. */
import type { GitHub } from '../api/connector.ts';
import { Refusal } from '../api/errors.ts';
import { restPage } from '../results/paging.ts';
import { clipped, untrusted } from '../results/text.ts';
import { fullName, type Repository } from '../tools/arguments.ts';
import { isSameName } from './fields.ts';

const MAX_MILESTONE_PAGES = 10;
const MAX_CHOICES_CHARS = 600;

export async function resolveLogins(logins: readonly string[], { rest }: GitHub): Promise<string[]> {
  if (!logins.includes('@me')) return [...logins];
  const { data } = await rest('GET /user');
  return logins.map((login) => (login === '@me' ? data.login : login));
}

/** A title wins over a number, since milestones are often named "2027". "#3" is always a number. */
export async function resolveMilestone(
  given: string,
  repository: Repository,
  { rest }: GitHub,
): Promise<number> {
  if (/^#\d+$/.test(given)) return Number(given.slice(1));
  const { owner, repo } = repository;
  const open: string[] = [];
  for (let page = 1; page <= MAX_MILESTONE_PAGES; page += 1) {
    const { data, headers } = await rest('GET /repos/{owner}/{repo}/milestones', {
      owner,
      repo,
      state: 'all',
      per_page: 100,
      page,
    });
    const found = data.find(({ title }) => isSameName(title, given));
    if (found) return found.number;
    open.push(...data.filter(({ state }) => state === 'open').map(({ title }) => title));
    if (restPage(headers, data).next === undefined) break;
  }
  if (/^\d+$/.test(given)) return Number(given);

  const choices = untrusted(clipped(open.join(', '), MAX_CHOICES_CHARS));
  const fix = open.length > 0 ? `Choose one of the open ones:\n${choices}` : 'It has no open one.';
  throw new Refusal(404, `${fullName(repository)} has no milestone “${given}”. ${fix}`);
}
