/** Where Cursor keeps its configuration, and how it installs a plugin. */
import type { AssetSources } from '../../assets/sources.ts';

export const assets: AssetSources = {
  project: {
    rule: ['**/AGENTS.md', 'CLAUDE.md', '.cursorrules', '.cursor/rules/**/*.mdc', '.cursor/rules/**/*.md'],
    skill: [
      '.cursor/skills/*/SKILL.md',
      '.agents/skills/*/SKILL.md',
      '.claude/skills/*/SKILL.md',
      '.codex/skills/*/SKILL.md',
    ],
    agent: ['.cursor/agents/*.md'],
    command: ['.cursor/commands/*.md'],
    hooks: ['.cursor/hooks.json#hooks'],
    servers: ['.cursor/mcp.json#mcpServers'],
    catalogue: ['.cursor-plugin/marketplace.json'],
  },
  user: {
    rule: ['rules/**/*.mdc', 'rules/**/*.md'],
    skill: ['skills/*/SKILL.md', '~/.agents/skills/*/SKILL.md'],
    agent: ['agents/*.md'],
    command: ['commands/*.md'],
    hooks: ['hooks.json#hooks'],
    servers: ['mcp.json#mcpServers'],
    pluginManifest: [
      'plugins/cache/{marketplace}/*/*/.cursor-plugin/plugin.json',
      'plugins/local/*/.cursor-plugin/plugin.json',
    ],
  },
  installer: {
    program: 'cursor-agent',
    surface: 'agent',
    scopes: ['user'],
    manifest: '.cursor-plugin/plugin.json',
    install: [],
    update: [],
    remove: [],
  },
};
