/** Where DeepSeek Harness keeps its configuration, and how it installs a plugin. */
import type { AssetSources } from '../../assets/sources.ts';

export const assets: AssetSources = {
  project: {
    rule: ['**/AGENTS.md', '**/CLAUDE.md', 'AGENTS.local.md', 'CLAUDE.local.md'],
    skill: ['.dsh/skills/*/SKILL.md', '.agents/skills/*/SKILL.md', '.dsh/skills/*.md', '.agents/skills/*.md'],
  },
  user: {
    rule: ['AGENTS.md'],
    skill: ['skills/*/SKILL.md', '~/.agents/skills/*/SKILL.md', 'skills/*.md', '~/.agents/skills/*.md'],
    serverRows: ['cordis.patch.yml', 'profiles/*/cordis.patch.yml'],
    pluginRecords: ['profiles/*/package.json#dsh.profile.bundles'],
  },
  installer: {
    program: 'dsh',
    surface: 'cli',
    // DSH installs into a profile.
    scopes: ['web', 'headless'],
    ownScopes: true,
    manifest: 'package.json',
    install: ['plugin --profile {scope} add {source}'],
    update: ['plugin --profile {scope} add {source}'],
    remove: ['plugin --profile {scope} remove @dsh-tack/better-harness'],
  },
};
