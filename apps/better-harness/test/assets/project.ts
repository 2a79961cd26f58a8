import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { scratchFolder } from '@dsh-tack/testkit';
import { collectAssets } from '../../src/assets/collect.ts';
import { HOSTS } from '../../src/hosts/registry.ts';
import { readSetUp } from '../../src/project/read-project.ts';
import { resolveScope } from '../../src/scope/scope.ts';
import { CLI } from '../command.ts';

export const RULES = 'Run `npm test` before you finish. Never push to main.\n';
export const skill = (name, body = 'Do it.') =>
  `---\nname: ${name}\ndescription: Ships the shop when asked for a release.\n---\n${body}\n`;
export const agent = (fields, body = 'Help.') => `---\n${fields}\n---\n${body}\n`;
export const link = (target) => (path) => symlink(target, path);

/** A workspace beside a user's folder, whose files start with `~/`. An object is saved as JSON. */
export async function projectWith(files) {
  const root = await scratchFolder();
  const [workspace, user] = [join(root, 'shop'), join(root, 'user')];
  await Promise.all([mkdir(workspace), mkdir(user)]);
  const project = { workspace, user };
  for (const [name, content] of Object.entries(typeof files === 'function' ? files(project) : files)) {
    const path = name.startsWith('~/') ? join(user, name.slice(2)) : join(workspace, name);
    await mkdir(dirname(path), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    if (typeof content === 'function') await content(path);
    else await writeFile(path, isRaw ? content : JSON.stringify(content, null, 2));
  }
  return project;
}

export function collect({ workspace, user }, { platform, ...reach } = {}) {
  const homes = Object.fromEntries(HOSTS.map(({ id, homeFolder }) => [id, join(user, homeFolder)]));
  const scope = resolveScope({ cwd: workspace, platform, homes }, {});
  return collectAssets(scope, { includeUserHome: true, ...reach, project: readSetUp(workspace) });
}

export const inventoryOf = async (files, options) => collect(await projectWith(files), options);

export function run({ workspace, user }, args, env = {}) {
  return execa(process.execPath, [CLI, ...args], {
    cwd: workspace,
    env: { PATH: process.env.PATH, HOME: user, ...env },
    extendEnv: false,
    reject: false,
  });
}

export const jsonOf = async (...args) => JSON.parse((await run(...args)).stdout);
