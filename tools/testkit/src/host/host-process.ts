/** One run of the real `dsh` command. */
import { spawn, type ChildProcess } from 'node:child_process';
import { inHostCode } from '../libraries.ts';
import { conditions } from './conditions.ts';
import { DSH_BIN } from './profile.ts';

const SHUTDOWN_GRACE_MS = 15_000;

export interface ProcessOptions {
  readonly home: string;
  readonly cwd: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Refuses every connection beyond this machine. */
  readonly loopbackOnly: boolean;
  readonly onOutput?: (text: string) => void;
}

export class HostProcess {
  readonly child: ChildProcess;
  readonly exited: Promise<number | null>;
  stdout = '';
  stderr = '';

  constructor({ home, cwd, args, env, loopbackOnly, onOutput }: ProcessOptions) {
    const flags = [...conditions.nodeFlags, ...(loopbackOnly ? ['--import', inHostCode().GUARD] : [])];
    this.child = spawn(process.execPath, [...flags, DSH_BIN, ...args], {
      cwd,
      env: { ...conditions.env, ...env, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    for (const name of ['stdout', 'stderr'] as const) {
      this.child[name]?.setEncoding('utf8').on('data', (text: string) => {
        this[name] += text;
        onOutput?.(text);
      });
    }
    this.exited = new Promise((resolve) => this.child.once('close', resolve));
  }

  /** The address that `dsh web` prints once every row has loaded. */
  url(): Promise<string> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        const url = /dsh web: (http:\S+)\s/.exec(this.stdout)?.[1];
        if (url !== undefined) resolve(url);
      };
      look();
      this.child.stdout?.on('data', look);
      void this.exited.then(() => reject(new Error(`DSH stopped before it was ready:\n${this.stderr}`)));
    });
  }

  async stop(signal: 'SIGTERM' | 'SIGKILL' = 'SIGTERM'): Promise<void> {
    this.child.kill(signal);
    await this.stopped();
  }

  /** Waits for a host that has been told to stop, and kills it if it takes too long. */
  async stopped(): Promise<void> {
    const timer = setTimeout(() => this.child.kill('SIGKILL'), SHUTDOWN_GRACE_MS);
    await this.exited;
    clearTimeout(timer);
  }
}
