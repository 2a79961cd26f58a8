/** Where Qwen Code keeps its configuration, and how it installs a plugin. */
import type { AssetSources } from '../../assets/sources.ts';

export const assets: AssetSources = {
  project: {
    rule: ['QWEN.md', 'AGENTS.md', '.qwen/QWEN.md', '.qwen/rules/**/*.md'],
    skill: ['.qwen/skills/*/SKILL.md', '.agents/skills/*/SKILL.md'],
    agent: ['.qwen/agents/*.md'],
    command: ['.qwen/commands/**/*.md', '.qwen/commands/**/*.toml'],
    hooks: ['.qwen/settings.json#hooks'],
    servers: ['.qwen/settings.json#mcpServers', '.mcp.json#mcpServers'],
  },
  user: {
    rule: ['QWEN.md', 'AGENTS.md', 'rules/**/*.md'],
    skill: ['skills/*/SKILL.md', '~/.agents/skills/*/SKILL.md'],
    agent: ['agents/*.md'],
    command: ['commands/**/*.md', 'commands/**/*.toml'],
    memory: ['projects/{slug}/memory/**/*.md'],
    hooks: ['settings.json#hooks'],
    servers: ['settings.json#mcpServers'],
    pluginManifest: ['extensions/*/qwen-extension.json'],
  },
  sessionsOnlyVariable: 'QWEN_RUNTIME_DIR',
  installer: {
    program: 'qwen',
    surface: 'cli',
    scopes: ['user'],
    manifest: 'qwen-extension.json',
    install: ['extensions install {source}'],
    update: ['extensions update better-harness'],
    remove: ['extensions uninstall better-harness'],
  },
};
