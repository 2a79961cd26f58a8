/** What the commands are given besides one long session: many sessions, and a project with many assets. */
import { join } from 'node:path';
import { times, type Inputs } from '../../inputs.ts';
import { save, turnsOf, WRITERS } from './formats.ts';

const TURNS_IN_A_SESSION = 10;

/** Of Copilot CLI. */
export async function writeSessions(
  home: string,
  workspace: string,
  count: number,
  inputs: Inputs,
): Promise<void> {
  for (const turns of times(count, () => turnsOf(TURNS_IN_A_SESSION, inputs)))
    await WRITERS.copilot(home, workspace, turns);
}

/** So many skills, and as many rules, hooks and servers. */
export async function writeAssets(workspace: string, count: number, inputs: Inputs): Promise<void> {
  const names = times(count, () => inputs.name());
  const prose = (): string => `${inputs.markdown(2000)}\n\nSee [the cart](src/${inputs.name()}.js).\n`;
  for (const name of names) {
    const frontMatter = `---\nname: ${name}\ndescription: ${JSON.stringify(`Use when ${inputs.line()}`)}\n---\n`;
    await save(join(workspace, '.claude/skills', name, 'SKILL.md'), frontMatter + prose());
    await save(join(workspace, '.claude/rules', `${name}.md`), prose());
  }
  const hooks = names.map((name) => ({
    matcher: 'Edit',
    hooks: [{ type: 'command', command: `sh hooks/${name}.sh` }],
  }));
  const servers = names.map((name) => [name, { command: 'npx', args: ['-y', name] }] as const);
  await save(
    join(workspace, '.claude/settings.json'),
    JSON.stringify({ hooks: { PostToolUse: hooks } }, null, 2),
  );
  await save(
    join(workspace, '.mcp.json'),
    JSON.stringify({ mcpServers: Object.fromEntries(servers) }, null, 2),
  );
}
