/** The real host and the packed plugins, wired to the stand-ins and a scripted model. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { HostProcess, ScriptedModel, writeRows, type AppName } from '@dsh-tack/testkit';
import { installIfChanged } from '../packages/install-tarballs.ts';
import type { Tarball } from '../packages/pack-apps.ts';
import { prepareFolders } from './folders.ts';
import { guideAsText } from './guide.ts';
import type { DemoRowConfig } from './host-row.ts';
import type { DemoPart, DemoScript, StartDemoPart } from './part.ts';

interface DemoOptions {
  readonly root: string;
  readonly apps: readonly AppName[];
  readonly tarballs: readonly Tarball[];
  readonly port: string;
  readonly stopping: Promise<void>;
}

const NOT_SCRIPTED =
  "I am the demo's scripted model, and I only know the prompts in the guide. Open it from the **Demo** label at the top of the page.";

export async function runDemo({ root, apps, tarballs, port, stopping }: DemoOptions): Promise<void> {
  const { home, workspace, scratchFor } = await prepareFolders(root);
  await installIfChanged(home, tarballs);

  const parts: DemoPart[] = [];
  const script: DemoScript = (request) => {
    for (const part of parts) {
      const reply = part.reply?.(request);
      if (reply !== undefined) return reply;
    }
    return NOT_SCRIPTED;
  };
  for (const app of apps) {
    const { start } = (await import(`./parts/${app}.ts`)) as { start: StartDemoPart };
    parts.push(await start({ workspace, scratch: await scratchFor(app), script }));
  }
  const model = await ScriptedModel.start(script);

  const config: DemoRowConfig = { workspace, guide: parts.map(({ title, steps }) => ({ title, steps })) };
  const demoRow = { insert: [{ id: 'demo', name: new URL('host-row.ts', import.meta.url).href, config }] };
  await writeRows(home, [demoRow, ...parts.flatMap(({ rows = [] }) => rows)]);
  const merged = (field: 'credentials' | 'env'): Record<string, string> =>
    Object.fromEntries(parts.flatMap((part) => Object.entries(part[field] ?? {})));
  await writeFile(join(home, '.credentials.yaml'), stringify(merged('credentials')), { mode: 0o600 });

  // None of the user's tokens, proxies or transcripts come into the demo.
  const { PATH, SystemRoot } = process.env;
  const env = { PATH, SystemRoot, HOME: root, USERPROFILE: root, ...model.env, ...merged('env') };
  const boot = (onPort: string): HostProcess =>
    new HostProcess({
      home,
      cwd: workspace,
      args: ['web', '--no-open', '--port', onPort],
      env,
      loopbackOnly: true,
    });

  let host = boot(port);
  try {
    const url = await host.url();
    console.log(guideAsText(url, config.guide));
    while ((await nextWish(host, stopping)) === 'restart') {
      await host.stop();
      host = boot(new URL(url).port);
      console.log(`Restarted: ${await host.url()}`);
    }
  } finally {
    await host.stop();
    await Promise.all([model.close(), ...parts.map(async (part) => part.close?.())]);
  }
}

function nextWish(host: HostProcess, stopping: Promise<void>): Promise<'restart' | 'stop'> {
  return new Promise((resolve, reject) => {
    // The guide's restart button is the only thing that makes the host send a message.
    host.child.once('message', () => resolve('restart'));
    void stopping.then(() => resolve('stop'));
    void host.exited.then((code) =>
      code === 0 || code === 130 ? resolve('stop') : reject(new Error(`DSH stopped:\n${host.stderr}`)),
    );
  });
}
