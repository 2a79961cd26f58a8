/** Offers the two skills to the host. Neither is written or read until it is loaded. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { SkillProvider, SkillSummary } from '@deepseek-ai/dsh-skill';
import manifest from '../../package.json' with { type: 'json' };

/** The host's rank for bundled skills. A user's own skill of the same name wins over it. */
const BUNDLED_RANK = 600;
const FRONT_MATTER = /^---\r?\n.*?\n---\s*/s;

const BUNDLED = {
  invocation: { modelInvocable: true, userInvocable: true },
  source: 'bundled',
  provider: 'github-companion',
} as const;

const USAGE: SkillSummary = {
  ...BUNDLED,
  name: 'github-companion-usage',
  description:
    'How to use the github_* tools and read their results. Load it before work on GitHub, when one fails, or when one is missing.',
};

const DISCIPLINE: SkillSummary = {
  ...BUNDLED,
  name: 'dsh-github-companion',
  description:
    "Working habits that keep GitHub Actions cheap and releases safe. Load it before a push, tag or release, when CI fails or hangs, and when setting up a repository's workflows.",
};

/** `usage` is called on each load, so that its text follows the switches. */
export function skillProvider(usage: () => Promise<string>): SkillProvider {
  const packageFolder = dirname(createRequire(import.meta.url).resolve(`${manifest.name}/package.json`));
  const path = join(packageFolder, 'skills', DISCIPLINE.name);
  const discipline: SkillSummary = { ...DISCIPLINE, resourceBase: { kind: 'directory', path } };
  return {
    name: BUNDLED.provider,
    list: () =>
      Promise.resolve(
        [USAGE, discipline].map((skill) => ({ ...skill, rank: BUNDLED_RANK, locator: skill.name })),
      ),
    async get({ name }) {
      if (name === USAGE.name) return { ...USAGE, content: await usage() };
      const text = await readFile(join(path, 'SKILL.md'), 'utf8');
      return { ...discipline, content: text.replace(FRONT_MATTER, '') };
    },
  };
}
