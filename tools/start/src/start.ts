/** `npm start [-- --demo [--only <app>]] [-- --port <port>]` */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { APPS, HostProcess, REPOSITORY } from '@dsh-tack/testkit';
import { installIfChanged } from './packages/install-tarballs.ts';
import { packApps, packedApps } from './packages/pack-apps.ts';

const { values } = parseArgs({
  options: {
    demo: { type: 'boolean', default: false },
    only: { type: 'string', multiple: true },
    port: { type: 'string', default: '0' },
    // For the tests, which have packed the plugins already and run side by side.
    packed: { type: 'boolean', default: false },
  },
});
const apps = values.only ?? APPS;
const stranger = apps.find((app) => !APPS.includes(app));
if (stranger !== undefined) {
  console.error(`There is no plugin named ${stranger}. Choose from: ${APPS.join(', ')}.`);
  process.exit(2);
}

const root = process.env.TACK_HOME ?? join(REPOSITORY, '.tack');
const stopping = new Promise<void>((resolve) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
});

console.error('Building and installing the plugins…');
const tarballs = await (values.packed ? packedApps(apps) : packApps(apps));

if (values.demo) {
  const { runDemo } = await import('./demo/run-demo.ts');
  await runDemo({ root: join(root, 'demo'), apps, tarballs, port: values.port, stopping });
} else {
  const home = join(root, 'home');
  await installIfChanged(home, tarballs);
  const host = new HostProcess({
    home,
    cwd: process.env.INIT_CWD ?? process.cwd(),
    args: ['web', '--no-open', '--port', values.port],
    env: process.env,
    loopbackOnly: false,
    onOutput: (text) => process.stdout.write(text),
  });
  void stopping.then(() => host.stop());
  process.exitCode = (await host.exited) ?? 1;
}
