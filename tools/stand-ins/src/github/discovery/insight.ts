/** What GitHub works out about a repository: contributors, languages and activity. */
import { openRepository } from '../access.ts';
import type { Routes } from '../exchange.ts';
import type { Commit } from '../git/objects.ts';
import { paged } from '../paging.ts';
import { userShape } from '../shapes.ts';
import type { Repository } from '../world.ts';
import { statisticsOf } from './state.ts';

const DAY_MS = 86_400_000;

export const insightRoutes: Routes = {
  'GET /repos/{owner}/{repo}/languages': (call) => ({
    status: 200,
    body: openRepository(call, 'metadata').seed.languages ?? {},
  }),

  'GET /repos/{owner}/{repo}/contributors'(call) {
    const repository = openRepository(call, 'metadata');
    const commits = commitsOf(repository);
    if (commits.length === 0) return { status: 204 };
    const hasAnonymous = /^(?:1|true)$/.test(call.url.searchParams.get('anon') ?? '');
    const authors = [...Map.groupBy(commits, ({ author }) => author)]
      .filter(([author]) => author !== null || hasAnonymous)
      .sort(([, left], [, right]) => right.length - left.length);
    return paged(call, repository, authors, ([author, own]) => ({
      ...(userShape(call.world, author) ?? { type: 'Anonymous', name: 'unknown' }),
      contributions: own.length,
    }));
  },

  'GET /repos/{owner}/{repo}/stats/commit_activity'(call) {
    const repository = openRepository(call, 'metadata');
    const commits = commitsOf(repository);
    if (commits.length === 0) return { status: 204 };
    if (statisticsOf(repository).delay-- > 0) return { status: 202, body: {} };

    const counted = commits.filter(({ parents }) => parents.length < 2);
    const byDay = Map.groupBy(counted, ({ time }) => Math.floor(time / DAY_MS));
    const thisSunday = Math.floor(call.world.now() / DAY_MS) - new Date(call.world.now()).getUTCDay();
    const body = Array.from({ length: 52 }, (_, index) => {
      const sunday = thisSunday - (51 - index) * 7;
      const days = Array.from({ length: 7 }, (_, day) => byDay.get(sunday + day)?.length ?? 0);
      return { week: (sunday * DAY_MS) / 1000, days, total: days.reduce((sum, count) => sum + count) };
    });
    return { status: 200, body };
  },
};

function commitsOf({ git, defaultBranch }: Repository): Commit[] {
  const head = git.resolve(defaultBranch);
  return head ? git.objects.history(head) : [];
}
