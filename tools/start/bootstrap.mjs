/**
 * Where every npm script starts. It runs on Node 20 with nothing installed, so it is plain JavaScript.
 * It installs the workspace if that has changed, then hands over to the workspace's own Node.
 */
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setInterval } from 'node:timers';
import { fileURLToPath } from 'node:url';

const COMMANDS = {
  start: 'tools/start/src/start.ts',
  test: 'tools/start/src/test.ts',
  pack: 'tools/start/src/pack.ts',
  release: 'tools/release/src/cli.ts',
  bench: 'tools/start/src/bench.ts',
  docs: 'tools/docs/src/cli.ts',
};

const root = fileURLToPath(new URL('../..', import.meta.url));
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '');
const pnpm = JSON.parse(read('package.json')).packageManager;

function installIfChanged() {
  const manifests = ['apps', 'libs', 'tools'].flatMap((group) =>
    readdirSync(join(root, group)).map((project) => `${group}/${project}/package.json`),
  );
  const inputs = ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml', ...manifests];
  const fingerprint = createHash('sha256').update(inputs.map(read).join('\0')).digest('hex');
  const stamp = 'node_modules/.installed-from';
  if (read(stamp) === fingerprint) return;

  console.error('Installing pnpm, Node 24, DeepSeek Harness and the workspace…');
  const options = ['--frozen-lockfile', '--reporter=append-only', '--config.confirm-modules-purge=false'];
  const { status } = spawnSync('npx', ['--yes', pnpm, 'install', ...options], {
    cwd: root,
    // Standard output belongs to the command, which may print JSON.
    stdio: ['ignore', process.stderr, process.stderr],
    shell: process.platform === 'win32',
  });
  if (status !== 0) {
    console.error('The install failed. Fix the problem shown above, then run the command again.');
    process.exit(1);
  }
  writeFileSync(join(root, stamp), fingerprint);
}

// `.npmrc` silences npm's own banner. The programs started from here must still report their errors.
process.env.npm_config_loglevel = 'warn';

const [command, ...args] = process.argv.slice(2);
installIfChanged();

process.env.PATH = [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter);
const node = join(root, 'node_modules/node/bin', process.platform === 'win32' ? 'node.exe' : 'node');
if (!existsSync(node)) {
  console.error('Node 24 is missing, because the workspace was installed with its scripts turned off.');
  console.error(`Run: npx ${pnpm} rebuild --config.ignore-scripts=false`);
  process.exit(1);
}
const child = spawn(node, [join(root, COMMANDS[command]), ...args], { cwd: root, stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
child.on('exit', (code) => process.exit(code ?? 1));

// Stopping npm alone ends the shell between us and passes nothing on, which would leave a host running.
const parent = process.ppid;
setInterval(() => process.ppid !== parent && child.kill(), 500);
