/** This checkout as a repository of its own, installed at another path, to run the release command in. */
import { chmod, mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { REPOSITORY, scratchFolder } from '@dsh-tack/testkit';
import { initRepository } from './remotes.ts';

/** The real checks take many minutes. Here a project fails when it has a file named `test/failing`. */
const CHECKS = `
import { globSync } from 'node:fs';
const projects = process.argv.slice(2);
console.log('Checking ' + (projects.join(' ') || 'everything'));
process.exitCode = (projects.length ? projects : ['*']).some((name) => globSync('*/' + name + '/test/failing').length) ? 1 : 0;`;

export async function scratchClone(env) {
  const root = join(await scratchFolder(), 'deeper/a clone');
  const here = execa({ cwd: REPOSITORY, preferLocal: true, lines: true });
  await mkdir(root, { recursive: true });
  const repository = await initRepository(root);
  await repository.git('--work-tree', REPOSITORY, 'add', '--all', '--', ':!*/test/data/*');
  await repository.git('checkout-index', '--all');
  await chmod(join(root, 'LICENSE'), 0o600);

  const edit = async (path, change) =>
    writeFile(join(root, path), change(await readFile(join(root, path), 'utf8')));
  await writeFile(join(root, 'checks.mjs'), CHECKS);
  await edit('package.json', (text) => text.replace(/"test": ".*"/, '"test": "node checks.mjs"'));
  await repository.commit('Start');

  const [store] = (await here`pnpm store path`).stdout;
  const guard = pathToFileURL(join(REPOSITORY, 'tools/testkit/src/guards/preload.ts'));
  await here`pnpm install --dir ${root} --offline --frozen-lockfile --ignore-scripts --store-dir ${dirname(store)}`;

  const outsideNx = Object.entries(env).filter(([name]) => !name.startsWith('NX_'));
  const run = execa({
    cwd: root,
    env: {
      ...Object.fromEntries(outsideNx),
      NODE_OPTIONS: `--import=${guard}`,
      NODE_COMPILE_CACHE: await scratchFolder(),
      NX_ISOLATE_PLUGINS: 'false',
      TZ: 'Pacific/Kiritimati',
    },
    extendEnv: false,
    preferLocal: true,
    all: true,
    reject: false,
  });
  return {
    ...repository,
    root,
    edit,
    run,
    read: (path) => readFile(join(root, path), 'utf8'),
    release: (...args) => run(process.execPath, ['tools/release/src/cli.ts', ...args]),
  };
}
