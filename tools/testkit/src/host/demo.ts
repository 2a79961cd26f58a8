/** `npm start` and its demo, on the plugins as they were last packed. */
import { afterTest, scratchFolder } from '../cleanup.ts';
import { eventually } from '../eventually.ts';
import { execaNode } from '../libraries.ts';
import { REPOSITORY } from '../paths.ts';
import { conditions } from './conditions.ts';

interface Started {
  readonly url: string;
  /** What a newcomer reads in the terminal. */
  readonly output: string;
  readonly root: string;
  /** Gives the exit code. */
  readonly stop: () => Promise<number | undefined>;
}

export interface Demo extends Started {
  /** Presses the guide's restart button. */
  readonly restart: () => Promise<void>;
}

/** Runs what `npm start` runs, in a scratch folder. */
export async function startCommand(args: string[], root?: string): Promise<Started> {
  root ??= await scratchFolder();
  const child = execaNode('tools/start/src/start.ts', ['--packed', ...args], {
    cwd: REPOSITORY,
    env: { ...process.env, ...conditions.env, TACK_HOME: root },
    nodeOptions: [],
    ipc: false,
    all: true,
    reject: false,
  });
  let output = '';
  child.all.on('data', (text) => (output += String(text)));
  const stop = async (): Promise<number | undefined> => {
    child.kill();
    return (await child).exitCode;
  };
  afterTest(stop);

  const url = await eventually(() => {
    const address = /(?:Open|dsh web:) (http:\/\/127\.0\.0\.1:\d+)(?: to begin|\n)/.exec(output)?.[1];
    if (address === undefined) throw new Error(`No address was printed:\n${output}`);
    return address;
  }, 60_000);
  return { url, output, root, stop };
}

/** The demo of the named plugins, or of all five. */
export async function startDemo(...apps: string[]): Promise<Demo> {
  const demo = await startCommand(['--demo', ...apps.flatMap((app) => ['--only', app])]);
  const run = async (method = 'GET'): Promise<string> => {
    const reply = await fetch(`${demo.url}/demo/run`, { method });
    if (!reply.ok) throw new Error(`DSH answered ${reply.status}.`);
    return reply.text();
  };
  const restart = async (): Promise<void> => {
    const before = await run('DELETE');
    await eventually(async () => {
      if ((await run()) === before) throw new Error('DSH has not restarted.');
    });
  };
  return { ...demo, restart };
}
