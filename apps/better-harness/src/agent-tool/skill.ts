/** Offers DSH the skill that the package ships for every host. Its file is read only when it is loaded. */
import { readFile } from 'node:fs/promises';
import type { Context } from '@deepseek-ai/cordis';
import type { SkillSummary } from '@deepseek-ai/dsh-skill';

/** The host's rank for bundled skills. A user's own skill of the same name wins over it. */
const BUNDLED_RANK = 600;
const FRONT_MATTER = /^---\r?\n[\s\S]*?\n---\s*/;

const SUMMARY: SkillSummary = {
  name: 'better-harness',
  description: 'Review how this project uses coding agents, or fix a finding of such a review.',
  invocation: { modelInvocable: true, userInvocable: true },
  source: 'bundled',
  provider: 'better-harness',
};

const IN_DSH =
  'In DSH, get the findings from the `better_harness_sessions` tool with `view: "review"`, which needs no shell and no download. The user opens the full report under Settings → Harness review. Run the commands below only for what the tool does not give.';

export function addSkill(ctx: Context): void {
  ctx.inject(['skills'], ({ skills }) => {
    skills.registerProvider(() => ({
      name: SUMMARY.provider,
      list: () => Promise.resolve([{ ...SUMMARY, rank: BUNDLED_RANK, locator: SUMMARY.name }]),
      async get() {
        const manifest = import.meta.resolve('@dsh-tack/better-harness/package.json');
        const skill = await readFile(new URL('skills/better-harness/SKILL.md', manifest), 'utf8');
        return { ...SUMMARY, content: `${IN_DSH}\n\n${skill.replace(FRONT_MATTER, '')}` };
      },
    }));
  });
}
