/** Where Qoder keeps its configuration, and how it installs a plugin. */
import type { AssetSources } from '../../assets/sources.ts';

export const assets: AssetSources = {
  project: {
    rule: ['AGENTS.md', '.qoder/rules/**/*.md'],
    skill: ['.qoder/skills/*/SKILL.md', '.agents/skills/*/SKILL.md'],
    agent: ['.qoder/agents/*.md'],
    command: ['.qoder/commands/**/*.md'],
    hooks: ['.qoder/settings.json#hooks', '.qoder/settings.local.json#hooks'],
    servers: ['.mcp.json#mcpServers', '.qoder/mcp.json#mcpServers', '.qoder/settings.json#mcpServers'],
    pluginSwitches: ['.qoder/settings.json#enabledPlugins', '.qoder/settings.local.json#enabledPlugins'],
  },
  user: {
    rule: ['AGENTS.md', 'rules/**/*.md'],
    skill: ['skills/*/SKILL.md', '~/.agents/skills/*/SKILL.md'],
    agent: ['agents/*.md'],
    command: ['commands/**/*.md'],
    memory: ['memories/**/*.md'],
    hooks: ['settings.json#hooks'],
    servers: ['mcp.json#mcpServers', 'settings.json#mcpServers'],
    pluginRecords: ['plugins/installed_plugins*.json#plugins'],
    pluginSwitches: ['settings.json#enabledPlugins'],
    marketplaces: ['plugins/known_marketplaces.json'],
  },
  installer: {
    program: 'qodercli',
    surface: 'cli',
    scopes: ['user'],
    manifest: '.qoder-plugin/plugin.json',
    install: ['plugin marketplace add {source}', 'plugin install better-harness@better-harness'],
    update: [],
    remove: ['plugin uninstall better-harness --scope {scope}'],
  },
};
