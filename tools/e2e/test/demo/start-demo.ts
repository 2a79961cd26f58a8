import { execaNode } from 'execa';
import { afterTest, eventually, REPOSITORY, scratchFolder } from '@dsh-tack/testkit';

/** Runs what `npm start` runs, in a scratch folder. `output` is what a newcomer reads in the terminal. */
export async function startCommand(args: string[], root?: string) {
  root ??= await scratchFolder();
  const child = execaNode('tools/start/src/start.ts', ['--packed', ...args], {
    cwd: REPOSITORY,
    env: { TACK_HOME: root },
    nodeOptions: [],
    ipc: false,
    all: true,
    reject: false,
  });
  let output = '';
  child.all.on('data', (text) => (output += text));
  const stop = async () => {
    child.kill();
    return (await child).exitCode;
  };
  afterTest(stop);

  const url = await eventually(() => {
    const match = /(?:Open|dsh web:) (http:\/\/127\.0\.0\.1:\d+)(?: to begin|\n)/.exec(output);
    if (!match) throw new Error(`No address was printed:\n${output}`);
    return match[1];
  }, 60_000);
  return { url, output, root, stop };
}

/** The demo of the named plugins, or of all five. `restart` presses the guide's restart button. */
export async function startDemo(...apps: string[]) {
  const demo = await startCommand(['--demo', ...apps.flatMap((app) => ['--only', app])]);
  const run = async (method = 'GET') => {
    const reply = await fetch(`${demo.url}/demo/run`, { method });
    if (!reply.ok) throw new Error(`DSH answered ${reply.status}.`);
    return reply.text();
  };
  const restart = async () => {
    const before = await run('DELETE');
    await eventually(async () => {
      if ((await run()) === before) throw new Error('DSH has not restarted.');
    });
  };
  return { ...demo, restart };
}
