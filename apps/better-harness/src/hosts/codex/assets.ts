/** Where Codex keeps its configuration, and how it installs a plugin. */
import type { AssetSources } from '../../assets/sources.ts';

export const assets: AssetSources = {
  project: {
    rule: ['**/AGENTS.md', '**/AGENTS.override.md'],
    skill: ['.agents/skills/*/SKILL.md', '.codex/skills/*/SKILL.md'],
    agent: ['.codex/agents/*.toml'],
    command: ['.codex/commands/*.md'],
    hooks: ['.codex/hooks.json#hooks', '.codex/config.toml#hooks'],
    servers: ['.codex/config.toml#mcp_servers'],
    catalogue: ['.agents/plugins/marketplace.json'],
  },
  user: {
    rule: ['AGENTS.md', 'AGENTS.override.md'],
    skill: ['skills/*/SKILL.md', '~/.agents/skills/*/SKILL.md'],
    agent: ['agents/*.toml'],
    command: ['prompts/*.md', 'commands/*.md'],
    memory: ['memories/**/*.md'],
    hooks: ['hooks.json#hooks', 'config.toml#hooks'],
    servers: ['config.toml#mcp_servers'],
    pluginManifest: ['plugins/cache/{marketplace}/*/*/.codex-plugin/plugin.json'],
    pluginSwitches: ['config.toml#plugins'],
    marketplaces: ['config.toml#marketplaces'],
  },
  installer: {
    program: 'codex',
    surface: 'cli',
    scopes: ['user'],
    manifest: '.codex-plugin/plugin.json',
    install: ['plugin marketplace add {source}', 'plugin add better-harness@better-harness'],
    update: ['plugin marketplace upgrade better-harness'],
    remove: ['plugin remove better-harness@better-harness'],
  },
};
