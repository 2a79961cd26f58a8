/** The tool that gives a year of commit counts. GitHub works them out on demand. */
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { fromGitHub, Refusal } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import { counted, day, lines } from '../results/text.ts';
import { fullName, repositoryFields, type Repository } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';

const PAUSES_MS = [0, 500, 1000, 1500];
const RECENT_WEEKS = 4;
/** A year can touch so many. */
const MAX_WEEKS = 53;

export const getCommitActivity = githubTool({
  name: 'github_get_commit_activity',
  description: "Get a GitHub repo's weekly commit counts for the last year.",
  parameters: z.strictObject(repositoryFields),
  access: 'read',
  advice: '"Not ready" does not mean inactive: do something else, then ask again.',
  intent: (args) => `read the commit activity of ${fullName(args)}.`,

  async run(args, github) {
    const weeks = (await readWeeks(args, github)).slice(-MAX_WEEKS);
    return {
      full_name: fullName(args),
      weeks: weeks.map(({ week, total, days }) => ({
        start: day(new Date(week * 1000).toISOString()),
        total,
        days,
      })),
    };
  },

  render({ full_name, weeks }) {
    const [first, last] = [weeks[0], weeks.at(-1)];
    if (first === undefined || last === undefined)
      return `GitHub has no commit statistics for ${full_name}, as with an empty repository.`;
    const totals = weeks.map(({ total }) => total);
    return lines(
      `${full_name}: ${counted(sum(totals), 'commit')} in ${counted(weeks.length, 'week')}, ${sum(totals.slice(-RECENT_WEEKS))} in the last ${RECENT_WEEKS}. Merge commits are not counted.`,
      `By week from ${first.start}: ${totals.join(' ')}`,
      `By day from Sunday ${last.start}: ${last.days.join(' ')}`,
    );
  },
});

async function readWeeks(
  repository: Repository,
  { rest, signal }: GitHub,
): Promise<Schemas['commit-activity'][]> {
  for (const pauseMs of PAUSES_MS) {
    await sleep(pauseMs, undefined, { signal });
    const reply = await rest('GET /repos/{owner}/{repo}/stats/commit_activity', { ...repository });
    const status: number = reply.status;
    if (status !== 202)
      return status === 204 ? [] : fromGitHub(reply.data as Schemas['commit-activity'][], 'length');
  }
  const message = `Not ready: GitHub is still working out the statistics of ${fullName(repository)}. Ask again in a minute.`;
  throw new Refusal(202, message, { code: 'not_ready' });
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
