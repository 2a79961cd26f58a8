/** Which page holds which generated table, and where each is defined. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type * as z from 'zod';
import { REPOSITORY } from '@dsh-tack/testkit';
import { definitionIn } from './definitions.ts';
import { fieldsTable } from './fields.ts';
import { githubToolTables } from './github-tools.ts';
import { installTable } from './install.ts';
import { code, withTables } from './markdown.ts';

type Schema = z.core.$ZodType;

interface StalePage {
  readonly path: string;
  readonly fresh: string;
}

/** By page, and by the name in the page's markers. */
async function tablesByPage(): Promise<Record<string, Record<string, string>>> {
  return {
    'README.md': { install: await installTable() },
    'docs/github-copilot/settings.md': {
      settings: await settings('github-copilot/src/settings.ts', 'settingsDefinition'),
    },
    'docs/github-companion/settings.md': {
      'github-tools': await settings('github-companion/src/settings.ts', 'TOOL_SETTINGS'),
      'github-gate': await settings('github-companion/src/approval/settings.ts', 'GATE_SETTINGS'),
    },
    'docs/github-companion/tools.md': { tools: await githubToolTables() },
    'docs/channels/settings.md': {
      settings: await settings('channels/src/bindings/settings.ts', 'settingsSchema'),
    },
    'docs/channels/chat.md': { tool: await tool('channels/src/media/send-tool.ts', 'SEND_MEDIA') },
    'docs/side-chat/reference.md': {
      settings: await settings('side-chat/src/settings.ts', 'settingsDefinition'),
    },
    'docs/better-harness/plugin.md': {
      settings: await settings('better-harness/src/settings.ts', 'settingsSchema'),
      tool: await tool('better-harness/src/agent-tool/sessions-tool.ts', 'SESSIONS_TOOL'),
    },
  };
}

export async function stalePages(): Promise<StalePage[]> {
  const stale: StalePage[] = [];
  for (const [path, tables] of Object.entries(await tablesByPage())) {
    const page = await readFile(join(REPOSITORY, path), 'utf8');
    const fresh = withTables(page, tables);
    if (fresh !== page) stale.push({ path, fresh });
  }
  return stale;
}

async function settings(file: string, name: string): Promise<string> {
  const definition = await definitionIn<Schema | { schema: Schema }>(file, name);
  return fieldsTable('Setting', 'schema' in definition ? definition.schema : definition);
}

async function tool(file: string, name: string): Promise<string> {
  const definition = await definitionIn<{ name: string; parameters: Schema }>(file, name);
  return fieldsTable(`Argument of ${code(definition.name)}`, definition.parameters);
}
