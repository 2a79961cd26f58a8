/** Where GitHub Copilot CLI keeps its configuration, and how it installs a plugin. */
import type { AssetSources } from '../../assets/sources.ts';

export const assets: AssetSources = {
  project: {
    rule: [
      '**/AGENTS.md',
      'CLAUDE.md',

      'GEMINI.md',
      '.github/copilot-instructions.md',
      '.github/instructions/**/*.instructions.md',
    ],
    skill: ['.github/skills/*/SKILL.md', '.agents/skills/*/SKILL.md', '.claude/skills/*/SKILL.md'],
    agent: ['.github/agents/*.md', '.claude/agents/*.md'],
    command: ['.github/prompts/*.prompt.md', '.claude/commands/*.md'],
    hooks: ['.github/hooks/*.json#hooks', '.github/copilot/settings*.json#hooks'],
    servers: ['.mcp.json#mcpServers', '.github/mcp.json#mcpServers'],
    pluginSwitches: [
      '.github/copilot/settings.json#enabledPlugins',
      '.github/copilot/settings.local.json#enabledPlugins',
    ],
    marketplaces: ['.github/copilot/settings*.json#extraKnownMarketplaces'],
    catalogue: ['.github/plugin/marketplace.json'],
  },
  user: {
    rule: ['copilot-instructions.md', 'instructions/**/*.instructions.md'],
    skill: ['skills/*/SKILL.md', '~/.agents/skills/*/SKILL.md'],
    agent: ['agents/*.md'],
    hooks: ['hooks/*.json#hooks', 'settings.json#hooks'],
    servers: ['mcp-config.json#mcpServers'],
    // A plugin from a local marketplace is recorded in the settings alone.
    pluginRecords: ['config.json#installedPlugins', 'settings.json#enabledPlugins'],
    marketplaces: ['settings.json#extraKnownMarketplaces'],
  },
  installer: {
    program: 'copilot',
    surface: 'cli',
    scopes: ['user'],
    manifest: '.github/plugin/plugin.json',
    install: ['plugin marketplace add {source}', 'plugin install better-harness@better-harness'],
    update: ['plugin update better-harness@better-harness'],
    remove: ['plugin uninstall better-harness@better-harness'],
  },
};
