/** The `dsh-github-usage` row: a skill that teaches the agent the tools that are on. */
import type { Context } from '@deepseek-ai/cordis';
import { usageSkill } from './usage/provider.ts';

export const name = 'dsh-github-usage';

export function apply(ctx: Context): void {
  ctx.inject(['skills', 'githubTools'], ({ skills, githubTools }) => {
    skills.registerProvider(() => usageSkill(() => githubTools.toolsThatAreOn()));
  });
}
