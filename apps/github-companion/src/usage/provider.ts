/** Offers the usage skill to the host. Its text is written on each load, so it follows the switches. */
import type { SkillProvider, SkillSummary } from '@deepseek-ai/dsh-skill';
import type { GitHubTool } from '../tools/tool.ts';
import { usageGuide } from './guide.ts';

/** The host's rank for bundled skills. A user's own skill of the same name wins over it. */
const BUNDLED_RANK = 600;

const SUMMARY: SkillSummary = {
  name: 'github-companion-usage',
  description:
    'How to use the github_* tools and read their results. Load it before work on GitHub, or when one fails.',
  invocation: { modelInvocable: true, userInvocable: true },
  source: 'bundled',
  provider: 'github-companion',
};

export function usageSkill(toolsThatAreOn: () => readonly GitHubTool[]): SkillProvider {
  return {
    name: SUMMARY.provider,
    list: () => Promise.resolve([{ ...SUMMARY, rank: BUNDLED_RANK, locator: SUMMARY.name }]),
    get: () => Promise.resolve({ ...SUMMARY, content: usageGuide(toolsThatAreOn()) }),
  };
}
