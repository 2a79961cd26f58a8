/** Where Claude Code keeps its configuration, and how it installs a plugin. */
import type { AssetSources } from '../../assets/sources.ts';

export const assets: AssetSources = {
  project: {
    rule: ['**/CLAUDE.md', 'CLAUDE.local.md', '.claude/CLAUDE.md', '.claude/rules/**/*.md'],
    skill: ['.claude/skills/*/SKILL.md'],
    agent: ['.claude/agents/**/*.md'],
    command: ['.claude/commands/**/*.md'],
    hooks: ['.claude/settings.json#hooks', '.claude/settings.local.json#hooks'],
    servers: ['.mcp.json#mcpServers'],
    pluginSwitches: ['.claude/settings.json#enabledPlugins', '.claude/settings.local.json#enabledPlugins'],
    marketplaces: ['.claude/settings.json#extraKnownMarketplaces'],
    catalogue: ['.claude-plugin/marketplace.json'],
  },
  user: {
    rule: ['CLAUDE.md', 'rules/**/*.md'],
    skill: ['skills/*/SKILL.md'],
    agent: ['agents/**/*.md'],
    command: ['commands/**/*.md'],
    memory: ['projects/{slug}/memory/*.md'],
    hooks: ['settings.json#hooks'],
    servers: [
      '~/.claude.json#mcpServers',
      '~/.claude.json#projects.{workspace}.mcpServers',
      '.claude.json#mcpServers',
      '.claude.json#projects.{workspace}.mcpServers',
    ],
    pluginRecords: ['plugins/installed_plugins.json#plugins'],
    pluginSwitches: ['settings.json#enabledPlugins'],
    marketplaces: ['plugins/known_marketplaces.json'],
  },
  installer: {
    program: 'claude',
    surface: 'cli',
    scopes: ['user', 'project', 'local'],
    manifest: '.claude-plugin/plugin.json',
    install: [
      'plugin marketplace add {source}',
      'plugin install better-harness@better-harness --scope {scope}',
    ],
    update: [
      'plugin marketplace update better-harness',
      'plugin update better-harness@better-harness --scope {scope}',
    ],
    remove: ['plugin uninstall better-harness@better-harness --scope {scope}'],
  },
};
