/** The `dsh-github-usage` row: a skill for the tools that are on, and one for pushing and releasing with care. */
import type { Context } from '@deepseek-ai/cordis';
import { skillProvider } from './usage/provider.ts';

export const name = 'dsh-github-usage';

export function apply(ctx: Context): void {
  ctx.inject(['skills', 'githubTools'], ({ skills, githubTools }) => {
    const usage = async (): Promise<string> =>
      (await githubTools.calls()).guide((tool) => githubTools.offers(tool));
    skills.registerProvider(() => skillProvider(usage));
  });
}
